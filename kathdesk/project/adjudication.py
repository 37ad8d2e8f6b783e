"""Where each sentence stands, given what people have confirmed."""

from dataclasses import dataclass
from enum import StrEnum

from kathdesk.project.records import Kind, Status
from kathdesk.project.store import Project
from kathdesk.treebank.draft import Draft
from kathdesk.treebank.greek import canonical
from kathdesk.treebank.sentence import Sentence


class Standing(StrEnum):
    OPEN = "not confirmed yet"
    DISPUTED = "disputed"
    FLAGGED = "flagged"
    EXCLUDED = "excluded"
    ADJUDICATED = "adjudicated"


@dataclass(frozen=True)
class Verdict:
    standing: Standing
    # The adjudicated analysis, with the decisions of everyone who checked it.
    draft: Draft | None = None
    checked_by: tuple[str, ...] = ()
    reason: str = ""


def verdict_on(project: Project, key: str) -> Verdict:
    people = [record for record in project.revisions(key).values() if record.is_persons]
    for status, standing in ((Status.FLAGGED, Standing.FLAGGED), (Status.EXCLUDED, Standing.EXCLUDED)):
        if record := next((record for record in people if record.status == status), None):
            return Verdict(standing, reason=record.details.get("reason", ""))
    confirmed = [record for record in people if record.status == Status.CONFIRMED]
    if not confirmed:
        return Verdict(Standing.OPEN)
    drafts = [record.draft for record in confirmed]
    if len({_syntax(draft.sentence) for draft in drafts}) > 1:
        return Verdict(Standing.DISPUTED)
    return Verdict(Standing.ADJUDICATED, drafts[0], tuple(record.layer for record in confirmed))


def verdicts(project: Project) -> dict[str, Verdict]:
    """Every sentence's verdict, in document order."""
    rows = project.database.rows(
        "SELECT subject FROM tips WHERE kind IN (?, ?) AND status != ?",
        [Kind.REVISION, Kind.RULING, Status.UNTOUCHED],
    )
    touched = {key for (key,) in rows}
    untouched = Verdict(Standing.OPEN)
    return {key: verdict_on(project, key) if key in touched else untouched for key in project.sentence_keys()}


def _syntax(sentence: Sentence) -> tuple[tuple[str, ...], ...]:
    return tuple((canonical(word.form), word.upos, word.head, word.deprel) for word in sentence.words)
