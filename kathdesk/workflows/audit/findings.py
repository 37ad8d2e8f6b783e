"""A project's audit as a list to work through, kept on this computer so that it outlasts the window."""

import json
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from kathdesk.errors import UserError
from kathdesk.files import write_file
from kathdesk.locations import user_folder
from kathdesk.progress import Progress
from kathdesk.project.queue import TO_DO
from kathdesk.project.records import digest
from kathdesk.project.store import Project
from kathdesk.treebank.sentence import Sentence
from kathdesk.treebank.tree import ancestors
from kathdesk.workflows.audit.folds import Audit, run_audit
from kathdesk.workflows.audit.opinions import Labels, labels_of
from kathdesk.workflows.audit.ranking import Suspect
from kathdesk.workflows.audit.sources import job_for_project
from kathdesk.workflows.child_process import run_in_child

_QUEUED_SHARE = 0.1


class Finding(NamedTuple):
    """A word to look at, and the evidence."""

    key: str
    name: str
    word: int
    form: str
    labels: Labels
    described: str
    # The likeliest change to this word alone, if there is one.
    correction: Labels | None
    reasons: list[str]
    probability: float
    # The correction in words.
    suggestion: str
    errors: list[str]
    # The same phrase, and its label elsewhere.
    phrase: str
    elsewhere: str
    # The person had finished the sentence before the audit, so finishing it does not answer this.
    was_done: bool


def audit_project(
    path: Path, person: str, model: str | None, folds: int, progress: Progress
) -> tuple[list[Finding], Audit]:
    """The first tenth of the ranking, and what there is to say about how it was made."""
    with Project(path) as project:
        entries, job = job_for_project(project, person)
        done = {key for key, status in project.statuses(person).items() if status not in TO_DO}
    audit = run_in_child(partial(run_audit, replace(job, model=model, folds=folds)), progress, 0, 0)
    findings = [
        _finding(entries[suspect.sentence].key, job.sentences[suspect.sentence], suspect, done)
        for suspect in audit.suspects[: 1 + int(_QUEUED_SHARE * len(audit.suspects))]
        if suspect.reasons
    ]
    write_file(_kept_at(path, person), json.dumps(findings, ensure_ascii=False))
    return findings, replace(audit, suspects=[])


def last_audit(path: Path, person: str) -> list[Finding]:
    try:
        findings = list(map(_restored, json.loads(_kept_at(path, person).read_bytes())))
    except (FileNotFoundError, ValueError, TypeError):
        return []
    with Project(path) as project:
        live = set(project.sentence_keys())
    return [finding for finding in findings if finding.key in live]


def is_as_audited(sentence: Sentence, finding: Finding) -> bool:
    word = finding.word
    return sentence.forms[word - 1 : word] == (finding.form,) and labels_of(sentence, word) == finding.labels


def corrected(sentence: Sentence, finding: Finding) -> Sentence:
    """The sentence as the person has it now, with the finding's correction."""
    word, correction = finding.word, finding.correction
    if correction is None or correction.head is None:
        raise UserError("The audit has no correction for this word. Mend it in the tree.")
    if not is_as_audited(sentence, finding) or correction.head > len(sentence.words):
        raise UserError("This word has changed since the audit.")
    token = sentence.word(word)._replace(
        upos=correction.upos, head=str(correction.head), deprel=correction.deprel
    )
    changed = sentence.with_tokens([token])
    if word in ancestors(changed.heads, word):
        raise UserError("The sentence has changed since the audit, and that head would now make a cycle.")
    return changed


def _finding(key: str, sentence: Sentence, suspect: Suspect, done: set[str]) -> Finding:
    labels, other = labels_of(sentence, suspect.word), suspect.variation
    return Finding(
        key,
        sentence.sent_id,
        suspect.word,
        sentence.word(suspect.word).form,
        labels,
        labels.describe(sentence),
        suspect.correction,
        suspect.reasons,
        suspect.opinion.probability,
        suspect.correction.describe(sentence) if suspect.correction else "",
        list(suspect.errors),
        other.phrase if other else "",
        other.label if other else "",
        key in done,
    )


def _restored(fields: list[Any]) -> Finding:
    kept = Finding._make(fields)
    return kept._replace(labels=Labels(*kept.labels), correction=kept.correction and Labels(*kept.correction))


def _kept_at(path: Path, person: str) -> Path:
    return user_folder("audits") / f"{digest(ascii(path.resolve()), person)}.json"
