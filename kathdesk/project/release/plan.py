"""What a release would hold now, and why each other sentence would stay out."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from kathdesk.progress import Progress, unwatched
from kathdesk.project.adjudication import Standing, Verdict, verdicts
from kathdesk.project.blind import is_unaided
from kathdesk.project.records import Entry
from kathdesk.project.release.overlaps import Overlap, duplicates_across_splits, joins_across_splits, part_of
from kathdesk.project.release.provenance import (
    corrected_in_a_file,
    imported_labels,
    released_ids,
    with_provenance,
)
from kathdesk.project.release.validating import Outcomes, as_valid_file
from kathdesk.project.store import Project
from kathdesk.treebank.checks import normalised
from kathdesk.treebank.checks.mends import in_order
from kathdesk.treebank.draft import Cell
from kathdesk.treebank.problem import Problem
from kathdesk.treebank.sentence import EMPTY, Sentence
from kathdesk.treebank.source import Split

INVALID = "fails the UD validator"
PARTS = (Split.TRAIN, Split.TEST)


class Released(NamedTuple):
    entry: Entry
    sentence: Sentence
    # Empty for a v0.1 sentence that goes in unchecked.
    checked_by: tuple[str, ...]
    decided: frozenset[Cell]
    # Its v0.1 analysis, where it had one.
    before: Sentence | None


class LeftOut(NamedTuple):
    entry: Entry
    # A standing, or INVALID.
    reason: str
    detail: str = ""
    word: int = 0


@dataclass(frozen=True)
class Plan:
    parts: dict[Split, list[Released]]
    left_out: list[LeftOut]
    joins: list[Overlap]
    duplicates: list[Overlap]
    # What the validator said, for the next plan to start from.
    outcomes: Outcomes

    @property
    def released(self) -> list[Released]:
        return [item for part in self.parts.values() for item in part]

    @property
    def unchecked(self) -> list[Released]:
        return [item for item in self.released if not item.checked_by]

    @property
    def reasons(self) -> list[tuple[str, int]]:
        return Counter(item.reason for item in self.left_out).most_common()

    def morphology(self, field: str) -> Counter[str]:
        """How many words' lemmas or features are `checked`, still the `draft`'s, or `empty`."""
        return Counter(
            "empty"
            if getattr(word, field) == EMPTY
            else "checked"
            if (number, field) in item.decided
            else "draft"
            for item in self.released
            for number, word in enumerate(item.sentence.words, 1)
        )


def plan_release(
    project: Project,
    *,
    include_unchecked: bool = False,
    earlier: Outcomes | None = None,
    progress: Progress = unwatched,
) -> Plan:
    """With an earlier plan's outcomes, only the sentences that have changed since are validated."""
    entries = project.entries()
    standing = verdicts(project)
    sent_ids = released_ids(entries)
    candidates: dict[Split, list[Released]] = {part: [] for part in PARTS}
    left_out = []
    for done, entry in enumerate(entries):
        progress(done, 3 * len(entries))
        verdict = standing[entry.key]
        if item := _candidate(project, entry, sent_ids[entry.key], verdict, include_unchecked):
            candidates[part_of(entry)].append(item)
        else:
            left_out.append(LeftOut(entry, verdict.standing, verdict.reason))
    parts: dict[Split, list[Released]] = {part: [] for part in PARTS}
    outcomes = dict(earlier or {})
    checked = 0

    def validating(done: int, total: int) -> None:
        progress(len(entries) + 2 * (checked + done), 3 * len(entries))

    for part, items in candidates.items():
        results = as_valid_file(
            [(item.entry.document, item.sentence) for item in items], outcomes, validating
        )
        for item, result in zip(items, results, strict=True):
            if isinstance(result, Problem):
                left_out.append(LeftOut(item.entry, INVALID, result.message, result.word))
            else:
                parts[part].append(item._replace(sentence=result))
        checked += len(items)
    left_out.sort(key=lambda item: (item.entry.position, item.entry.key))
    released = [(item.entry, item.sentence.text) for items in parts.values() for item in items]
    joins = joins_across_splits(project, [entry for entry, _ in released])
    return Plan(parts, left_out, joins, duplicates_across_splits(released), outcomes)


def _candidate(
    project: Project, entry: Entry, sent_id: str, verdict: Verdict, include_unchecked: bool
) -> Released | None:
    draft = verdict.draft
    if not draft and (not include_unchecked or verdict.standing in (Standing.EXCLUDED, Standing.FLAGGED)):
        return None
    revisions = project.revisions(entry.key)
    before = imported_labels(revisions)
    sentence = draft.sentence if draft else before
    if sentence is None:
        return None
    decided = draft.decided if draft else frozenset()
    set_every_head = sum(field == "head" for _, field in decided) == len(sentence.words)
    unaided = set_every_head and is_unaided(project, entry.key)
    # SpaceAfter is not mended here: where it contradicts the text, someone has to see which is right.
    sentence = in_order(normalised(with_provenance(sentence, sent_id, verdict, revisions, unaided)))
    if draft:
        decided |= corrected_in_a_file(sentence, revisions, project.history(entry.key))
    before = before and in_order(normalised(before))
    return Released(entry, sentence, verdict.checked_by if draft else (), decided, before)
