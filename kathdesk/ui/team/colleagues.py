"""Bringing in colleagues' work, from their files or, by itself, from the shared folder."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from kathdesk.errors import UserError, explain
from kathdesk.progress import Progress
from kathdesk.project.assignments import keys_by_person
from kathdesk.project.blind import is_lead
from kathdesk.project.library import unused_project_path
from kathdesk.project.merging.copies import MergeReport, merge_files
from kathdesk.project.merging.sharing import (
    Exchange,
    exchange,
    folder_to_ask_for,
    name_shared_folder,
    publish,
    shared_folder,
    shares_in,
)
from kathdesk.project.records import Kind
from kathdesk.project.store import Project
from kathdesk.ui.language import figure, tr
from kathdesk.ui.projects import is_sample
from kathdesk.ui.reading import with_project
from kathdesk.ui.window import Window

_EVERY_MILLISECONDS = 30_000


class Colleagues(QObject):
    # Other people's records have come in.
    arrived = Signal()
    state_changed = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._desk = window, window.desk
        self.folder: Path | None = None
        self.notices: tuple[str, ...] = ()
        self.last_time: datetime | None = None
        self._following: Path | None = None
        self.last: Exchange | None = None
        self._busy = False
        self._timer = QTimer(self, interval=_EVERY_MILLISECONDS)
        self._timer.timeout.connect(self.exchange_now)
        self._desk.project_changed.connect(self._follow_project)
        window.closing.connect(self._close)

    def merge(self, paths: Sequence[Path]) -> None:
        def done(report: MergeReport) -> None:
            self._desk.say(_summary(report) or tr("That copy has nothing new."))
            self._take(report)

        self._desk.check_free()
        with_project(
            self._desk,
            tr("Merging"),
            lambda project, progress: merge_files(project, paths, progress),
            done,
            exclusive=True,
        )

    def use_folder(self, folder: Path | None) -> None:
        if folder and is_sample(self._desk.project) and shares_in(folder):
            # A newcomer who points at the team's folder wants the team's sentences, and not to give it ours.
            self._window.projects.open(self._desk, unused_project_path(folder.name), create=True)
        name_shared_folder(self._desk.project, folder)
        self._start(folder)

    def exchange_now(self) -> None:
        desk, folder, last = self._desk, self.folder, self.last
        if folder is None or self._busy or desk.tasks.is_writing:
            return
        path, person = desk.project.path, desk.person

        def work(progress: Progress) -> Exchange:
            with Project(path) as project:
                return exchange(project, folder, person, last, progress)

        def ended(outcome: Exchange | Exception) -> None:
            self._busy = False
            if (path, folder) != (self._following, self.folder):
                self.exchange_now()
            elif isinstance(outcome, Exchange):
                self.last, self.last_time = outcome, datetime.now()
                self._take(outcome.report)
                self._notify(outcome.notices)
            elif isinstance(outcome, UserError | OSError):
                self._notify((explain(outcome),))

        self._busy = True
        desk.tasks.run("", work, ended, failed=ended)

    def _follow_project(self) -> None:
        desk, left = self._desk, self._following
        if desk.project.path != left:
            if left and self.folder and self.last:
                parting = partial(_publish, left, self.folder, desk.person, self.last)
                desk.tasks.run("", lambda _: parting(), lambda _: None)
            self._following = desk.project.path
            self._start(shared_folder(desk.project))
            if name := folder_to_ask_for(desk.project):
                message = tr(
                    "The team shares a folder named “{name}”. To take part, choose it from the Team menu."
                )
                desk.say(message.format(name=name[:80]))

    def _start(self, folder: Path | None) -> None:
        self.folder, self.notices, self.last_time, self.last = folder, (), None, None
        self._timer.start() if folder else self._timer.stop()
        self.state_changed.emit()
        self.exchange_now()

    def _notify(self, notices: tuple[str, ...]) -> None:
        notices = tuple(map(tr, notices))
        if news := [notice for notice in notices if notice not in self.notices]:
            self._desk.say(tr("Shared folder: {notice} It will be tried again.").format(notice=news[0]))
        self.notices = notices
        self.state_changed.emit()

    def _take(self, report: MergeReport) -> None:
        """Others' ordinary work must not disturb the sentence or the list that the person is on."""
        desk = self._desk
        kinds = {kind for kind, _ in report.histories}
        if (
            report.new_sentences
            or kinds & {Kind.RESHAPE, Kind.SETTING}
            or (Kind.REVISION, desk.person) in report.histories
        ):
            self._relist()
        elif kinds:
            if Kind.ASSIGNMENT in kinds and desk.queue.choice.assigned_only:
                desk.choose_queue(desk.queue.choice, stay=True)
            self.arrived.emit()
        if Kind.ASSIGNMENT in kinds:
            self._tell_of_assignments()
        if report.rivals:
            rivals = tr("Changed by one person on two machines, and both versions are kept: {names}")
            desk.say(f"{_summary(report)} {rivals.format(names=', '.join(report.rivals[:8]))}")
        if report.shared_names:
            shared = tr(
                "The copies began from different files. These ids now name more than one sentence: {names}"
            )
            desk.complain(shared.format(names=", ".join(report.shared_names[:8])))

    def _relist(self) -> None:
        """An audit or a search that is being worked through stays, and so does the selected word."""
        desk, queue = self._desk, self._desk.queue
        title, keys, work, word = queue.title, list(queue.keys), desk.work, desk.selected
        desk.reload()
        if title:
            queue.fill(desk.project, desk.person, [k for k in keys if queue.row_of(k) is not None], title)
        if work and desk.work and desk.work.key == work.key:
            desk.select(word)

    def _tell_of_assignments(self) -> None:
        """A name that is spelt otherwise than the lead spelt it would leave the person with no work."""
        desk = self._desk
        dealt = keys_by_person(desk.project)
        if own := dealt.get(desk.person):
            desk.say(tr("Sentences assigned to you: {count}.").format(count=figure(len(own))))
        elif dealt and not is_lead(desk.project, desk.person):
            message = tr(
                "The work is dealt out to {names}, and none to “{name}”."
                " If you are one of them, give your name exactly so."
            )
            desk.say(message.format(names=", ".join(sorted(dealt)), name=desk.person))

    def _close(self) -> None:
        self._timer.stop()
        if self.folder and self.last:
            # The work is in the project, and goes out the next time that it is open.
            with suppress(UserError, OSError):
                publish(self._desk.project, self.folder, self._desk.person, self.last)


def _publish(path: Path, folder: Path, person: str, last: Exchange) -> None:
    with Project(path) as project:
        publish(project, folder, person, last)


def _summary(report: MergeReport) -> str:
    # Only a setting can have neither an author nor a layer.
    named = {Kind.SETTING.value: tr("settings")}
    authors = ", ".join(
        f"{named.get(name, name)} {figure(count)}" for name, count in report.records.most_common(6)
    )
    summary = tr("Changes merged: {authors}. New sentences: {count}.")
    return summary.format(authors=authors, count=figure(report.new_sentences)) if authors else ""
