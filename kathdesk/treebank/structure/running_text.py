"""Where the words stand in `# text`."""

from kathdesk.treebank.attributes import with_space_after
from kathdesk.treebank.sentence import Sentence


def is_punctuation(form: str) -> bool:
    return not any(character.isalnum() for character in form)


def spaced(sentence: Sentence) -> Sentence:
    """What to edit from: a wrong SpaceAfter must not get into the text when that is spelled out again."""
    return spaced_as_text(sentence) if sentence.comment("text") else sentence


def text_spans(sentence: Sentence) -> list[range] | None:
    """The characters of each written token, or None where text and words differ in more than spaces."""
    text = sentence.text
    spans = []
    place = 0
    for token in sentence.surface:
        while text[place : place + 1].isspace():
            place += 1
        if not text.startswith(token.form, place):
            return None
        spans.append(range(place, place + len(token.form)))
        place += len(token.form)
    return spans if place == len(text) else None


def keeping_text(before: Sentence, after: Sentence) -> Sentence:
    """Bring `# text` into step with an edit, unless it already differed from the words."""
    if before.comment("text") is None:
        return after
    if text_spans(before) is None:
        return spaced_as_text(after)
    if after.spelled_text == before.spelled_text:
        return after
    return after.with_comment("text", after.spelled_text)


def spaced_as_text(sentence: Sentence) -> Sentence:
    """`# text` decides where the spaces are, as long as it has the same characters as the words."""
    if not sentence.comment("text"):
        return sentence.with_comment("text", sentence.spelled_text)
    spans = text_spans(sentence)
    if spans is None:
        return sentence
    surface = sentence.surface
    spaces = {
        token.id: span.stop < after.start
        for token, span, after in zip(surface, spans, spans[1:], strict=False)
    }
    spaces[surface[-1].id] = surface[-1].space_after
    # Empty nodes and the words inside a multiword token say nothing about spaces.
    spaced = sentence.with_tokens(with_space_after(t, spaces.get(t.id, True)) for t in sentence.tokens)
    return spaced.with_comment("text", sentence.text) if _text_ends_in_space(sentence) else spaced


def _text_ends_in_space(sentence: Sentence) -> bool:
    return any(line[-1].isspace() and line.rstrip().endswith(sentence.text) for line in sentence.comments)
