"""What the adjudication changed in the v0.1 labels, and so how accurate they were."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kathdesk.project.release.plan import Plan, Released
from kathdesk.treebank.agreement import Agreement, aligned_words
from kathdesk.treebank.greek import canonical
from kathdesk.treebank.scores import SCORE_NAMES, accuracy, bootstrap
from kathdesk.treebank.sentence import EMPTY, Sentence

FIELDS = ("form", "lemma", "upos", "feats", "head", "deprel")


class WordChange(NamedTuple):
    # The word's number in the release; 0 for a word that it no longer has.
    word: int
    form: str
    field: str
    before: str
    after: str


class Tally(NamedTuple):
    label: str
    words: int
    corrected: int
    # What v0.1 had instead, commonest first.
    instead: list[tuple[str, int]]


@dataclass
class Changes:
    """Over the adjudicated sentences of a release."""

    by_sentence: dict[str, list[WordChange]] = field(default_factory=dict)
    unchanged: int = 0
    # Sentences that had no v0.1 labels, and sentences that a split or a join made.
    added: list[str] = field(default_factory=list)
    recut: list[str] = field(default_factory=list)
    # By split, and for "all": the scores, their intervals, and what they were taken over.
    accuracy: dict[str, dict[str, Any]] = field(default_factory=dict)
    aligned: Agreement = field(default_factory=Agreement)
    # By adjudicated relation, the words whose head moved while the relation stayed.
    moved: Counter[str] = field(default_factory=Counter)

    @property
    def by_tag(self) -> list[Tally]:
        return _tallies(self.aligned.tags, Counter())

    @property
    def by_relation(self) -> list[Tally]:
        return _tallies(self.aligned.relations, self.moved)

    @property
    def by_field(self) -> dict[str, int]:
        counts = Counter(change.field for changes in self.by_sentence.values() for change in changes)
        return {name: counts[name] for name in (*FIELDS, "word")}


def changes_since_import(plan: Plan) -> Changes:
    changes = Changes()
    scored: dict[str, list[tuple[Sentence, Sentence]]] = {"all": []}
    for part, items in plan.parts.items():
        scored[str(part)] = []
        for item in items:
            if item.checked_by and (pair := _compare(item, changes)):
                scored["all"].append(pair)
                scored[part].append(pair)
    for name, pairs in scored.items():
        if pairs:
            figures = accuracy(pairs)
            changes.accuracy[name] = {
                "sentences": len(pairs),
                "words": figures.words,
                **{score: round(getattr(figures, score), 4) for score in SCORE_NAMES},
                "intervals": {s: [round(end, 4) for end in ends] for s, ends in bootstrap(pairs).items()},
            }
    return changes


def _compare(item: Released, changes: Changes) -> tuple[Sentence, Sentence] | None:
    """Note the sentence's changes. The result is the pair to score, if its boundaries are still v0.1's."""
    after, before = item.sentence, item.before
    if before is None:
        changes.added.append(after.sent_id)
        return None
    if item.entry.origin:
        changes.recut.append(after.sent_id)
    found = _word_changes(before, after)
    if found:
        changes.by_sentence[after.sent_id] = found
    elif not item.entry.origin:
        changes.unchanged += 1
    changes.aligned.add(after, before)
    relabelled = {change.word for change in found if change.field == "deprel"}
    changes.moved.update(
        after.word(c.word).deprel for c in found if c.field == "head" and c.word not in relabelled
    )
    same_words = all(change.field != "word" for change in found)
    return (after, before) if same_words and not item.entry.origin else None


def _word_changes(before: Sentence, after: Sentence) -> list[WordChange]:
    old_of = aligned_words(after, before)
    new_of = {str(old): str(new) for new, old in old_of.items()} | {"0": "0"}
    found = []
    for number, word in enumerate(after.words, 1):
        if number not in old_of:
            found.append(WordChange(number, word.form, "word", EMPTY, word.form))
            continue
        old = before.word(old_of[number])
        for name in FIELDS:
            was, now = getattr(old, name), getattr(word, name)
            if new_of.get(was) != now if name == "head" else canonical(was) != canonical(now):
                found.append(WordChange(number, word.form, name, was, now))
    gone = [word for word in before.words if word.id not in new_of]
    return found + [WordChange(0, word.form, "word", word.form, EMPTY) for word in gone]


def _tallies(confusion: Counter[tuple[str, str]], moved: Counter[str]) -> list[Tally]:
    tallies = []
    for label in {right for right, _ in confusion}:
        had = {old: count for (right, old), count in sorted(confusion.items()) if right == label}
        instead = Counter({old: count for old, count in had.items() if old != label})
        tallies.append(
            Tally(label, sum(had.values()), instead.total() + moved[label], instead.most_common(3))
        )
    return sorted(tallies, key=lambda tally: (-tally.corrected, -tally.words, tally.label))
