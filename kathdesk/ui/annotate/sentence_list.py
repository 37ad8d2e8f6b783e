"""The queue, with its filters and how far the work has got."""

from PySide6.QtCore import QModelIndex, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QLineEdit,
    QProgressBar,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from kathdesk.project.queue import TO_DO, Order, QueueChoice
from kathdesk.project.records import Status
from kathdesk.ui.annotate.own_text import own_text
from kathdesk.ui.annotate.status_marks import draw_status
from kathdesk.ui.desk import Desk
from kathdesk.ui.language import figure, tr
from kathdesk.ui.queue import Index
from kathdesk.ui.theme import colours, greek_font
from kathdesk.ui.widgets import ElidedLabel, button, column, row


def filters() -> dict[str, QueueChoice]:
    return {
        tr("All"): QueueChoice(),
        tr("To do"): QueueChoice(TO_DO),
        tr("Assigned to me"): QueueChoice(assigned_only=True),
        tr("In progress"): QueueChoice(frozenset({Status.IN_PROGRESS})),
        tr("Confirmed"): QueueChoice(frozenset({Status.CONFIRMED})),
        tr("Flagged"): QueueChoice(frozenset({Status.FLAGGED})),
        tr("Excluded"): QueueChoice(frozenset({Status.EXCLUDED})),
    }


def orders() -> dict[str, Order]:
    return {
        tr("In order"): Order.DOCUMENT,
        tr("Doubtful first"): Order.DOUBTFUL,
        tr("Flagged first"): Order.FLAGGED,
        tr("Invalid first"): Order.INVALID,
    }


class _Row(QStyledItemDelegate):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent)
        self._desk, self._font = desk, greek_font(15)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, area, key = colours(), option.rect, self._desk.queue.keys[index.row()]
        status = self._desk.queue.status(key)
        is_open = self._desk.work is not None and self._desk.work.key == key
        painter.fillRect(area, QColor(theme.accent_wash if is_open else theme.panel))
        draw_status(painter, QPointF(area.left() + 16, area.center().y() + 1), status, theme)
        painter.setFont(self._font)
        painter.setPen(QColor(theme.ink if is_open or status in TO_DO else theme.muted))
        text_area = area.adjusted(30, 0, -4, 0)
        text = painter.fontMetrics().elidedText(
            own_text(self._desk, key)[:90], Qt.TextElideMode.ElideRight, text_area.width()
        )
        painter.drawText(text_area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)


class SentenceList(QWidget):
    # The keyboard should go back to the tree.
    chosen = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._marked = -1
        self.filter, self.order = (
            self._combo(tr("Show"), list(filters())),
            self._combo(tr("Order"), list(orders())),
        )
        self.find_box = QLineEdit(placeholderText=tr("Filter by words or id"), clearButtonEnabled=True)
        self.find_box.setAccessibleName(self.find_box.placeholderText())
        self._typing = QTimer(self, singleShot=True, interval=200)
        self._typing.timeout.connect(self.apply_choice)
        self.find_box.textChanged.connect(lambda: self._typing.start())
        self.find_box.returnPressed.connect(self.chosen)
        # A table lays out only the rows in view; a list view would measure them all.
        self.rows = QTableView(showGrid=False)
        self.rows.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.rows.setAccessibleName(tr("Sentences"))
        self.rows.setStyleSheet("QTableView { background: palette(window); }")
        self.rows.setModel(desk.queue)
        self.rows.setItemDelegate(_Row(desk, self))
        self.rows.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.rows.horizontalHeader().hide()
        self.rows.horizontalHeader().setStretchLastSection(True)
        self.rows.verticalHeader().hide()
        self.rows.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.rows.verticalHeader().setDefaultSectionSize(28)
        self.rows.pressed.connect(self._open)
        self.count, self._bar = ElidedLabel("muted"), QProgressBar()
        self._bar.setAccessibleName(tr("Progress"))
        self._title, self._leave = ElidedLabel(), button(tr("Show all"), self.apply_choice, "quiet")
        top = column(row(self.filter, self.order), self.find_box, row(self._title, self._leave), margin=8)
        self.foot = column(self.count, self._bar, margin=10, spacing=5)
        whole = column(top, self.rows, self.foot, spacing=0)
        whole.setStretch(1, 1)
        self.setLayout(whole)
        self.setMinimumWidth(170)
        desk.queue.modelReset.connect(self._show_choice)
        desk.queue.dataChanged.connect(self._show_count)
        desk.work_changed.connect(self._mark_open)

    def apply_choice(self) -> None:
        choice = list(filters().values())[self.filter.currentIndex()]
        order = list(orders().values())[self.order.currentIndex()]
        wanted = choice._replace(order=order, containing=self.find_box.text())
        if wanted != self._desk.queue.choice or self._desk.queue.title:
            self._desk.choose_queue(wanted)

    def _combo(self, name: str, items: list[str]) -> QComboBox:
        combo = QComboBox(minimumContentsLength=4)
        combo.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        combo.setAccessibleName(name)
        combo.addItems(items)
        combo.activated.connect(self.apply_choice)
        combo.activated.connect(self.chosen)
        return combo

    def _open(self, index: QModelIndex) -> None:
        self._desk.open(self._desk.queue.keys[index.row()])
        self.chosen.emit()

    def _show_choice(self) -> None:
        queue = self._desk.queue
        self.filter.setCurrentIndex(
            list(filters().values()).index(queue.choice._replace(order=Order.DOCUMENT, containing=""))
        )
        self.order.setCurrentIndex(list(orders().values()).index(queue.choice.order))
        if not self.find_box.hasFocus():
            self.find_box.setText(queue.choice.containing)
        self._title.setText(queue.title)
        for widget in (self._title, self._leave):
            widget.setVisible(bool(queue.title))
        self._marked = -1
        self._show_count()
        self._mark_open()

    def _show_count(self) -> None:
        done, total = self._desk.queue.finished, len(self._desk.queue.keys)
        counted = tr("{done} of {total} done").format(done=figure(done), total=figure(total))
        self.count.setText(counted if total else tr("No sentences here. Try another filter."))
        self._bar.setRange(0, max(total, 1))
        self._bar.setValue(done)

    def _mark_open(self) -> None:
        queue, work = self._desk.queue, self._desk.work
        row_number = queue.row_of(work.key) if work else None
        marked = -1 if row_number is None else row_number
        self.rows.update(queue.index(marked))
        if marked != self._marked:
            self.rows.update(queue.index(self._marked))
            # The next sentences stay in view too.
            self.rows.scrollTo(queue.index(min(marked + 3, len(queue.keys) - 1)))
            self.rows.scrollTo(queue.index(marked))
            self._marked = marked
