"""A minute's tour on the sample. Each step ends when the person has done what it says."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QFrame

from kathdesk.project.library import sample_project
from kathdesk.project.records import Status
from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.desk import Desk
from kathdesk.ui.file_menu import open_project
from kathdesk.ui.keys import shown_key
from kathdesk.ui.language import tr
from kathdesk.ui.projects import is_sample
from kathdesk.ui.widgets import button, label, row
from kathdesk.ui.window import ANNOTATE, Window

_SEEN = "tour seen"


class _Step(NamedTuple):
    text: str
    # The step is done when this changes.
    watched: Callable[[Desk], object]


def _steps() -> list[_Step]:
    return [
        _Step(
            tr("Dashed arcs are a machine's, and amber marks its doubts. Press Tab, or click any word."),
            lambda desk: desk.selected,
        ),
        _Step(
            tr("The word's alternatives are on the right. Press 1 to take the first, or click a relation."),
            lambda desk: desk.work and desk.work.draft,
        ),
        _Step(
            tr("Now change a head: click a word, then click the word that it should depend on."),
            lambda desk: desk.work and desk.work.sentence.heads,
        ),
        _Step(
            tr("Every edit is saved at once, and {key} takes it back, even after a restart. Try it.").format(
                key=shown_key("Ctrl+Z")
            ),
            lambda desk: desk.work and desk.work.draft,
        ),
        _Step(
            tr("When the tree is right, press Enter to confirm it and go on."),
            lambda desk: list(desk.project.statuses(desk.person).values()).count(Status.CONFIRMED),
        ),
        _Step(
            tr("That is the whole job. The File menu opens your own text and exports it; F1 lists the keys."),
            lambda desk: None,
        ),
    ]


class Tour(QFrame):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._desk = window, window.desk
        self._steps, self._at = _steps(), 0
        self._before: object = None
        self.setProperty("role", "notice")
        self.count, self.text = label(role="heading"), label(wrap=True)
        self._next = button(tr("Next"), self._advance, "quiet")
        line = row(self.count, self.text, self._next, button(tr("End the tour"), self._end), spacing=12)
        line.setStretch(1, 1)
        line.setContentsMargins(14, 5, 14, 5)
        self.setLayout(line)
        self.hide()
        self._desk.selection_changed.connect(self._check)
        self._desk.saved.connect(self._check)
        self._desk.project_changed.connect(self._follow_project)
        window.page_changed.connect(self._follow_project)

    def begin(self) -> None:
        self._window.preferences.remember(_SEEN, "")
        self._at = 0
        open_project(self._window, sample_project())

    def _follow_project(self) -> None:
        wanted = not self._window.preferences.text(_SEEN) and is_sample(self._desk.project)
        self.setVisible(wanted and self._window.page_name == ANNOTATE)
        self._show_step()

    def _check(self) -> None:
        if self.isVisible() and self._steps[self._at].watched(self._desk) != self._before:
            self._advance()

    def _advance(self) -> None:
        self._at += 1
        self._show_step()

    def _show_step(self) -> None:
        step, is_last = self._steps[self._at], self._at == len(self._steps) - 1
        self.count.setText(f"{self._at + 1} / {len(self._steps)}")
        self.text.setText(step.text)
        self._next.setVisible(not is_last)
        self._before = step.watched(self._desk) if not self.isHidden() else None
        if is_last:
            self._window.preferences.remember(_SEEN, "yes")

    def _end(self) -> None:
        self._window.preferences.remember(_SEEN, "yes")
        self.hide()


def install(window: Window) -> None:
    tour = Tour(window)
    window.banners.addWidget(tour)
    window.add_actions([Action(tr("Take the tour"), Menu.HELP, tour.begin)])
