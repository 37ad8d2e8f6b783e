"""Who is working. The name is asked once, in a bar that does not stand in the way."""

from pathlib import Path

from PySide6.QtWidgets import QFrame, QLineEdit

from kathdesk.errors import UserError
from kathdesk.project.work import check_person_name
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
        self.box.returnPressed.connect(self._adopt)
        question = label(tr("Under what name should your work be recorded?"))
        line = row(
            question, self.box, button(tr("Use this name"), self._adopt, "primary"), STRETCH, spacing=10
        )
        line.setContentsMargins(14, 5, 14, 5)
        self.setLayout(line)
        self.button = button("", self.ask, "quiet")
        self.button.setToolTip(tr("Work under another name"))
        self._desk.project_changed.connect(self._follow_project)
        self._desk.saved.connect(self._settle)

    def ask(self) -> None:
        self.show()
        self.box.setFocus()
        self.box.selectAll()

    def _follow_project(self) -> None:
        self.button.setText(as_caption(self._desk.person))
        self.box.setText(self._desk.person)
        # The sample is for practice, and has the tour in this place.
        self.setVisible(not self._window.preferences.text("person") and not is_sample(self._desk.project))

    def _adopt(self) -> None:
        desk = self._desk
        try:
            name = check_person_name(self.box.text())
            if desk.project.layers().get(name) is False:
                raise UserError(
                    tr("“{name}” is the name of a machine's layer here. Choose another.").format(name=name)
                )
        except UserError as error:
            desk.complain(error)
            return
        self._window.preferences.remember("person", name)
        self.hide()
        self._window.show_page(self._window.page_name)
        if name != desk.person:
            earlier = desk.person if desk.project.statuses(desk.person) else ""
            desk.switch_to(desk.project, name)
            if earlier:
                desk.say(
                    tr("The work done as “{name}” stays in the project under that name.").format(name=earlier)
                )

    def _settle(self) -> None:
        """Once real work is saved under a name, it must not change by itself."""
        if not self._window.preferences.text("person") and not is_sample(self._desk.project):
            self._window.preferences.remember("person", self._desk.person)


def install(window: Window) -> None:
    bar = NameBar(window)
    window.banners.addWidget(bar)
    window.menu_corner.addWidget(bar.button)
    window.add_actions([Action(tr("Work under another name…"), Menu.TEAM, bar.ask, group=9)])
