"""Putting previewed sentences into a project, and saying what came of it."""

from collections.abc import Sequence
from pathlib import Path

from kathdesk.progress import Progress
from kathdesk.project.importing import ImportReport, import_sources
from kathdesk.project.records import SOURCE
from kathdesk.project.store import Project, setting_change
from kathdesk.treebank.importers import ABBREVIATIONS_SETTING
from kathdesk.treebank.importers.preview import Request
from kathdesk.treebank.source import Source
from kathdesk.ui.file_menu import open_project
from kathdesk.ui.language import figure, tr
from kathdesk.ui.window import Window


def bring_in(
    window: Window,
    request: Request,
    sources: Sequence[Source],
    target: Path,
    layer: str = SOURCE,
    *,
    confirmed: bool = False,
) -> None:
    desk = window.desk
    desk.check_free()
    person, is_new, is_open = desk.person, not target.exists(), target == desk.project.path
    listed = [*request.abbreviations]

    def work(progress: Progress) -> ImportReport:
        try:
            with Project(target, create=True) as project, project.database.transaction():
                if listed != project.setting(ABBREVIATIONS_SETTING, []) and any(s.tokenised for s in sources):
                    project.append([setting_change(ABBREVIATIONS_SETTING, listed)], person)
                return import_sources(
                    project, sources, layer, confirmed=confirmed, originals=request.paths, progress=progress
                )
        except Exception:
            if is_new:
                target.unlink(missing_ok=True)
            raise

    def show(report: ImportReport) -> None:
        open_project(window, target)
        if report.added or (is_open and report.first_key in desk.project.sentence_keys()):
            desk.open(report.first_key)
        desk.say(_outcome(report))

    desk.tasks.run(tr("Importing"), work, lambda report: window.perform(lambda: show(report)), exclusive=True)


def _outcome(report: ImportReport) -> str:
    counts = (
        (tr("Sentences added: {count}."), len(report.added)),
        (tr("Of those, in the test split, which the parser never learns: {count}."), report.new_in_test),
        (tr("Known sentences that got labels: {count}."), report.revised),
        (tr("Already in the project: {count}."), report.unchanged),
        (tr("Given a new id, as theirs was missing or taken: {count}."), report.renamed),
        (tr("Not complete trees, so left in progress: {count}."), len(report.unconfirmable)),
    )
    return " ".join(message.format(count=figure(count)) for message, count in counts if count)
