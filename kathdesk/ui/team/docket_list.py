"""The sentences that wait for a ruling, and the choice of layers to compare."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt
from PySide6.QtWidgets import QCheckBox, QListView, QWidget

from kathdesk.project.adjudication import Standing
from kathdesk.project.blind import LEADS, rule
from kathdesk.project.library import IS_SAMPLE
from kathdesk.project.records import PARSER
from kathdesk.project.rulings.listing import Listing
from kathdesk.project.store import setting_change
from kathdesk.ui.desk import Desk
from kathdesk.ui.language import figure, tr
from kathdesk.ui.queue import Index
from kathdesk.ui.team.dashboard import standing_name
from kathdesk.ui.team.docket import Docket
from kathdesk.ui.theme import greek_font
from kathdesk.ui.widgets import as_caption, as_tooltip, button, column, holder, label

_MARKS = {Standing.FLAGGED: "⚑", Standing.REOPENED: "↻"}


class _Rows(QAbstractListModel):
    def __init__(self, desk: Desk, docket: Docket) -> None:
        super().__init__()
        self._desk, self._docket = desk, docket
        self._project, self._listing = desk.project, docket.listing

    def show_listing(self, listing: Listing) -> None:
        self.beginResetModel()
        self._project, self._listing = self._desk.project, listing
        self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self._listing.keys)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        key = self._listing.keys[index.row()]
        standing = Standing.ADJUDICATED if key in self._docket.ruled else self._listing.standings[key]
        if role == Qt.ItemDataRole.ToolTipRole:
            return as_tooltip(standing_name(standing))
        # Another project has been opened, and its list is still being drawn up.
        if role != Qt.ItemDataRole.DisplayRole or self._project is not self._desk.project:
            return None
        mark = "✓" if key in self._docket.ruled else _MARKS.get(standing, "○")
        return f"{mark}  {self._project.entry(key).text[:90]}"


class DocketList(QWidget):
    def __init__(self, desk: Desk, docket: Docket, show_patterns: Callable[[], object]) -> None:
        super().__init__()
        self._desk, self._docket = desk, docket
        self.machines: dict[str, QCheckBox] = {}
        self._boxes = column(spacing=3)
        self._model = _Rows(desk, docket)
        self.rows = QListView(uniformItemSizes=True)
        self.rows.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.rows.setFont(greek_font(15))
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
        self.with_ruled = QCheckBox(tr("List past rulings too"))
        self.with_ruled.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.with_ruled.clicked.connect(docket.list_ruled)
        foot = column(
            self._blind, self.count, self.with_ruled, button(tr("Patterns…"), show_patterns), margin=10
        )
        self.setLayout(column(top, self.rows, foot, spacing=0))
        self.setMinimumWidth(190)
        docket.listed.connect(self._fill)
        docket.changed.connect(self._mark_open)

    def _fill(self) -> None:
        listing = self._docket.listing
        self._model.show_listing(listing)
        for box in self.machines.values():
            box.hide()
            box.deleteLater()
        self.machines = {}
        is_sample = self._desk.project.setting(IS_SAMPLE)
        for layer, is_compared in listing.machines.items():
            named = (
                tr("{layer} (model-labelled)").format(layer=layer) if is_sample and layer != PARSER else layer
            )
            box = self.machines[layer] = QCheckBox(as_caption(named[:32]))
            box.setChecked(is_compared)
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.clicked.connect(self._choose)
            self._boxes.addWidget(box)
        hidden = tr("Hidden until you have confirmed them yourself: {count}.")
        leads = rule(self._desk.project, LEADS)
        named = " " + tr("Leads: {names}.").format(names=", ".join(leads)) if leads else ""
        self._why_hidden.setText(hidden.format(count=figure(listing.hidden)) + named)
        self.lead_button.setVisible(not leads)
        self._blind.setVisible(listing.hidden > 0)
        self._mark_open()

    def _mark_open(self) -> None:
        places = self._docket.listing.places
        place = places.get(self._desk.work.key, -1) if self._desk.work else -1
        self.rows.setCurrentIndex(self._model.index(place))
        self.rows.viewport().update()
        done = len(places.keys() & self._docket.ruled)
        self.count.setText(tr("{done} of {total} ruled").format(done=figure(done), total=figure(len(places))))
        self.count.setVisible(bool(places))

    def _open(self, index: QModelIndex) -> None:
        self._desk.open(self._docket.listing.keys[index.row()])

    def _choose(self) -> None:
        self._docket.compare_with([layer for layer, box in self.machines.items() if box.isChecked()])

    def _become_lead(self) -> None:
        self._desk.commit([setting_change(LEADS, [self._desk.person])], tr("naming a lead"))
