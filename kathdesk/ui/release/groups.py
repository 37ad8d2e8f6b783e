"""A release plan as the lists that the screen shows: what blocks first, then what is ready."""

from typing import NamedTuple

from kathdesk.project.adjudication import Standing
from kathdesk.project.records import Entry
from kathdesk.project.release import INVALID, Plan
from kathdesk.project.release.overlaps import Overlap, part_of
from kathdesk.treebank.source import Split
from kathdesk.ui.importing.sentence_table import Line
from kathdesk.ui.language import tr


class Group(NamedTuple):
    title: str
    advice: str
    lines: list[Line]
    # For each line, the sentence's key and the word to select.
    places: list[tuple[str, int]]


def groups_of(plan: Plan) -> list[Group]:
    groups = []
    for reason, (title, advice) in _reasons().items():
        items = [item for item in plan.left_out if item.reason == reason]
        # Any other detail is in a person's own words.
        invalid = reason == INVALID
        lines = [
            Line(i.entry.name, i.entry.text, tr(i.detail) if invalid else i.detail, invalid) for i in items
        ]
        groups.append(Group(f"✕  {title}", advice, lines, [(item.entry.key, item.word) for item in items]))
    for title, advice, overlaps in (
        (
            tr("Joined across splits"),
            tr("These go in as test sentences, and the release lists them."),
            plan.joins,
        ),
        (
            tr("In both splits"),
            tr("These test sentences are also in train. They go in, and the release lists them."),
            plan.duplicates,
        ),
    ):
        lines = [Line(each.entry.name, each.entry.text, _described(each)) for each in overlaps]
        groups.append(Group(f"⚠  {title}", advice, lines, [(each.entry.key, 0) for each in overlaps]))
    for title, advice, released in (
        (
            "⚠  " + tr("Going in unchecked"),
            tr("These keep their v0.1 labels, and are marked as unchecked."),
            plan.unchecked,
        ),
        (
            "✓  " + tr("Ready"),
            tr("These are adjudicated and pass the validator."),
            [item for item in plan.released if item.checked_by],
        ),
    ):
        lines = [
            Line(
                item.entry.name,
                item.sentence.text,
                "  ·  ".join(filter(None, (_split_name(item.entry), ", ".join(item.checked_by)))),
            )
            for item in released
        ]
        groups.append(Group(title, advice, lines, [(item.entry.key, 0) for item in released]))
    return [group for group in groups if group.lines]


def _split_name(entry: Entry) -> str:
    return tr("test") if part_of(entry) == Split.TEST else tr("train")


def _described(overlap: Overlap) -> str:
    return ", ".join(f"{other.name} ({_split_name(other)})" for other in overlap.others)


def _reasons() -> dict[str, tuple[str, str]]:
    waiting = tr("These stay out until the lead rules on them.")
    return {
        INVALID: (
            tr("Fail the UD validator"),
            tr("These stay out until mended. The Edit menu mends the mechanical faults at once."),
        ),
        Standing.DISPUTED: (tr("Disputed"), waiting),
        Standing.REOPENED: (tr("Changed since the ruling"), waiting),
        Standing.FLAGGED: (
            tr("Flagged"),
            tr("These stay out until unflagged or ruled on. The release prints each reason."),
        ),
        Standing.HALF_DONE: (
            tr("Waiting for a second person"),
            tr("These stay out until two people have confirmed them."),
        ),
        Standing.OPEN: (tr("Not confirmed yet"), tr("These stay out until someone confirms them.")),
        Standing.EXCLUDED: (
            tr("Excluded"),
            tr("These were left out on purpose. The release prints each reason."),
        ),
    }
