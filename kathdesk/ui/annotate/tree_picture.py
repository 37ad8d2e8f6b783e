"""The open sentence as a picture: whose each label is, what is doubtful, and what is wrong."""

from kathdesk.parser.suggestions import Alternative
from kathdesk.project.records import Status
from kathdesk.project.work import Work
from kathdesk.treebank.sentence import EMPTY, Sentence
from kathdesk.treebank.tree import tree_faults
from kathdesk.ui.annotate.corrections import alternatives
from kathdesk.ui.arcs.geometry import short_form
from kathdesk.ui.arcs.picture import ArcFace, Picture, Tone, WordFace, multiwords_of
from kathdesk.ui.desk import Desk
from kathdesk.ui.keys import LETTERS

DOUBTFUL_BELOW = 0.85
_LEAST_SUGGESTED = 0.08


def doubtful_words(work: Work) -> list[int]:
    if work.status == Status.CONFIRMED:
        return []
    return [number for number, sure in enumerate(work.confidence, 1) if sure.overall < DOUBTFUL_BELOW]


def faulty_words(desk: Desk) -> set[int]:
    if desk.work is None:
        return set()
    sentence = desk.work.sentence
    words = {problem.word for problem in desk.problems if problem.is_error and problem.word}
    # Nothing is wrong with words that are still waiting for the parser, or for an unaided person.
    if sentence.is_labelled and not desk.work.unaided:
        words |= {fault.word for fault in tree_faults(sentence)}
    return {word for word in words if word <= len(sentence.words)}


def describe_change(sentence: Sentence, word: int, alternative: Alternative) -> str:
    """Only what would change: `obl ← ἀνακαλέση`, `obl`, or `NOUN`."""
    token = sentence.word(word)
    parts = [alternative.tag] if alternative.tag != token.upos else []
    if alternative.head != sentence.heads[word - 1] and alternative.head:
        parts.append(f"{alternative.relation} ← {short_form(sentence.word(alternative.head).form)}")
    elif alternative.relation != token.deprel or alternative.head != sentence.heads[word - 1]:
        parts.append(alternative.relation)
    return " · ".join(parts)


def tree_picture(desk: Desk) -> Picture:
    work = desk.work
    if work is None:
        return Picture()
    sentence, decided = work.sentence, work.draft.decided
    vouched = work.status == Status.CONFIRMED
    doubtful, faulty, chips = set(doubtful_words(work)), faulty_words(desk), _chips(desk, work)
    words, arcs = [], []
    for number, (token, head) in enumerate(zip(sentence.words, sentence.heads, strict=True), 1):
        tag_tone = arc_tone = tone = Tone.PLAIN
        if number in doubtful:
            sure, tone = work.confidence[number - 1], Tone.DOUBT
            # Each part answers for its share of the doubt, so at least one is marked.
            tag_tone = Tone.DOUBT if sure.upos**2 < DOUBTFUL_BELOW else Tone.PLAIN
            arc_tone = Tone.DOUBT if (sure.head * sure.deprel) ** 2 < DOUBTFUL_BELOW else Tone.PLAIN
        if number in faulty:
            tone = arc_tone = Tone.ERROR
        tag_is_solid = vouched or (number, "upos") in decided
        words.append(
            WordFace(token.form, token.upos, tone, tag_tone, tag_is_solid, *chips.get(number, ("", "")))
        )
        if head is not None or token.deprel != EMPTY or number in faulty:
            is_solid = vouched or (number, "head") in decided
            arcs.append(ArcFace(number, head, token.deprel, is_solid, arc_tone))
    return Picture(tuple(words), tuple(arcs), multiwords_of(sentence))


def suggested_words(desk: Desk) -> dict[int, str]:
    """The words whose best alternative is on screen, each with the letter that takes it, if one is free."""
    work, advice = desk.work, desk.advice
    if work is None or advice is None or work.status == Status.CONFIRMED:
        return {}
    best = {
        word: found[0].probability for word in doubtful_words(work) if (found := advice.alternatives(word))
    }
    likeliest = sorted(best, key=lambda word: -best[word])[: max(4, len(work.sentence.words) // 3)]
    suggested: dict[int, str] = {}
    for word in sorted(word for word in likeliest if best[word] >= _LEAST_SUGGESTED):
        # By position, so that a letter stays with its word while the others are corrected.
        letter = LETTERS[(word - 1) % len(LETTERS)]
        suggested[word] = "" if letter in suggested.values() else letter
    return suggested


def _chips(desk: Desk, work: Work) -> dict[int, tuple[str, str]]:
    return {
        word: (describe_change(work.sentence, word, alternatives(desk, word)[0]), letter)
        for word, letter in suggested_words(desk).items()
    }
