"""Panels under the tree. They stay shut until they are wanted, as the tree needs the height."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from kathdesk.ui.widgets import STRETCH, as_caption, button, column, row

_HEIGHT = 190


class Drawer(QWidget):
    shut = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.open_name = ""
        self._factories: dict[str, Callable[[], QWidget]] = {}
        self._panels: dict[str, QWidget] = {}
        self._tabs: dict[str, QPushButton] = {}
        self._tab_row = row(spacing=2)
        # Beside the tabs, for one line that should show while the panels are shut.
        self.summary = row()
        self._stack = QStackedWidget()
        self._stack.setFixedHeight(_HEIGHT)
        self._stack.hide()
        line = row(self._tab_row, self.summary, STRETCH, margin=3)
        line.setStretch(1, 100)
        self.setLayout(column(line, self._stack, spacing=0))

    def add_panel(self, name: str, title: str, factory: Callable[[], QWidget]) -> None:
        """The panel is built when first opened. It should do nothing while it is not visible."""
        self._factories[name] = factory
        self._tabs[name] = button(title, partial(self.toggle, name), "quiet")
        self._tabs[name].setCheckable(True)
        self._tab_row.addWidget(self._tabs[name])

    def set_title(self, name: str, title: str) -> None:
        self._tabs[name].setText(as_caption(title))

    def show_panel(self, name: str) -> QWidget:
        if name not in self._panels:
            self._panels[name] = self._factories[name]()
            self._stack.addWidget(self._panels[name])
        self._stack.setCurrentWidget(self._panels[name])
        self._mark(name)
        return self._panels[name]

    def toggle(self, name: str) -> None:
        if name == self.open_name:
            self.close_panel()
        else:
            self.show_panel(name)

    def close_panel(self) -> None:
        self._mark("")
        self.shut.emit()

    def _mark(self, name: str) -> None:
        self.open_name = name
        self._stack.setVisible(bool(name))
        for tab_name, tab in self._tabs.items():
            tab.setChecked(tab_name == name)
