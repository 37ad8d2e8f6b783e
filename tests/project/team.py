"""Small projects, and people's work on them."""

from kathdesk.project.importing import import_sources
from kathdesk.project.records import Status
from kathdesk.project.store import Project
from kathdesk.project.work import open_work, revision_change
from kathdesk.treebank.source import Document, Source


def project_of(path, sentences, split=None, name="sample"):
    """Two sentences to a document."""
    project = Project(path, create=True)
    project.database.rows("PRAGMA synchronous = OFF")
    documents = tuple(
        Document(f"d{i // 2}", tuple(sentences[i : i + 2])) for i in range(0, len(sentences), 2)
    )
    import_sources(project, [Source(name, documents, split)])
    return project


def save(project, key, person, status=Status.CONFIRMED, word=4, reason="", **fields):
    draft = open_work(project, key, person).draft
    draft = draft.edited(draft.sentence.with_tokens([draft.sentence.word(word)._replace(**fields)]))
    project.commit([revision_change(key, person, draft, status, reason)], person, "edit")
