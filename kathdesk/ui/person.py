"""Who is working. The name is asked once, in a bar that does not stand in the way."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFrame, QLineEdit

from kathdesk.errors import UserError
from kathdesk.project.work import check_person_name, hand_over
from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.language import tr
from kathdesk.ui.preferences import Preferences
from kathdesk.ui.projects import is_sample
from kathdesk.ui.widgets import STRETCH, as_caption, button, label, row
from kathdesk.ui.window import Window


def remembered_name(preferences: Preferences) -> str:
    """Until the person gives one, the name of their account."""
    return preferences.text("person") or Path.home().name or "annotator"


class NameBar(QFrame):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._desk = window, window.desk
        self.setProperty("role", "notice")
        self.box = QLineEdit(maxLength=60)
        self.box.setAccessibleName(tr("Your name"))
        self.box.setFixedWidth(220)
        adopt = partial(window.perform, self._adopt)
        self.box.returnPressed.connect(adopt)
        question = label(tr("Under what name should your work be recorded?"))
        line = row(question, self.box, button(tr("Use this name"), adopt, "primary"), STRETCH, spacing=10)
        line.setContentsMargins(14, 5, 14, 5)
        self.setLayout(line)
        self.button = button("", self.ask, "quiet")
        self.button.setToolTip(tr("Work under another name"))
        self._desk.project_changed.connect(self._follow_project)
        window.page_changed.connect(self._follow_project)

    def ask(self) -> None:
        self.show()
        self.box.setFocus()
        self.box.selectAll()

    def _follow_project(self) -> None:
        self.button.setText(as_caption(self._desk.person))
        self._window.fit_corner()
        self.box.setText(self._desk.person)
        # The sample is for practice, and has the tour in this place.
        self.setVisible(not self._window.preferences.text("person") and not is_sample(self._desk.project))

    def _adopt(self) -> None:
        desk = self._desk
        desk.check_free()
        name = check_person_name(self.box.text())
        if desk.project.layers().get(name) is False:
            raise UserError(
                tr("“{name}” is the name of a machine's layer here. Choose another.").format(name=name)
            )
        if not self._window.preferences.text("person") and name != desk.person:
            hand_over(desk.project, desk.person, name)
        self._window.preferences.remember("person", name)
        self._window.show_page(self._window.page_name)
        if name != desk.person:
            earlier = desk.person if desk.project.statuses(desk.person) else ""
            key = desk.work.key if desk.work else None
            desk.switch_to(desk.project, name)
            desk.open(key)
            if earlier:
                desk.say(
                    tr("The work done as “{name}” stays in the project under that name.").format(name=earlier)
                )


def install(window: Window) -> None:
    bar = NameBar(window)
    window.banners.addWidget(bar)
    window.menu_corner.addWidget(bar.button)
    window.add_actions([Action(tr("Work under another name…"), Menu.TEAM, bar.ask, group=9)])
