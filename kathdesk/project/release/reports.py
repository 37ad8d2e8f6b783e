"""The release's reports: what changed since v0.1, what was left out, and where the splits touch."""

import json

from kathdesk.project.release.changes import Changes, Tally
from kathdesk.project.release.charts import corrections_chart
from kathdesk.project.release.markdown import document, escaped, table
from kathdesk.project.release.overlaps import Overlap, part_of
from kathdesk.project.release.plan import Plan
from kathdesk.treebank.scores import SCORE_NAMES


def as_json(content: object) -> str:
    return json.dumps(content, ensure_ascii=False, indent=2) + "\n"


def reports(plan: Plan, changes: Changes) -> dict[str, str | bytes]:
    """Each report as a page to read and as JSON, by file name."""
    left_out = [
        {"sent_id": e.name, "split": part_of(e), "reason": reason, "detail": detail, "word": word or None}
        for e, reason, detail, word in plan.left_out
    ]
    files: dict[str, str | bytes] = {
        "changes.md": _changes_page(changes),
        "changes.json": as_json(_changes_data(changes)),
        "left_out.md": document(
            "# Sentences left out",
            table(("Reason", "Sentences"), plan.reasons),
            table(("Sentence", "Split", "Reason", "Detail"), [[*row.values()][:4] for row in left_out])
            if left_out
            else "",
        ),
        "left_out.json": as_json(left_out),
        "splits.md": document(
            "# Where the splits touch",
            "## Joins across splits\n\nA sentence joined from train and test sentences is a test sentence.",
            table(("Sentence", "Made from"), [(each.entry.name, each.described) for each in plan.joins]),
            "## Duplicates across splits\n\nAccents, case, spaces and punctuation are ignored.",
            table(("Test sentence", "Same text as"), [(d.entry.name, d.described) for d in plan.duplicates]),
        ),
        "splits.json": as_json({"joins": _overlaps(plan.joins), "duplicates": _overlaps(plan.duplicates)}),
    }
    if changes.by_tag:
        files["changes_by_tag.png"] = corrections_chart("Tags corrected, by adjudicated tag", changes.by_tag)
        files["changes_by_relation.png"] = corrections_chart(
            "Heads or relations corrected, by adjudicated relation", changes.by_relation
        )
    return files


def accuracy_section(changes: Changes) -> str:
    if not changes.accuracy:
        return "No adjudicated sentence has v0.1 labels over the same words, so there is nothing to score."
    rows = [
        [part, figures["sentences"], figures["words"]]
        + ["{:.3f} ({:.3f}–{:.3f})".format(figures[s], *figures["intervals"][s]) for s in SCORE_NAMES]
        for part, figures in changes.accuracy.items()
    ]
    return document(
        table(("Split", "Sentences", "Words", *SCORE_NAMES.values()), rows),
        "The v0.1 labels are scored against the adjudicated ones as kathnlp scores a parser: punctuation "
        "counts, and whole relations are compared. In brackets is a 95% interval from resampling sentences. "
        "Only the adjudicated sentences in this release are scored, and of those only the ones whose word "
        "and sentence boundaries did not change. "
        "Where people began from the v0.1 labels the figures lean high, since a plausible label tends to be "
        "kept; where doubtful sentences were checked first they lean low until the rest are done.",
    )


def _changes_page(changes: Changes) -> str:
    counts = [
        ("With a changed word or label", len(changes.by_sentence.keys() - set(changes.recut))),
        ("Unchanged", changes.unchanged),
        ("Made by a split or a join", len(changes.recut)),
        ("New, with no v0.1 labels", len(changes.added)),
    ]
    columns = ("Word", "Form", "Field", "v0.1", "Now")
    return document(
        "# Changes since v0.1",
        "Here v0.1 means the labels that the sentences had when they were imported. Mends of Unicode form, "
        "feature order and spacing are not counted. [left_out.md](left_out.md) lists what is not released.",
        table(("Adjudicated sentences", "Count"), counts),
        table(("Field", "Words changed"), changes.by_field.items()),
        "The field `word` counts the words that were added or removed.",
        "## Accuracy of the v0.1 labels",
        accuracy_section(changes),
        *_tally_section("tag", changes.by_tag),
        *_tally_section("relation", changes.by_relation),
        "## By sentence",
        f"Made by a split or a join: {escaped(', '.join(changes.recut))}." if changes.recut else "",
        *(f"### {escaped(name)}\n\n{table(columns, found)}" for name, found in changes.by_sentence.items()),
    )


def _tally_section(kind: str, tallies: list[Tally]) -> list[str]:
    rows = [(*tally[:3], ", ".join(f"{old} {count}" for old, count in tally.instead)) for tally in tallies]
    return [
        f"## By {kind}",
        f"![Corrections by {kind}](changes_by_{kind}.png)" if tallies else "",
        table((f"Adjudicated {kind}", "Words", "Corrected", "v0.1 had instead"), rows),
    ]


def _changes_data(changes: Changes) -> dict[str, object]:
    return {
        "v0.1_accuracy": changes.accuracy,
        "unchanged": changes.unchanged,
        "added": changes.added,
        "split_or_joined": changes.recut,
        "by_field": changes.by_field,
        "by_tag": [tally._asdict() for tally in changes.by_tag],
        "by_relation": [tally._asdict() for tally in changes.by_relation],
        "by_sentence": {name: [c._asdict() for c in found] for name, found in changes.by_sentence.items()},
    }


def _overlaps(overlaps: list[Overlap]) -> list[dict[str, object]]:
    return [
        {"sent_id": entry.name, "with": {other.name: part_of(other) for other in others}}
        for entry, others in overlaps
    ]
