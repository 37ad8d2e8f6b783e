"""What a release would hold now, and why each other sentence would stay out."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from kathdesk.progress import Progress, unwatched
from kathdesk.project.adjudication import Standing, Verdict, verdicts
from kathdesk.project.blind import is_unaided
from kathdesk.project.records import Entry
from kathdesk.project.release.overlaps import Overlap, duplicates_across_splits, joins_across_splits, part_of
from kathdesk.project.release.provenance import imported_labels, with_provenance
from kathdesk.project.store import Project
from kathdesk.treebank.attributes import with_space_after
from kathdesk.treebank.checks import check_treebank, normalised
from kathdesk.treebank.checks.mends import in_order
from kathdesk.treebank.draft import Cell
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
    project: Project, *, include_unchecked: bool = False, progress: Progress = unwatched
) -> Plan:
    entries = project.entries()
    standing = verdicts(project)
    candidates: dict[Split, list[Released]] = {part: [] for part in PARTS}
    left_out = []
    for done, entry in enumerate(entries):
        progress(done, 3 * len(entries))
        verdict = standing[entry.key]
        if item := _candidate(project, entry, verdict, include_unchecked):
            candidates[part_of(entry)].append(item)
        else:
            left_out.append(LeftOut(entry, verdict.standing, verdict.reason))
    parts = {}
    checked = 0

    def validating(done: int, total: int) -> None:
        progress(len(entries) + 2 * (checked + done), 3 * len(entries))

    for part, items in candidates.items():
        parts[part], invalid = _valid_as_one_file(items, validating)
        left_out += invalid
        checked += len(items)
    left_out.sort(key=lambda item: (item.entry.position, item.entry.key))
    released = [(item.entry, item.sentence.text) for items in parts.values() for item in items]
    joins = joins_across_splits(project, [entry for entry, _ in released])
    return Plan(parts, left_out, joins, duplicates_across_splits(released))


def _candidate(project: Project, entry: Entry, verdict: Verdict, include_unchecked: bool) -> Released | None:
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
    sentence = in_order(normalised(with_provenance(sentence, entry, verdict, revisions, unaided)))
    before = before and in_order(normalised(before))
    return Released(entry, sentence, verdict.checked_by if draft else (), decided, before)


def _valid_as_one_file(items: list[Released], progress: Progress) -> tuple[list[Released], list[LeftOut]]:
    """Some rules look across sentences, so what remains is checked again until the whole file passes."""
    invalid: list[LeftOut] = []
    while True:
        sentences = _as_one_file(items)
        errors = [
            next((problem for problem in problems if problem.is_error), None)
            for problems in check_treebank(sentences, progress=progress)
        ]
        if not any(errors):
            return [
                item._replace(sentence=each) for item, each in zip(items, sentences, strict=True)
            ], invalid
        outcomes = list(zip(items, errors, strict=True))
        invalid += [
            LeftOut(item.entry, INVALID, error.message, error.word) for item, error in outcomes if error
        ]
        items = [item for item, error in outcomes if not error]


def _as_one_file(items: list[Released]) -> list[Sentence]:
    """Mark where documents begin, whichever of their sentences are left, and keep the file's own rules."""
    enhanced = any(token.deps != EMPTY for item in items for token in item.sentence.tokens)
    sentences: list[Sentence] = []
    for index, item in enumerate(items):
        sentence, document = item.sentence, item.entry.document
        from_row = document == f"{sentence.comment('source_sheet')}-{sentence.comment('source_row')}"
        if not from_row and (index == 0 or items[index - 1].entry.document != document):
            sentence = normalised(
                replace(sentence, comments=(f"# newdoc id = {document}", *sentence.comments))
            )
        if sentences and any(
            line[1:].lstrip().startswith(("newdoc", "newpar")) for line in sentence.comments
        ):
            sentences[-1] = sentences[-1].with_tokens([with_space_after(sentences[-1].surface[-1], True)])
        # UD wants an enhanced graph in every sentence of a file or in none.
        if enhanced and all(token.deps == EMPTY for token in sentence.tokens):
            sentence = sentence.with_tokens(w._replace(deps=f"{w.head}:{w.deprel}") for w in sentence.words)
        sentences.append(sentence)
    return sentences
