"""The disputes between versions of a sentence, and settling them one at a time.

The draft being ruled on is compared as one more version, so a side can be taken after any free edit.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from kathdesk.treebank.agreement import aligned_words
from kathdesk.treebank.comparison.consensus import MORPHOLOGY, comparable, respelled
from kathdesk.treebank.comparison.groups import LOOSE, Arc, group_words
from kathdesk.treebank.draft import SYNTAX, Cell, Draft
from kathdesk.treebank.greek import canonical
from kathdesk.treebank.sentence import EMPTY, ROOT, Sentence, Token

# Versions by the name of whoever made them.
Sides = Mapping[str, Draft]


class Topic(StrEnum):
    BOUNDARIES = "word boundaries"
    SPELLING = "spelling"
    SYNTAX = "syntax"
    MORPHOLOGY = "morphology"


@dataclass(frozen=True)
class Option:
    sides: tuple[str, ...]
    # Words and heads are numbered as in the draft. Empty in a dispute over word boundaries.
    labels: Mapping[Cell, str]
    # Whether the draft has it now.
    is_current: bool
    # In a dispute over word boundaries, the words that not every version has.
    forms: tuple[str, ...] = ()


@dataclass(frozen=True)
class Dispute:
    topic: Topic
    cells: frozenset[Cell]
    options: tuple[Option, ...]

    @property
    def words(self) -> list[int]:
        return sorted({word for word, _ in self.cells})

    @property
    def own_words(self) -> list[int]:
        """Without those that only hang from a word whose boundaries are disputed."""
        return sorted(word for word, field in self.cells if field == "form") or self.words

    def is_settled(self, draft: Draft) -> bool:
        return sorted({word for word, _ in self.cells & draft.decided}) == self.words

    def option_of(self, side: str) -> Option | None:
        return next((option for option in self.options if side in option.sides), None)


def find_disputes(draft: Draft, sides: Sides) -> list[Dispute]:
    """In the order of the sentence, after any dispute over word boundaries."""
    return _Comparison(draft, sides).disputes()


def take_side(draft: Draft, sides: Sides, dispute: Dispute, side: str) -> Draft:
    option = dispute.option_of(side)
    if option is None:
        return draft
    if option.is_current:
        return keep(draft, dispute)
    if dispute.topic == Topic.BOUNDARIES:
        taken = draft.edited(_Comparison(draft, sides).with_words_of(side, dispute))
        for again in find_disputes(taken, sides):
            if again.topic == Topic.BOUNDARIES:
                taken = keep(taken, again)
        return taken
    sentence = draft.sentence
    for (word, field), value in option.labels.items():
        sentence = sentence.with_tokens([sentence.word(word)._replace(**{field: value})])
    return keep(replace(draft, sentence=respelled(draft.sentence, sentence)), dispute)


def keep(draft: Draft, dispute: Dispute) -> Draft:
    """Settle the dispute as the draft has it."""
    return replace(draft, decided=draft.decided | dispute.cells, guessed=draft.guessed - dispute.cells)


def take_whole(draft: Draft, sides: Sides, side: str) -> Draft:
    disputes = find_disputes(draft, sides)
    if disputes and disputes[0].topic == Topic.BOUNDARIES:
        draft = take_side(draft, sides, disputes[0], side)
        disputes = find_disputes(draft, sides)
    for dispute in disputes:
        draft = take_side(draft, sides, dispute, side) if dispute.option_of(side) else keep(draft, dispute)
    return draft


def first_draft(sides: Sides, base: str) -> Draft:
    """One side's version with nothing settled, and with the lemmas and features that nobody disputes."""
    draft = Draft(sides[base].sentence)
    disputed: set[Cell] = set()
    for dispute in find_disputes(draft, sides):
        if dispute.topic == Topic.MORPHOLOGY and len(dispute.options) == 1:
            draft = take_side(draft, sides, dispute, dispute.options[0].sides[0])
        else:
            disputed |= dispute.cells
    checked = {
        (ours, field)
        for side in sides.values()
        for ours, theirs in aligned_words(draft.sentence, side.sentence).items()
        for field in MORPHOLOGY
        if (theirs, field) in side.decided
    }
    return Draft(draft.sentence, frozenset(checked - disputed))


class _Version:
    """A version, with its words and heads in the draft's numbers."""

    def __init__(self, version: Draft, numbers: Mapping[int, int]) -> None:
        self.decided = {(numbers[word], field) for word, field in version.decided if word in numbers}
        # The words that some version lacks count down from LOOSE.
        loose = [number for number in range(1, len(version.sentence.words) + 1) if number not in numbers]
        self.numbers = {ROOT: ROOT, **numbers, **{own: LOOSE - index for index, own in enumerate(loose)}}
        self.words: dict[int, Token] = {}
        self.arcs: list[Arc] = []
        for own, (word, own_head) in enumerate(
            zip(version.sentence.words, version.sentence.heads, strict=True), 1
        ):
            number, head = self.numbers[own], None if own_head is None else self.numbers[own_head]
            self.words[number] = word._replace(head=EMPTY if head is None else str(head))
            self.arcs.append(Arc(max(number, LOOSE), head and max(head, LOOSE), word.deprel))
        self.loose = [self.words[self.numbers[own]] for own in loose]

    def label(self, cell: Cell) -> str:
        value: str = getattr(self.words[cell[0]], cell[1])
        return value

    def has_opinion(self, cell: Cell) -> bool:
        return cell[1] not in MORPHOLOGY or self.label(cell) != EMPTY or cell in self.decided


class _Comparison:
    def __init__(self, draft: Draft, sides: Sides) -> None:
        self._draft, self._sides = draft, sides
        aligned = {name: aligned_words(draft.sentence, side.sentence) for name, side in sides.items()}
        numbers = range(1, len(draft.sentence.words) + 1)
        self._shared = [word for word in numbers if all(word in same for same in aligned.values())]
        self._ours = _Version(draft, {word: word for word in self._shared})
        self._theirs = {
            name: _Version(side, {aligned[name][word]: word for word in self._shared})
            for name, side in sides.items()
        }
        self._all = [self._ours, *self._theirs.values()]

    def disputes(self) -> list[Dispute]:
        differing = {word: cells for word in self._shared if (cells := self._differing(word, SYNTAX))}
        arcs = [arc for version in self._all for arc in version.arcs]
        disputed = set(differing)
        if any(version.loose for version in self._all):
            disputed |= {LOOSE, *(arc.word for arc in arcs if arc.head == LOOSE)}
        found = [
            self._over_boundaries(words[1:])
            if words[0] == LOOSE
            else self._over(Topic.SYNTAX, [cell for word in words for cell in differing[word]])
            for words in group_words(disputed, arcs)
        ]
        found += self._word_by_word()
        return sorted(found, key=lambda dispute: (dispute.topic != Topic.BOUNDARIES, dispute.words[0]))

    def with_words_of(self, side: str, dispute: Dispute) -> Sentence:
        """The side's words, with the draft's labels wherever this dispute does not reach."""
        ours, theirs = self._draft.sentence, self._sides[side].sentence
        place = {number: own for own, number in self._theirs[side].numbers.items()}
        kept = []
        for number in self._shared:
            word, their_word = ours.word(number), theirs.word(place[number])
            word = word._replace(id=their_word.id, deps=their_word.deps, misc=their_word.misc)
            if (number, "head") in dispute.cells:
                word = word._replace(upos=their_word.upos, head=their_word.head, deprel=their_word.deprel)
            elif (head := ours.heads[number - 1]) is not None:
                word = word._replace(head=str(place[head]))
            kept.append(word)
        return respelled(ours, Sentence(ours.comments, theirs.with_tokens(kept).tokens))

    def _word_by_word(self) -> Iterator[Dispute]:
        for word in self._shared:
            for field in ("form", *MORPHOLOGY):
                if cells := self._differing(word, (field,)):
                    yield self._over(Topic.SPELLING if field == "form" else Topic.MORPHOLOGY, cells)

    def _differing(self, word: int, fields: tuple[str, ...]) -> list[Cell]:
        ours = self._ours
        others = [version for version in self._theirs.values() if version.words[word] != ours.words[word]]
        return [
            cell
            for cell in ((word, field) for field in fields)
            if any(
                version.has_opinion(cell)
                and comparable(cell[1], version.label(cell)) != comparable(cell[1], ours.label(cell))
                for version in others
            )
        ]

    def _over(self, topic: Topic, cells: list[Cell]) -> Dispute:
        def stance(version: _Version) -> tuple[str, ...]:
            return tuple(comparable(cell[1], version.label(cell)) for cell in cells)

        camps = defaultdict(list)
        for name, version in self._theirs.items():
            if version.has_opinion(cells[0]):
                camps[stance(version)].append(name)
        options = (
            Option(
                tuple(names),
                {cell: self._theirs[names[0]].label(cell) for cell in cells},
                is_current=held == stance(self._ours),
            )
            for held, names in camps.items()
        )
        return Dispute(topic, frozenset(cells), tuple(options))

    def _over_boundaries(self, attached: list[int]) -> Dispute:
        def stance(version: _Version) -> tuple[object, ...]:
            loose = [(w.id, canonical(w.form), w.upos, w.head, w.deprel) for w in version.loose]
            return (*loose, *(version.label((word, field)) for word in attached for field in SYNTAX))

        camps = defaultdict(list)
        for name, version in self._theirs.items():
            camps[stance(version)].append(name)
        options = (
            Option(
                tuple(names),
                {},
                held == stance(self._ours),
                tuple(w.form for w in self._theirs[names[0]].loose),
            )
            for held, names in camps.items()
        )
        # Where the draft only lacks a word, the dispute is shown on the word before the gap.
        gaps = (
            max(version.numbers[int(word.id) - 1], 1) for version in self._all for word in version.loose[:1]
        )
        marked = [int(word.id) for word in self._ours.loose] or gaps
        cells = {(word, "form") for word in marked} | {(word, field) for word in attached for field in SYNTAX}
        return Dispute(Topic.BOUNDARIES, frozenset(cells), tuple(options))
