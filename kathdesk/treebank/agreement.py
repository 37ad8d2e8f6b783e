"""How far annotations of the same sentences agree."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from kathdesk.treebank.alignment import align_words
from kathdesk.treebank.sentence import ROOT, Sentence

# How often the first annotation has one label where the second has another, or the same.
Confusion = Counter[tuple[str, str]]


@dataclass
class Agreement:
    """Between two annotations. Punctuation counts, and whole labels are compared.

    A word that only one of them has counts against the shares, which are then F1 scores. The kappas
    are over the words that both have.
    """

    sentences: int = 0
    # Of both annotations together.
    all_words: int = 0
    same_heads: int = 0
    same_arcs: int = 0
    tags: Confusion = field(default_factory=Counter)
    relations: Confusion = field(default_factory=Counter)

    @property
    def words(self) -> int:
        """The words that both have."""
        return self.tags.total()

    @property
    def upos(self) -> float:
        return self._share(_alike(self.tags))

    @property
    def uas(self) -> float:
        return self._share(self.same_heads)

    @property
    def las(self) -> float:
        return self._share(self.same_arcs)

    @property
    def upos_kappa(self) -> float:
        return cohen_kappa(self.tags)

    @property
    def deprel_kappa(self) -> float:
        return cohen_kappa(self.relations)

    @property
    def figures(self) -> dict[str, float]:
        return {name: getattr(self, name) for name in ("upos", "uas", "las", "upos_kappa", "deprel_kappa")}

    def add(self, first: Sentence, second: Sentence) -> None:
        self.sentences += 1
        self.all_words += len(first.words) + len(second.words)
        if first.forms == second.forms:
            self._add_same_words(first, second)
            return
        aligned = align_words(first.forms, second.forms)
        heads: dict[int | None, int] = {ROOT: ROOT}
        heads.update(aligned.items())
        for ours, theirs in aligned.items():
            one, other = first.words[ours - 1], second.words[theirs - 1]
            self.tags[one.upos, other.upos] += 1
            self.relations[one.deprel, other.deprel] += 1
            if heads.get(first.heads[ours - 1], -1) == second.heads[theirs - 1]:
                self.same_heads += 1
                self.same_arcs += one.deprel == other.deprel

    def _add_same_words(self, first: Sentence, second: Sentence) -> None:
        """Nearly every sentence comes here, so it goes by columns."""
        tags, relations = (
            list(zip(map(column, first.words), map(column, second.words), strict=True))
            for column in (attrgetter("upos"), attrgetter("deprel"))
        )
        self.tags.update(tags)
        self.relations.update(relations)
        arcs = zip(first.heads, second.heads, relations, strict=True)
        alike = [one == other for ours, theirs, (one, other) in arcs if ours == theirs is not None]
        self.same_heads += len(alike)
        self.same_arcs += sum(alike)

    def _share(self, count: int) -> float:
        return 2 * count / self.all_words if self.all_words else 0.0


def agreement(pairs: Iterable[tuple[Sentence, Sentence]]) -> Agreement:
    found = Agreement()
    for first, second in pairs:
        found.add(first, second)
    return found


def aligned_words(first: Sentence, second: Sentence) -> dict[int, int]:
    if first.forms == second.forms:
        return {number: number for number in range(1, len(first.forms) + 1)}
    return align_words(first.forms, second.forms)


def confusion_rows(confusion: Confusion) -> list[tuple[str, str, int]]:
    """The disagreements, commonest first."""
    rows = [(first, second, count) for (first, second), count in confusion.items() if first != second]
    return sorted(rows, key=lambda row: (-row[2], row))


def cohen_kappa(confusion: Confusion) -> float:
    """Where both use one and the same label throughout, the formula gives 0/0, and this gives 1."""
    total = confusion.total()
    firsts: Counter[str] = Counter()
    seconds: Counter[str] = Counter()
    for (first, second), count in confusion.items():
        firsts[first] += count
        seconds[second] += count
    by_chance = sum(count * seconds[label] for label, count in firsts.items())
    if by_chance == total**2:
        return float(total > 0)
    return (_alike(confusion) * total - by_chance) / (total**2 - by_chance)


def krippendorff_alpha(units: Iterable[Sequence[str]]) -> float:
    """For nominal labels. A unit holds one label from each person who labelled it."""
    labels: Counter[str] = Counter()
    observed = 0.0
    for unit in units:
        if len(unit) > 1:
            labels.update(unit)
            observed += _unlike_pairs(Counter(unit)) / (len(unit) - 1)
    expected = _unlike_pairs(labels)
    return 1 - observed * (labels.total() - 1) / expected if expected else float(bool(labels))


def alphas(versions: Iterable[Sequence[Sentence]]) -> dict[str, float]:
    """Krippendorff's alpha for tags and relations, given each sentence's versions, however many."""
    tags: Counter[tuple[str, ...]] = Counter()
    relations: Counter[tuple[str, ...]] = Counter()
    for first, *others in versions:
        alignments = [(other, aligned_words(first, other)) for other in others]
        for number, word in enumerate(first.words, 1):
            unit = [word, *(other.word(same[number]) for other, same in alignments if number in same)]
            tags[tuple(token.upos for token in unit)] += 1
            relations[tuple(token.deprel for token in unit)] += 1
    return {
        "upos_alpha": krippendorff_alpha(tags.elements()),
        "deprel_alpha": krippendorff_alpha(relations.elements()),
    }


def _alike(confusion: Confusion) -> int:
    return sum(count for (first, second), count in confusion.items() if first == second)


def _unlike_pairs(labels: Counter[str]) -> int:
    return labels.total() ** 2 - sum(count**2 for count in labels.values())
