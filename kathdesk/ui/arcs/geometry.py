"""Where everything in a picture goes. Words wrap like text, and no label overlaps another.

An arc whose head is on another line becomes a short stem that names the head: a line that wrapped round
the edge would be harder to follow than the name is to read.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import accumulate, count
from typing import NamedTuple

from kathdesk.ui.arcs.picture import ArcFace, Picture

MARGIN = 18
LEVEL = 20
LABEL_HEIGHT = 16
FORM_HEIGHT = 34
TAG_HEIGHT = 17
CHIP_HEIGHT = 20
CHIP_KEY_WIDTH = 15
_LEAST_PITCH = 52
_WORD_GAP = 13
_MULTIWORD_HEIGHT = 20
_LONGEST_HEAD_NAME = 16
# In arcs cut.
_COST_OF_AN_EMPTY_LINE = 24
_CLOSING = ",.;:!)]»·\u037e\u0387"


class Face(IntEnum):
    FORM = auto()
    MULTIWORD = auto()
    LABEL = auto()
    TAG = auto()
    BOLD_TAG = auto()


Measure = Callable[[str, Face], float]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def centre(self) -> float:
        return self.left + self.width / 2

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom


class PlacedWord(NamedTuple):
    line: int
    form: Box
    tag: Box
    chip: Box | None


class PlacedArc(NamedTuple):
    face: ArcFace
    # Where it leaves its head; None for a stem.
    start: float | None
    end: float
    # The height of its bar, and of the words' tops.
    top: float
    base: float
    text: str
    label: Box


@dataclass(frozen=True)
class Layout:
    picture: Picture
    words: tuple[PlacedWord, ...]
    arcs: tuple[PlacedArc, ...]
    multiwords: tuple[tuple[str, Box], ...]
    # How many levels of arcs each line has room for.
    levels: tuple[int, ...]
    width: float
    height: float


class _Span(NamedTuple):
    face: ArcFace
    start: float | None
    end: float
    text: str
    label_left: float
    label_width: float

    @property
    def extent(self) -> tuple[float, float]:
        ends = (self.end, self.end if self.start is None else self.start)
        return min(*ends, self.label_left), max(*ends, self.label_left + self.label_width)


def lay_out(picture: Picture, measure: Measure, width: float, earlier: Layout | None = None) -> Layout:
    """Given the `earlier` layout of the same words, no word moves sideways and no line jumps up."""
    columns = (
        [(word.line, word.form) for word in earlier.words] if earlier else _wrap(picture, measure, width)
    )
    least_levels = earlier.levels if earlier else ()
    line_count = columns[-1][0] + 1 if columns else 0
    right_edge = max((box.right for _, box in columns), default=0) + MARGIN
    spans: dict[int, list[_Span]] = defaultdict(list)
    for span in _spans(picture, columns, measure, width):
        spans[columns[span.face.word - 1][0]].append(span)
        right_edge = max(right_edge, span.extent[1] + 2)
    words: list[PlacedWord] = []
    arcs: list[PlacedArc] = []
    multiwords: list[tuple[str, Box]] = []
    levels: list[int] = []
    y = 8.0
    for line in range(line_count):
        stacked = _stack(spans[line])
        levels.append(max([1, *least_levels[line : line + 1], *(level for _, level in stacked)]))
        base = y + levels[-1] * LEVEL + LABEL_HEIGHT
        for span, level in stacked:
            top = base - level * LEVEL - 4
            label = Box(span.label_left, top - LABEL_HEIGHT / 2, span.label_width, LABEL_HEIGHT)
            arcs.append(PlacedArc(span.face, span.start, span.end, top, base, span.text, label))
        boxes = {number: box for number, (on, box) in enumerate(columns, 1) if on == line}
        y = base + FORM_HEIGHT + TAG_HEIGHT
        brackets = [m for m in picture.multiwords if m.first in boxes]
        for first, last, form in brackets:
            left, right = boxes[first].left, boxes[min(last, max(boxes))].right
            multiwords.append((form, Box(left + 4, y + 2, right - left - 8, _MULTIWORD_HEIGHT - 2)))
        y += _MULTIWORD_HEIGHT if brackets else 0
        chips = _place_chips(picture, boxes, measure, width, y + 3)
        for number, box in boxes.items():
            tag = Box(box.left, base + FORM_HEIGHT, box.width, TAG_HEIGHT)
            words.append(
                PlacedWord(line, Box(box.left, base, box.width, FORM_HEIGHT), tag, chips.get(number))
            )
        y += CHIP_HEIGHT + 7
    return Layout(picture, tuple(words), tuple(arcs), tuple(multiwords), tuple(levels), right_edge, y)


def _wrap(picture: Picture, measure: Measure, width: float) -> list[tuple[int, Box]]:
    """Each word's line and column. A line ends a little early where that keeps a phrase together."""
    pitches = [max(measure(word.form, Face.FORM) + _WORD_GAP, _LEAST_PITCH) for word in picture.words]
    edges, cut = list(accumulate(pitches, initial=0.0)), _arcs_cut(picture)
    room = max(width - 2 * MARGIN, 1)
    columns: list[tuple[int, Box]] = []
    for line in count():
        first = len(columns)
        if first == len(pitches):
            break
        end = max(first + 1, bisect_right(edges, edges[first] + room) - 1)
        if end < len(pitches):
            costs = {
                n: cut[n] + _COST_OF_AN_EMPTY_LINE * ((edges[end] - edges[n]) / room) ** 2
                for n in range(first + 1, end + 1)
            }
            end = min(costs, key=costs.__getitem__)
        columns += [
            (line, Box(MARGIN + edges[n] - edges[first], 0, pitches[n], 0)) for n in range(first, end)
        ]
    return columns


def _arcs_cut(picture: Picture) -> list[int]:
    """How many arcs a line break after so many words would cut. Punctuation should not open a line."""
    changes = [0] * (len(picture.words) + 1)
    for arc in picture.arcs:
        if arc.head:
            changes[min(arc.word, arc.head)] += 1
            changes[max(arc.word, arc.head)] -= 1
    return [
        cut + 3 * (word.form[:1] in _CLOSING)
        for cut, word in zip(accumulate(changes), picture.words, strict=False)
    ]


def _spans(picture: Picture, columns: list[tuple[int, Box]], measure: Measure, width: float) -> list[_Span]:
    def on_one_line(arc: ArcFace) -> bool:
        return (
            bool(arc.head)
            and arc.head != arc.word
            and columns[(arc.head or 0) - 1][0] == columns[arc.word - 1][0]
        )

    # Arcs leave a head side by side, the longest nearest its middle, so that they do not cross.
    leaving: dict[tuple[int, int], list[ArcFace]] = defaultdict(list)
    for arc in sorted(filter(on_one_line, picture.arcs), key=lambda arc: -abs((arc.head or 0) - arc.word)):
        leaving[arc.head or 0, 1 if arc.word > (arc.head or 0) else -1].append(arc)
    spans = []
    for (head, side), fan in leaving.items():
        for rank, arc in enumerate(fan):
            start = columns[head - 1][1].centre + side * (6 + rank * min(4, 16 / len(fan)))
            end = columns[arc.word - 1][1].centre
            wide = measure(arc.label, Face.LABEL) + 8
            # On a long arc the label stays near the word that it describes.
            centre = end - side * min(abs(end - start) / 2, wide / 2 + 14)
            spans.append(_Span(arc, start, end, arc.label, max(1, centre - wide / 2), wide))
    for arc in picture.arcs:
        if not on_one_line(arc):
            end, text = columns[arc.word - 1][1].centre, _stem_text(picture, arc)
            wide = measure(text, Face.LABEL) + 10
            spans.append(_Span(arc, None, end, text, max(1, min(end - wide / 2, width - wide - 2)), wide))
    return spans


def _stem_text(picture: Picture, arc: ArcFace) -> str:
    if arc.head is None:
        return f"{arc.label} ← ?"
    if not arc.head:
        return arc.label
    arrow = "↺" if arc.head == arc.word else "↑" if arc.head < arc.word else "↓"
    return f"{arc.label} {arrow} {short_form(picture.words[arc.head - 1].form)}"


def short_form(form: str) -> str:
    return form if len(form) <= _LONGEST_HEAD_NAME else form[: _LONGEST_HEAD_NAME - 1] + "…"


def _stack(spans: list[_Span]) -> list[tuple[_Span, int]]:
    """Each arc goes one level above the shorter ones that it overlaps. Stems go above them all."""
    placed: list[tuple[float, float, int]] = []
    stacked = []
    for span in sorted(spans, key=lambda s: (s.start is None, abs(s.end - (s.start or s.end)), s.end)):
        left, right = span.extent
        level = 1 + max((at for low, high, at in placed if low < right + 2 and left < high + 2), default=0)
        placed.append((left, right, level))
        stacked.append((span, level))
    return stacked


def _place_chips(
    picture: Picture, boxes: dict[int, Box], measure: Measure, width: float, top: float
) -> dict[int, Box]:
    """Under their words, pushed aside by their neighbours and by the edge."""
    chips: dict[int, Box] = {}
    free_from = 2.0
    for number, box in boxes.items():
        face = picture.words[number - 1]
        if face.chip:
            wide = measure(face.chip, Face.LABEL) + 14 + CHIP_KEY_WIDTH * bool(face.chip_key)
            chips[number] = Box(max(box.centre - wide / 2, free_from), top, wide, CHIP_HEIGHT)
            free_from = chips[number].right + 4
    free_to = width - 2
    for number, chip in reversed(chips.items()):
        chips[number] = chip._replace(left=min(chip.left, free_to - chip.width))
        free_to = chips[number].left - 4
    return {number: chip for number, chip in chips.items() if chip.left >= 0}
