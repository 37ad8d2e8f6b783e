"""The models on this workstation, and what can be done with each."""

from itertools import count

from PySide6.QtCore import QItemSelectionModel, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QLineEdit, QWidget

from kathdesk.parser.loading import display_name
from kathdesk.parser.settings import SCRATCH
from kathdesk.treebank.csv_table import Row
from kathdesk.ui.importing.folders import ask_for_folder
from kathdesk.ui.language import tr
from kathdesk.ui.models.choice import ModelChoice
from kathdesk.ui.tables import Table
from kathdesk.ui.widgets import STRETCH, as_tooltip, button, column, label, row
from kathdesk.ui.window import Window
from kathdesk.workflows.retraining_models import ListedModel, copy_model, models_folder


class ModelList(QWidget):
    comparison_asked = Signal(list)

    def __init__(self, window: Window, choice: ModelChoice) -> None:
        super().__init__()
        self._window, self._choice = window, choice
        self._listed: list[ListedModel] = []
        self.table = Table(tr("Models"))
        self.table.setFixedHeight(150)
        self.use = button(tr("Use"), lambda: choice.use(self._chosen[0]))
        self.compare = button(tr("Compare"), self._compare)
        self.compare.setToolTip(as_tooltip(tr("Score the selected models beside the one in use")))
        self.save = button(tr("Save a copy…"), lambda: self.ask_to_save(self._chosen[0]))
        self.back = button(tr("Go back to the previous model"), choice.go_back)
        self.hub_id = QLineEdit(placeholderText=tr("Hub id, then Enter"))
        self.hub_id.setAccessibleName(tr("A model's id on the Hugging Face Hub"))
        self.hub_id.setFixedWidth(170)
        add = button(tr("From a folder…"), self.ask_for_folder)
        runs = button(tr("Open the models' folder"), _open_models_folder, "quiet")
        head = row(label(tr("Models"), "title"), STRETCH, self.back, runs)
        foot = row(self.use, self.compare, self.save, STRETCH, add, self.hub_id)
        self.setLayout(column(head, self.table, foot, spacing=8))
        self.table.selectionModel().selectionChanged.connect(self._enable)
        self.table.activated.connect(self.use.click)
        self.hub_id.returnPressed.connect(self._use_hub_id)
        self._enable()

    def fill(self, listed: list[ListedModel]) -> None:
        """A model that is new to the list becomes the selected one."""
        known = {model.model for model in self._listed or listed}
        new = [model.model for model in listed if model.model not in known]
        chosen = new[:1] or self._chosen or [self._choice.current]
        self._listed = listed
        header = [
            "",
            tr("Model"),
            tr("Started from"),
            tr("Date"),
            tr("Sentences learnt"),
            tr("LAS on its own dev part"),
        ]
        self.table.fill(header, [self._row(model) for model in listed])
        flags = QItemSelectionModel.SelectionFlag.Select | QItemSelectionModel.SelectionFlag.Rows
        for number, model in enumerate(listed):
            if model.model in chosen:
                self.table.selectionModel().select(self.table.content.index(number, 0), flags)
        self._enable()

    def ask_for_folder(self) -> None:
        if folder := ask_for_folder(self._window, tr("Choose a model's folder")):
            self._choice.use(str(folder))

    def ask_to_save(self, model: str | None) -> None:
        name = display_name(model).replace("/", "-")
        parent = ask_for_folder(self._window, tr("Choose where the folder “{name}” goes").format(name=name))
        if parent is None:
            return
        places = (parent / (name if number == 1 else f"{name}-{number}") for number in count(1))
        place, desk = next(place for place in places if not place.exists()), self._window.desk
        desk.tasks.run(
            tr("Saving the model"),
            lambda progress: copy_model(model, place),
            lambda _: desk.say(tr("Saved {path}").format(path=place)),
        )

    @property
    def _chosen(self) -> list[str | None]:
        return [self._listed[number].model for number in self.table.chosen_rows]

    def _row(self, listed: ListedModel) -> Row:
        state = "✓ " + tr("in use") if listed.model == self._choice.current else ""
        if (record := listed.record) is None:
            return [state, listed.name, tr("not downloaded yet"), "", None, None]
        learnt = sum(size[0] for kind, size in record.data.items() if kind != "dev")
        las = record.dev_scores.get("las")
        start = tr("random weights") if record.start == SCRATCH else record.start or tr("not recorded")
        return [state, listed.name, start, record.date, learnt or None, las]

    def _enable(self) -> None:
        chosen, choice = self._chosen, self._choice
        self.use.setEnabled(len(chosen) == 1 and chosen[0] != choice.current)
        self.save.setEnabled(len(chosen) == 1)
        self.back.setVisible(choice.can_go_back)
        self.back.setToolTip(as_tooltip(display_name(choice.previous)))

    def _compare(self) -> None:
        wanted = {self._choice.current, *self._chosen}
        self.comparison_asked.emit([listed.model for listed in self._listed if listed.model in wanted])

    def _use_hub_id(self) -> None:
        if name := self.hub_id.text().strip().removeprefix("https://huggingface.co/").rstrip("/"):
            self._choice.use(name)


def _open_models_folder() -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(models_folder()))
