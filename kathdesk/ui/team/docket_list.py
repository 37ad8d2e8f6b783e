"""The sentences that wait for a ruling, and the choice of layers to compare."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QStringListModel, Qt
from PySide6.QtWidgets import QCheckBox, QListView, QWidget

from kathdesk.project.blind import LEADS
from kathdesk.project.library import IS_SAMPLE
from kathdesk.project.records import PARSER
from kathdesk.project.store import setting_change
from kathdesk.ui.desk import Desk
from kathdesk.ui.language import tr
from kathdesk.ui.team.docket import Docket
from kathdesk.ui.theme import greek_font
from kathdesk.ui.widgets import as_caption, button, column, holder, label


class DocketList(QWidget):
    def __init__(self, desk: Desk, docket: Docket, show_patterns: Callable[[], object]) -> None:
        super().__init__()
        self._desk, self._docket = desk, docket
        self._keys: list[str] = []
        self.machines: dict[str, QCheckBox] = {}
        self._boxes = column(spacing=3)
        self._model = QStringListModel(self)
        self.rows = QListView(uniformItemSizes=True, focusPolicy=Qt.FocusPolicy.NoFocus, font=greek_font(15))
        self.rows.setAccessibleName(tr("Disputed sentences"))
        self.rows.setStyleSheet(
            "QListView { background: palette(window); } QListView::item { padding: 3px 6px; }"
        )
        self.rows.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.rows.setModel(self._model)
        self.rows.pressed.connect(self._open)
        self.count, self._why_hidden = label(role="muted"), label(role="doubt", wrap=True)
        self.lead_button = button(tr("I am the lead: show them"), self._become_lead)
        self._blind = holder(column(self._why_hidden, self.lead_button))
        self._blind.hide()
        top = column(label(tr("MACHINE LAYERS TO COMPARE"), "heading"), self._boxes, margin=10, spacing=4)
        foot = column(self._blind, self.count, button(tr("Patterns…"), show_patterns), margin=10)
        self.setLayout(column(top, self.rows, foot, spacing=0))
        self.setMinimumWidth(190)
        docket.listed.connect(self._fill)
        docket.changed.connect(self._mark_open)

    def _fill(self) -> None:
        listing = self._docket.listing
        self._keys = list(listing.texts)
        self._model.setStringList([self._line(key) for key in self._keys])
        for box in self.machines.values():
            box.hide()
            box.deleteLater()
        self.machines = {}
        is_sample = self._desk.project.setting(IS_SAMPLE)
        for layer, is_compared in listing.machines.items():
            named = (
                tr("{layer} (model-labelled)").format(layer=layer) if is_sample and layer != PARSER else layer
            )
            box = self.machines[layer] = QCheckBox(as_caption(named[:32]), checked=is_compared)
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.clicked.connect(self._choose)
            self._boxes.addWidget(box)
        hidden = tr("Hidden until you have confirmed them yourself: {count}.")
        self._why_hidden.setText(hidden.format(count=f"{listing.hidden:,}"))
        self._blind.setVisible(listing.hidden > 0)
        self._mark_open()

    def _line(self, key: str) -> str:
        return f"{'✓' if key in self._docket.ruled else '○'}  {self._docket.listing.texts[key]}"

    def _mark_open(self) -> None:
        key = self._desk.work.key if self._desk.work else ""
        index = self._model.index(self._keys.index(key)) if key in self._keys else QModelIndex()
        if index.isValid():
            self._model.setData(index, self._line(key))
        self.rows.setCurrentIndex(index)
        done = len(self._docket.ruled.intersection(self._keys))
        self.count.setText(
            tr("{done} of {total} ruled").format(done=f"{done:,}", total=f"{len(self._keys):,}")
        )

    def _open(self, index: QModelIndex) -> None:
        self._desk.open(self._keys[index.row()])

    def _choose(self) -> None:
        self._docket.compare_with([layer for layer, box in self.machines.items() if box.isChecked()])

    def _become_lead(self) -> None:
        leads = sorted({*self._desk.project.setting(LEADS, []), self._desk.person})
        self._desk.commit([setting_change(LEADS, leads)], tr("naming a lead"))
