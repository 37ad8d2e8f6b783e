"""A project's audit as a list to work through, kept on this computer so that it outlasts the window."""

import json
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kathdesk.files import write_file
from kathdesk.locations import user_folder
from kathdesk.progress import Progress
from kathdesk.project.records import digest
from kathdesk.project.store import Project
from kathdesk.treebank.sentence import Sentence
from kathdesk.workflows.audit.folds import Audit, run_audit
from kathdesk.workflows.audit.ranking import Suspect, describe_labels
from kathdesk.workflows.audit.sources import job_for_project
from kathdesk.workflows.child_process import run_in_child

_QUEUED_SHARE = 0.1


class Finding(NamedTuple):
    """A word to look at, and the evidence."""

    key: str
    name: str
    word: int
    form: str
    labels: str
    reasons: list[str]
    probability: float
    suggestion: str
    error: str
    # The same phrase, and its label elsewhere.
    phrase: str
    elsewhere: str


def audit_project(
    path: Path, person: str, model: str | None, folds: int, progress: Progress
) -> tuple[list[Finding], Audit]:
    """The first tenth of the ranking, and what there is to say about how it was made."""
    with Project(path) as project:
        entries, job = job_for_project(project, person)
    audit = run_in_child(partial(run_audit, replace(job, model=model, folds=folds)), progress, 0, 0)
    findings = [
        _finding(entries[suspect.sentence].key, job.sentences[suspect.sentence], suspect)
        for suspect in audit.suspects[: 1 + int(_QUEUED_SHARE * len(audit.suspects))]
        if suspect.reasons
    ]
    write_file(_kept_at(path, person), json.dumps(findings, ensure_ascii=False))
    return findings, replace(audit, suspects=[])


def last_audit(path: Path, person: str) -> list[Finding]:
    try:
        findings = list(map(Finding._make, json.loads(_kept_at(path, person).read_bytes())))
    except (FileNotFoundError, ValueError, TypeError):
        return []
    with Project(path) as project:
        live = set(project.sentence_keys())
    return [finding for finding in findings if finding.key in live]


def _finding(key: str, sentence: Sentence, suspect: Suspect) -> Finding:
    word, opinion, other = sentence.word(suspect.word), suspect.opinion, suspect.variation
    return Finding(
        key,
        sentence.sent_id,
        suspect.word,
        word.form,
        describe_labels(sentence, word.upos, sentence.heads[suspect.word - 1], word.deprel),
        suspect.reasons,
        opinion.probability,
        describe_labels(sentence, opinion.upos, opinion.head, opinion.deprel),
        " ".join(suspect.errors),
        other.phrase if other else "",
        other.label if other else "",
    )


def _kept_at(path: Path, person: str) -> Path:
    return user_folder("audits") / f"{digest(ascii(path.resolve()), person)}.json"
