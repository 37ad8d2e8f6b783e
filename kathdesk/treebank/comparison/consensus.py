"""Whether people's versions of a sentence agree, and the one version that they then make."""

from collections.abc import Sequence
from dataclasses import replace

from kathdesk.treebank.agreement import aligned_words
from kathdesk.treebank.conllu_format import format_sentence
from kathdesk.treebank.draft import Draft
from kathdesk.treebank.greek import canonical
from kathdesk.treebank.sentence import EMPTY, Sentence

MORPHOLOGY = ("lemma", "feats")
_CARRIED = ("xpos", "deps", "misc")


def comparable(field: str, value: str) -> str:
    """The value without what makes no dispute: its Unicode form, and the order of features."""
    return "|".join(sorted(value.split("|"))) if field == "feats" else canonical(value)


def syntax_of(sentence: Sentence) -> tuple[tuple[str, ...], ...]:
    """All that confirming vouches for."""
    return tuple([(canonical(word.form), word.upos, word.head, word.deprel) for word in sentence.words])


def analysis_of(sentence: Sentence) -> tuple[object, ...]:
    morphology = [comparable(field, getattr(word, field)) for word in sentence.words for field in MORPHOLOGY]
    return syntax_of(sentence), *morphology


def without_guessed_morphology(draft: Draft) -> Draft:
    guesses = {cell for cell in draft.guessed if cell[1] in MORPHOLOGY}
    sentence = draft.sentence
    for word, field in guesses:
        sentence = sentence.with_tokens([sentence.word(word)._replace(**{field: EMPTY})])
    return replace(draft, sentence=sentence, guessed=draft.guessed - guesses)


def consensus(drafts: Sequence[Draft], start: Sentence) -> Draft | None:
    """None where they disagree. Leaving a lemma or features as in `start` is no opinion on them."""
    drafts = [without_guessed_morphology(draft) for draft in drafts]
    first = drafts[0]
    decided = frozenset().union(*(draft.decided for draft in drafts))
    # The usual case, and one that needs no sentence to be cut into words.
    if len({format_sentence(draft.sentence) for draft in drafts}) == 1:
        return Draft(first.sentence, decided, first.guessed - decided)
    if len({syntax_of(draft.sentence) for draft in drafts}) > 1:
        return None
    in_start = aligned_words(first.sentence, start)
    changed = []
    for number, words in enumerate(zip(*(draft.sentence.words for draft in drafts), strict=True), 1):
        if len(set(words)) == 1:
            continue
        merged = words[0]
        for field in (*MORPHOLOGY, *_CARRIED):
            given = getattr(start.word(in_start[number]), field) if number in in_start else EMPTY
            values = [getattr(word, field) for word in words]
            opinions = [
                value
                for value, draft in zip(values, drafts, strict=True)
                if (number, field) in draft.decided
                or (value != EMPTY and comparable(field, value) != comparable(field, given))
            ]
            if field in MORPHOLOGY and len({comparable(field, value) for value in opinions}) > 1:
                return None
            # An empty MISC says something: a space follows.
            filled = [value for value in values if value != EMPTY and field != "misc"]
            merged = merged._replace(**{field: [*opinions, *filled, values[0]][0]})
        changed.append(merged)
    sentence = respelled(first.sentence, first.sentence.with_tokens(changed))
    return Draft(sentence, decided, first.guessed - decided)


def respelled(before: Sentence, after: Sentence) -> Sentence:
    """Keep `# text` in step with the forms."""
    if (
        after.tokens == before.tokens
        or after.spelled_text == before.spelled_text
        or after.comment("text") is None
    ):
        return after
    return after.with_comment("text", after.spelled_text)
