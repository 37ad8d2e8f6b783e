"""What is audited in a file or in a project."""

from kathdesk.parser.description import fingerprint
from kathdesk.project.adjudication import Standing, verdicts
from kathdesk.project.blind import may_see_machines, may_see_people
from kathdesk.project.records import Entry, Status
from kathdesk.project.store import Project
from kathdesk.project.work import starting_draft
from kathdesk.treebank.source import Source, Split
from kathdesk.workflows.audit.folds import AuditJob


def job_for_source(source: Source) -> AuditJob:
    sentences = [sentence for sentence in source.sentences if sentence.is_labelled]
    splits = [source.split_of(sentence) or Split.TRAIN for sentence in sentences]
    return AuditJob(
        sentences,
        frozenset(index for index, split in enumerate(splits) if split == Split.TRAIN),
        frozenset(fingerprint(s.forms) for s in source.sentences if source.split_of(s) == Split.TEST),
    )


def job_for_project(project: Project, person: str | None = None) -> tuple[list[Entry], AuditJob]:
    """Each sentence as adjudicated, else as imported; never the parser's own labels.

    A person's own work counts unless there is a ruling, and what blind work hides from them is left out.
    """
    found = verdicts(project)
    entries, sentences = [], []
    for entry in project.entries():
        verdict, revisions = found[entry.key], project.revisions(entry.key)
        if verdict.standing == Standing.EXCLUDED or not revisions:
            continue
        if person and not may_see_machines(project, entry.key, person):
            continue
        drafts = [starting_draft(revisions)]
        # Unfinished work on a text that came without labels is mostly the parser's.
        own = revisions.get(person or "")
        is_own = own and (own.status == Status.CONFIRMED or drafts[0].sentence.is_labelled)
        sees_people = person is None or may_see_people(project, entry.key, person)
        if own and is_own and not (sees_people and verdict.ruled_by):
            drafts = [own.draft]
        elif sees_people:
            confirmed = [record.draft for record in revisions.values() if record.status == Status.CONFIRMED]
            drafts = [verdict.draft] if verdict.draft else confirmed + drafts
        if drafts[0].sentence.is_labelled:
            entries.append(entry)
            sentences.append(drafts[0].sentence)
    tests = (entry for entry in project.entries(replaced_too=True) if entry.split == Split.TEST)
    return entries, AuditJob(
        sentences,
        frozenset(index for index, entry in enumerate(entries) if entry.split == Split.TRAIN),
        frozenset(
            [fingerprint([entry.text]) for entry in tests]
            + [fingerprint(s.forms) for e, s in zip(entries, sentences, strict=True) if e.split == Split.TEST]
        ),
    )
