"""One tree for all sides: what they agree on is merged and quiet, and each rival says whose it is."""

from collections.abc import Iterator
from typing import NamedTuple

from kathdesk.project.rulings import Case
from kathdesk.treebank.comparison import Dispute, Option, Topic, find_disputes
from kathdesk.treebank.draft import Cell, Draft
from kathdesk.treebank.sentence import Sentence
from kathdesk.ui.arcs.geometry import short_form
from kathdesk.ui.arcs.picture import ArcFace, Picture, Tone, WordFace, multiwords_of

_LONGEST_NAME = 9
_MOST_NAMED = 4


class Rivals(NamedTuple):
    picture: Picture
    # The side, by its place among the case's sides, that a click on an arc takes.
    sides: dict[ArcFace, int]


def rivals_picture(case: Case, in_hand: Dispute | None, faulty: set[int]) -> Rivals:
    sentence = case.draft.sentence
    settled = {word for word, _ in case.draft.decided}
    words = [WordFace(word.form, word.upos, tag_tone=Tone.QUIET) for word in sentence.words]
    arcs = {
        number: [ArcFace(number, head, word.deprel, tone=Tone.PLAIN if number in settled else Tone.QUIET)]
        for number, (word, head) in enumerate(zip(sentence.words, sentence.heads, strict=True), 1)
    }
    sides: dict[ArcFace, int] = {}
    for dispute in sorted(case.disputes, key=lambda dispute: dispute == in_hand):
        is_open = not dispute.is_settled(case.draft)
        if not is_open and dispute != in_hand:
            continue
        tone = Tone.ACCENT if dispute == in_hand else Tone.DOUBT
        for word in dispute.words:
            face = words[word - 1]._replace(tone=Tone.DOUBT if is_open else Tone.PLAIN)
            if is_open and (chip := _chip(case, dispute, word)):
                face = face._replace(
                    chip=chip, tag_tone=tone if (word, "upos") in dispute.cells else face.tag_tone
                )
            words[word - 1] = face
            if dispute.topic == Topic.SYNTAX and {(word, "head"), (word, "deprel")} & dispute.cells:
                rivals = dict(_rival_arcs(case, dispute, word, tone))
                sides |= rivals
                own = [] if any(arc.is_solid for arc in rivals) else [arcs[word][0]._replace(tone=Tone.PLAIN)]
                arcs[word] = [*own, *rivals]
    for word in faulty:
        words[word - 1] = words[word - 1]._replace(tone=Tone.ERROR)
    drawn = tuple(arc for faces in arcs.values() for arc in faces)
    return Rivals(Picture(tuple(words), drawn, multiwords_of(sentence)), sides)


def option_lines(sentence: Sentence, dispute: Dispute, option: Option) -> list[str]:
    """What a side says, one word to a line."""
    if dispute.topic == Topic.BOUNDARIES:
        return [" | ".join(option.forms) or "—"]
    lines = []
    for number in dispute.words:
        labels = {cell[1]: _contested(dispute, option, cell) for cell in option.labels if cell[0] == number}
        word = sentence.word(number)._replace(**labels)
        parts = [labels[field] for field in ("form", "lemma", "feats", "upos") if field in labels]
        if "head" in labels or "deprel" in labels:
            parts.append(word.deprel)
        if "head" in labels and (head := _head_in(sentence, word.head)):
            parts.append(f"← {sentence.word(head).form}")
        form = sentence.word(number).form
        named = f"{form}: " if any(map(str.isalnum, form)) else f"“{form}” "
        lines.append(named * (len(dispute.words) > 1) + " ".join(parts))
    return lines


def differences_in_words(shown: Draft, other: Draft) -> str:
    """What the other version has instead, on one line."""
    sentence = shown.sentence
    lines = [
        (f"{sentence.word(dispute.words[0]).form}: " if len(dispute.words) == 1 else "") + line
        for dispute in find_disputes(shown, {"": other})
        for option in dispute.options
        for line in option_lines(sentence, dispute, option)
    ]
    return "; ".join(lines[:_MOST_NAMED]) + " …" * (len(lines) > _MOST_NAMED)


def _contested(dispute: Dispute, option: Option, cell: Cell) -> str:
    """The option's label, without the features that every side has."""
    label = option.labels[cell]
    if cell[1] != "feats" or len(dispute.options) < 2:
        return label
    shared = set.intersection(*(set(other.labels[cell].split("|")) for other in dispute.options))
    return "|".join(feature for feature in label.split("|") if feature not in shared) or "—"


def _rival_arcs(case: Case, dispute: Dispute, word: int, tone: Tone) -> Iterator[tuple[ArcFace, int]]:
    """The arc that the draft has is solid."""
    token = case.draft.sentence.word(word)
    backers: dict[tuple[str, str], list[str]] = {}
    for option in dispute.options:
        arc = option.labels.get((word, "head"), token.head), option.labels.get((word, "deprel"), token.deprel)
        backers.setdefault(arc, []).extend(option.sides)
    for (head, relation), names in backers.items():
        is_current = (head, relation) == (token.head, token.deprel)
        label = f"{_who(case, names)}: {relation}"
        face = ArcFace(word, _head_in(case.draft.sentence, head), label, is_current, tone)
        yield face, list(case.sides).index(names[0])


def _chip(case: Case, dispute: Dispute, word: int) -> str:
    """The rivals that are not arcs."""
    if dispute.topic == Topic.BOUNDARIES:
        values = [" | ".join(option.forms) or "—" for option in dispute.options] * (
            word == dispute.own_words[0]
        )
    else:
        cells = [cell for cell in dispute.cells if cell[0] == word and cell[1] not in ("head", "deprel")]
        values = [_contested(dispute, option, cells[0]) for option in dispute.options] if cells else []
    named = zip(dispute.options, values, strict=False)
    return "   ".join(f"{_who(case, list(option.sides))}: {short_form(value)}" for option, value in named)


def _who(case: Case, names: list[str]) -> str:
    short = (name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…" for name in names)
    return f"{list(case.sides).index(names[0]) + 1} {', '.join(short)}"


def _head_in(sentence: Sentence, head: str) -> int | None:
    return int(head) if head.isdecimal() and int(head) <= len(sentence.words) else None
