"""How the preview words its sentences."""

from html import escape
from typing import NamedTuple

from kathdesk.progress import Progress
from kathdesk.treebank.importers.preview import Preview, Request, make_preview
from kathdesk.treebank.sentence import Sentence
from kathdesk.treebank.source import Split
from kathdesk.treebank.tokeniser import has_look_alike, original_of
from kathdesk.ui.importing.sentence_table import Line
from kathdesk.ui.language import tr
from kathdesk.ui.theme import colours


class Listing(NamedTuple):
    preview: Preview
    sentences: list[Sentence]
    lines: list[Line]
    summary: str


def list_preview(request: Request, progress: Progress) -> Listing:
    preview = make_preview(request, progress)
    sentences = [sentence for source in preview.sources for sentence in source.sentences]
    lines = []
    for done, sentence in enumerate(sentences):
        progress(done, len(sentences))
        lines.append(_line(sentence))
    documents = {document.name for source in preview.sources for document in source.documents}
    summary = tr("Documents: {documents}  ·  Sentences: {sentences}  ·  Words: {words}").format(
        documents=f"{len(documents):,}",
        sentences=f"{len(sentences):,}",
        words=f"{sum(len(sentence.words) for sentence in sentences):,}",
    )
    if tests := sum(source.split_of(s) == Split.TEST for source in preview.sources for s in source.sentences):
        summary += "  ·  " + tr("In the test split: {count}").format(count=f"{tests:,}")
    return Listing(preview, sentences, lines, summary)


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


def _line(sentence: Sentence) -> Line:
    if doubtful := [form for form in sentence.forms if has_look_alike(form)]:
        remark = "⚠ " + tr("not all Greek: {words}").format(words=", ".join(doubtful))
    elif joined := [word.form for word in sentence.words if word.form[0] != "." and original_of(word)]:
        remark = tr("joined: {words}").format(words=", ".join(joined))
    else:
        remark = ""
    return Line(sentence.sent_id, sentence.text, remark, bool(doubtful))
