"""How the project has analysed the same word or construction elsewhere. The parser's guesses do not count."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from kathdesk.progress import Progress, unwatched
from kathdesk.project.search_index import Page, SearchIndex, Trust
from kathdesk.project.searching import Hit, hit_in
from kathdesk.project.store import Project
from kathdesk.treebank.greek import canonical, fold
from kathdesk.treebank.search.pattern import Test
from kathdesk.treebank.search.table import NO_HEAD, Mask, Numbers, Sieve
from kathdesk.treebank.sentence import EMPTY, Sentence

EXAMPLES = 20
_MARKERS = ("case", "mark")


@dataclass
class Usage:
    upos: str
    deprel: str
    by_trust: Counter[Trust] = field(default_factory=Counter)
    # The most trusted first.
    examples: list[Hit] = field(default_factory=list)

    @property
    def count(self) -> int:
        return self.by_trust.total()


class Morphology(NamedTuple):
    lemma: str
    feats: str
    times: int


class Construction(NamedTuple):
    """A word of one tag under a head of another, with the same preposition or conjunction if it has one."""

    marker: str
    upos: str
    head_upos: str


class Precedents(NamedTuple):
    """Each list has the most frequent first."""

    same_word: list[Usage]
    construction: Construction | None
    same_construction: list[Usage]
    # What the same form with the same tag has elsewhere.
    morphology: list[Morphology]


def precedents_of(
    project: Project,
    index: SearchIndex,
    key: str,
    sentence: Sentence,
    word: int,
    *,
    people_only: bool = False,
    progress: Progress = unwatched,
) -> Precedents:
    """`index` has the settled view. The sentence itself is left out."""
    token, construction = sentence.word(word), _construction(sentence, word)
    same_form = Sieve(Test("form", (fold(token.form),)))
    alike = _Alike(construction) if construction else None
    words, constructions = _Tally(), _Tally()
    readings: Counter[tuple[str, ...]] = Counter()
    for page in index.pages(project, progress, ignored=key):
        counted = _counted(page, key, people_only)
        rows = np.flatnonzero(same_form.passing(page.table) & counted)
        words.add(page, rows)
        readings.update(_readings(page, rows))
        if alike:
            constructions.add(page, np.flatnonzero(alike.passing(page) & counted))
    return Precedents(
        words.usages(), construction, constructions.usages(), _morphology(readings, sentence, word)
    )


def guess_morphology(
    project: Project,
    index: SearchIndex,
    key: str,
    sentence: Sentence,
    *,
    people_only: bool = False,
    progress: Progress = unwatched,
) -> dict[int, Morphology]:
    """For each word that lacks a lemma or features, the commonest of the same form elsewhere."""
    lacking = [n for n, word in enumerate(sentence.words, 1) if EMPTY in (word.lemma, word.feats)]
    forms = Sieve(Test("form", tuple({fold(sentence.word(number).form) for number in lacking})))
    readings: Counter[tuple[str, ...]] = Counter()
    for page in index.pages(project, progress, ignored=key) if lacking else ():
        rows = np.flatnonzero(forms.passing(page.table) & _counted(page, key, people_only))
        readings.update(_readings(page, rows))
    guesses = {}
    for number in lacking:
        word = sentence.word(number)
        for guess in _morphology(readings, sentence, number):
            fits = word.lemma in (EMPTY, guess.lemma) and word.feats in (EMPTY, guess.feats)
            if fits and (guess.lemma, guess.feats) != (word.lemma, word.feats):
                guesses[number] = guess
            if fits:
                break
    return guesses


class _Tally:
    def __init__(self) -> None:
        self._counts: Counter[tuple[str, str, int]] = Counter()
        self._examples: dict[tuple[str, str, int], list[tuple[Page, int]]] = defaultdict(list)

    def add(self, page: Page, rows: Numbers) -> None:
        if not len(rows):
            return
        table = page.table
        trust = page.trust[table.sentence_of(rows)]
        tags, relations = table.columns["upos"][rows], table.columns["deprel"][rows]
        kinds = (tags.astype(np.int64) << 32) + (relations.astype(np.int64) << 2) + trust
        for kind, count in Counter(kinds.tolist()).items():
            tag = table.vocabularies["upos"].values[kind >> 32]
            usage = (tag, table.vocabularies["deprel"].values[(kind & 0xFFFFFFFF) >> 2], kind & 3)
            self._counts[usage] += count
            if room := EXAMPLES - len(self._examples[usage]):
                self._examples[usage] += [(page, row) for row in rows[kinds == kind][:room].tolist()]

    def usages(self) -> list[Usage]:
        usages: dict[tuple[str, str], Usage] = {}
        for tag, relation, trust in sorted(self._counts, key=lambda kind: -kind[2]):
            usage = usages.setdefault((tag, relation), Usage(tag, relation))
            usage.by_trust[Trust(trust)] = self._counts[tag, relation, trust]
            for page, row in self._examples[tag, relation, trust][: EXAMPLES - len(usage.examples)]:
                sentence = int(page.table.sentence_of(np.array(row)))
                usage.examples.append(hit_in(page, sentence, (row - page.table.rows_of(sentence).start + 1,)))
        return sorted(usages.values(), key=lambda usage: -usage.count)


class _Alike:
    def __init__(self, construction: Construction) -> None:
        self._tag, self._head_tag = (Sieve(Test("upos", (tag,))) for tag in construction[1:])
        self._is_marker = Sieve(Test("deprel", _MARKERS))
        self._marker = Sieve(Test("form", (fold(construction.marker),))) if construction.marker else None

    def passing(self, page: Page) -> Mask:
        table = page.table
        has_head = table.heads != NO_HEAD
        markers = self._is_marker.passing(table) & has_head
        marked = np.zeros(len(markers), bool)
        marked[table.heads[markers & self._marker.passing(table) if self._marker else markers]] = True
        tagged = self._tag.passing(table) & self._head_tag.passing(table).take(table.heads) & has_head
        alike: Mask = tagged & (marked if self._marker else ~marked)
        return alike


def _construction(sentence: Sentence, word: int) -> Construction | None:
    head = sentence.heads[word - 1]
    if not head or EMPTY in (sentence.word(word).upos, sentence.word(head).upos):
        return None
    markers = (other.form for other in sentence.words if other.head == str(word) and other.deprel in _MARKERS)
    return Construction(next(markers, ""), sentence.word(word).upos, sentence.word(head).upos)


def _counted(page: Page, key: str, people_only: bool) -> Mask:
    trusted = page.trust >= (Trust.CONFIRMED if people_only else Trust.IMPORTED)
    if key in page.keys:
        trusted[page.keys.index(key)] = False
    return np.repeat(trusted, np.diff(page.table.starts))


def _readings(page: Page, rows: Numbers) -> Iterator[tuple[str, ...]]:
    table, columns = page.table, ("form", "upos", "lemma", "feats")
    values = [map(table.vocabularies[c].values.__getitem__, table.columns[c][rows].tolist()) for c in columns]
    return zip(*values, strict=True)


def _morphology(readings: Counter[tuple[str, ...]], sentence: Sentence, word: int) -> list[Morphology]:
    """Forms with the same accents come first: ἡ is not ἤ."""
    token = sentence.word(word)
    folded, spelled = fold(token.form), canonical(token.form).casefold()
    exact: Counter[tuple[str, str]] = Counter()
    every: Counter[tuple[str, str]] = Counter()
    for (form, tag, lemma, feats), count in readings.items():
        if tag == token.upos and (lemma, feats) != (EMPTY, EMPTY) and fold(form) == folded:
            every[lemma, feats] += count
            exact[lemma, feats] += count * (canonical(form).casefold() == spelled)
    ranked = sorted(every, key=lambda reading: (-exact[reading], -every[reading], reading))
    return [Morphology(*reading, every[reading]) for reading in ranked]
