"""Dealing documents out to people, and the project's rules for blind work."""

from typing import Any

from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox, QWidget

from kathdesk.errors import UserError
from kathdesk.project import blind
from kathdesk.project.assignments import assign
from kathdesk.project.progress import TeamProgress
from kathdesk.project.records import Record
from kathdesk.project.store import setting_change
from kathdesk.project.work import check_person_name
from kathdesk.ui.language import figure, tr
from kathdesk.ui.reading import with_project
from kathdesk.ui.tables import TitledTable
from kathdesk.ui.team.dashboard import show_documents
from kathdesk.ui.widgets import STRETCH, button, column, holder, label, row
from kathdesk.ui.window import Window


class AssignmentsView(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._desk = window.desk
        self.documents = TitledTable(window, tr("DOCUMENTS"), "assignments.csv")
        self.people, self.leads = _names_box(tr("People")), _names_box(tr("Leads"))
        self.twice, self.unaided = (
            _percent(tr("Share done twice")),
            _percent(tr("Share without pre-annotation")),
        )
        self.hidden = QCheckBox(tr("Hide others' work until a person has confirmed"))
        self.unaided_test = QCheckBox(tr("No pre-annotation in the test split"))
        self.assign = button(tr("Assign"), lambda: window.perform(self._assign), "primary")
        self.save = button(tr("Save these rules"), lambda: window.perform(self._save_rules))
        self.unsaved = label(role="doubt")
        form = column(
            label(tr("ASSIGN"), "heading"),
            label(
                tr("The selected documents, or all that nobody has yet, are dealt out evenly to:"), wrap=True
            ),
            self.people,
            row(label(tr("Share done twice")), STRETCH, self.twice),
            row(self.assign, button(tr("Take back"), lambda: window.perform(self._take_back)), STRETCH),
            label(),
            label(tr("BLIND WORK"), "heading"),
            self.hidden,
            self.unaided_test,
            row(label(tr("Share without pre-annotation")), STRETCH, self.unaided),
            label(
                tr("Those sentences start from bare words, which measures the parser's pull on people."),
                "muted",
                wrap=True,
            ),
            label(tr("Leads see everything, and only they rule:")),
            self.leads,
            row(self.save, self.unsaved, STRETCH),
            STRETCH,
            spacing=8,
        )
        side = holder(form)
        side.setFixedWidth(400)
        self.setLayout(row(self.documents, side, spacing=24))
        self._rules: dict[str, Any] = {}
        self._desk.project_changed.connect(self._show_rules)
        self._show_rules()
        for changed in (
            self.hidden.toggled,
            self.unaided_test.toggled,
            self.unaided.valueChanged,
            self.leads.textChanged,
        ):
            changed.connect(self._show_unsaved)

    def show_progress(self, found: TeamProgress) -> None:
        show_documents(self.documents, found)
        if not self.people.isModified():
            self.people.setText(", ".join(found.people))

    def _show_rules(self) -> None:
        """Only when they have changed, so that what is being typed stays."""
        rules = {name: blind.rule(self._desk.project, name) for name in blind.DEFAULTS}
        if rules != self._rules:
            self._rules = rules
            self.leads.setText(", ".join(rules[blind.LEADS]))
            self.hidden.setChecked(rules[blind.BLIND])
            self.unaided_test.setChecked(rules[blind.UNAIDED_TEST])
            self.unaided.setValue(round(100 * rules[blind.UNAIDED_SHARE]))
        self._show_unsaved()

    def _show_unsaved(self) -> None:
        self.unsaved.setText(tr("Not saved yet") if self._changed_rules() else "")

    def _changed_rules(self) -> dict[str, Any]:
        rules = {
            blind.BLIND: self.hidden.isChecked(),
            blind.UNAIDED_TEST: self.unaided_test.isChecked(),
            blind.UNAIDED_SHARE: self.unaided.value() / 100,
            blind.LEADS: _typed_names(self.leads),
        }
        return {name: value for name, value in rules.items() if value != self._rules[name]}

    def _selected(self) -> list[str]:
        table = self.documents.table
        return [str(table.content.rows[number][0]) for number in table.chosen_rows]

    def _assign(self) -> None:
        free = [str(name) for name, people, *_ in self.documents.table.content.rows if not people]
        if not (people := list(map(check_person_name, _typed_names(self.people)))):
            raise UserError(tr("Type the people's names, with commas between them."))
        self._deal(self._selected() or free, people, self.twice.value() / 100)

    def _take_back(self) -> None:
        self._deal(self._selected(), [], 0)

    def _deal(self, documents: list[str], people: list[str], share: float) -> None:
        desk, person, step = self._desk, self._desk.person, tr("assignment of documents")
        if not documents:
            raise UserError(tr("Select some documents first."))

        def done(records: list[Record]) -> None:
            desk.follow(records, desk.work.key if desk.work else None)
            said = tr("Documents dealt out: {count}.") if people else tr("Documents taken back: {count}.")
            desk.say(said.format(count=figure(len(documents))))

        desk.check_free()
        with_project(
            desk,
            tr("Assigning"),
            lambda project, _: assign(project, documents, people, share, person, step),
            done,
            exclusive=True,
        )

    def _save_rules(self) -> None:
        for name in _typed_names(self.leads):
            check_person_name(name)
        changed = [setting_change(name, value) for name, value in self._changed_rules().items()]
        if self._desk.commit(changed, tr("rules for blind work")):
            self._desk.say(tr("The rules are saved. Other copies get them at the next merge."))


def _typed_names(box: QLineEdit) -> list[str]:
    return [" ".join(name.split()) for name in box.text().split(",") if name.strip()]


def _names_box(name: str) -> QLineEdit:
    box = QLineEdit(placeholderText=tr("Names, with commas between them"))
    box.setAccessibleName(name)
    return box


def _percent(name: str) -> QSpinBox:
    box = QSpinBox(maximum=100, singleStep=5, suffix=" %")
    box.setAccessibleName(name)
    return box
