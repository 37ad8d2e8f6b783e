"""How the preview words its sentences."""

from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from kathdesk.progress import Progress
from kathdesk.project.import_clashes import Clashes, find_clashes
from kathdesk.project.store import Project
from kathdesk.treebank.importers.preview import Preview, Request, make_preview
from kathdesk.treebank.sentence import Sentence
from kathdesk.treebank.source import Split
from kathdesk.treebank.tokeniser import has_look_alike, original_of
from kathdesk.ui.importing.sentence_table import Line
from kathdesk.ui.language import figure, tr
from kathdesk.ui.theme import colours


class Listing(NamedTuple):
    preview: Preview
    sentences: list[Sentence]
    lines: list[Line]
    summary: str
    # For each project that the sentences may go into.
    clashes: dict[Path, Clashes]


def list_preview(request: Request, projects: Sequence[Path], progress: Progress) -> Listing:
    preview = make_preview(request, progress)
    listed = [(source, sentence) for source in preview.sources for sentence in source.sentences]
    lines = []
    for done, (source, sentence) in enumerate(listed):
        progress(done, len(listed))
        lines.append(_line(sentence, source.tokenised))
    documents = {document.name for source in preview.sources for document in source.documents}
    counts = {
        tr("Documents: {count}"): len(documents),
        tr("Sentences: {count}"): len(listed),
        tr("Words: {count}"): sum(len(each.words) for _, each in listed) if preview.tokenised else 0,
        tr("In the test split: {count}"): sum(source.split_of(each) == Split.TEST for source, each in listed),
    }
    summary = "  ·  ".join(text.format(count=figure(count)) for text, count in counts.items() if count)
    clashes = {}
    for path in projects:
        with Project(path) as project:
            clashes[path] = find_clashes(project, preview.sources, progress)
    return Listing(preview, [sentence for _, sentence in listed], lines, summary, clashes)


def cautions(preview: Preview, clashes: Clashes) -> list[str]:
    """What the import would do, or leave undone, that the list of sentences does not show."""
    relabelled = tr("Sentences that the project has with other labels: {count} ({names}). Both are kept.")
    in_other_split = tr(
        "Sentences that the project has in another split: {count} ({names}). "
        "To have exactly this file's splits, import it into a new project."
    )
    found = (
        (relabelled, clashes.relabelled),
        (in_other_split, clashes.in_other_split),
        (tr("Rows with no text in this column, left out: {count} ({names})."), preview.empty_rows),
        (
            tr("Files in the folder that are not read: {count} ({names}). Import them by name."),
            preview.unread_files,
        ),
    )
    return [
        message.format(count=figure(len(names)), names=", ".join(names[:3]) + ", …" * (len(names) > 3))
        for message, names in found
        if names
    ]


def words_as_markup(sentence: Sentence) -> str:
    """The words apart, with look-alike letters marked and joined words shown as they were typed."""
    chosen = colours()
    shown = []
    for word in sentence.words:
        markup = escape(word.form)
        if has_look_alike(word.form):
            markup = f"<u style='color: {chosen.doubt}; background: {chosen.doubt_wash}'>{markup}</u>"
        if original := original_of(word):
            markup += f"&nbsp;<small style='color: {chosen.muted}'>[{escape(original)}]</small>"
        shown.append(markup)
    return f"&nbsp;<span style='color: {chosen.rule}'>|</span> ".join(shown)


def _line(sentence: Sentence, tokenised: bool) -> Line:
    """Trees are looked at word by word only where their text gives cause: a treebank may be very large."""
    name, text = sentence.sent_id, sentence.text
    if has_look_alike(text) and (doubtful := [form for form in sentence.forms if has_look_alike(form)]):
        return Line(name, text, "⚠ " + tr("not all Greek: {words}").format(words=", ".join(doubtful)), True)
    if tokenised and (joined := [w.form for w in sentence.words if w.form[0] != "." and original_of(w)]):
        return Line(name, text, tr("joined: {words}").format(words=", ".join(joined)))
    return Line(name, text)
