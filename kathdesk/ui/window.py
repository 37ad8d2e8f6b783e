"""The frame: menus, pages, and the routing of keys to actions. Features add themselves to it."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QLineEdit,
    QMainWindow,
    QMenu,
    QMessageBox,
    QPushButton,
    QStackedWidget,
    QWidget,
)

from kathdesk.errors import UserError
from kathdesk.ui.actions import Action, KeyMode, Menu
from kathdesk.ui.desk import Desk
from kathdesk.ui.keys import Keystroke, latin_key, read_keystroke, shown_key
from kathdesk.ui.language import tr
from kathdesk.ui.preferences import Preferences
from kathdesk.ui.projects import Projects
from kathdesk.ui.status_bar import Notice, StatusBar
from kathdesk.ui.tasks import Task
from kathdesk.ui.widgets import as_caption, button, column, holder, row

ANNOTATE = "annotate"
_LAPTOP_WIDTH = 1440


class Window(QMainWindow):
    page_changed = Signal(str)
    closing = Signal()

    def __init__(self, desk: Desk, projects: Projects, preferences: Preferences) -> None:
        super().__init__()
        self.desk, self.projects, self.preferences = desk, projects, preferences
        self.table: list[Action] = []
        self.page_name = ""
        self.mode: KeyMode | None = None
        # False where some thread would not stop, so that the process cannot end in the ordinary way.
        self.closed_cleanly = True
        self._factories: dict[str, Callable[[], QWidget]] = {}
        self._pages: dict[str, QWidget] = {}
        self._tabs: dict[str, QPushButton] = {}
        self._stack = QStackedWidget()
        self._stack.setObjectName("pages")
        self.notice, self.status = Notice(desk), StatusBar(desk)
        # Bars that a feature shows above every page.
        self.banners = column(spacing=0)
        frame = column(self.banners, self._stack, self.notice, spacing=0)
        frame.setStretch(1, 1)
        self.body = holder(frame)
        self.setCentralWidget(self.body)
        self.setStatusBar(self.status)
        self._tab_row = row(spacing=2)
        # What stands at the right of the menus, after the pages' tabs.
        self.menu_corner = row(self._tab_row, spacing=14)
        self.menus = {kind: self._add_menu(kind) for kind in Menu}
        self._corner_holder = holder(self.menu_corner)
        # A native menu bar has no corner for the tabs.
        self.menuBar().setNativeMenuBar(False)
        self.menuBar().setCornerWidget(self._corner_holder)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        for changed in (desk.work_changed, desk.selection_changed, application.focusChanged):
            changed.connect(self.show_hints)
        desk.project_changed.connect(self._show_title)
        self.resize(1366, 768)
        if not self.restoreGeometry(QByteArray.fromBase64(preferences.text("geometry").encode())):
            room = self.screen().availableSize()
            if room.height() < room.width() <= _LAPTOP_WIDTH:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    # What features call

    def add_actions(self, actions: Iterable[Action]) -> None:
        self.table.extend(actions)

    def add_page(self, name: str, title: str, factory: Callable[[], QWidget], *, tab: bool = True) -> None:
        """A page fills the window. It is built when first shown, and it or its focus proxy gets the keys."""
        self._factories[name] = factory
        if tab:
            show = partial(self.show_page, name)
            self._tabs[name] = button(title, show, "quiet")
            self._tabs[name].setCheckable(True)
            self._tab_row.addWidget(self._tabs[name])
            go_to = tr("Go to {page}").format(page=title)
            self.add_actions([Action(go_to, Menu.VIEW, show, (f"Ctrl+{len(self._tabs)}",), group=0)])

    def page(self, name: str) -> QWidget:
        if name not in self._pages:
            self._pages[name] = self._factories[name]()
            self._stack.addWidget(self._pages[name])
        return self._pages[name]

    def show_page(self, name: str) -> QWidget:
        self.end_mode()
        page = self.page(name)
        self.page_name = name
        self._stack.setCurrentWidget(page)
        for tab_name, tab in self._tabs.items():
            tab.setChecked(tab_name == name)
        page.setFocus()
        self.show_hints()
        self.page_changed.emit(name)
        return page

    def show_sentence(self, key: str, word: int = 0) -> None:
        self.show_page(ANNOTATE)
        self.desk.open(key, word)

    def take_keys_from(self, widget: QWidget) -> None:
        """While this widget has the focus, plain keys and Tab run actions. Elsewhere only commands do."""
        widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        widget.installEventFilter(self)

    def begin_mode(self, mode: KeyMode) -> None:
        self.end_mode()
        self.mode = mode
        self.show_hints()

    def end_mode(self) -> None:
        mode, self.mode = self.mode, None
        if mode:
            mode.ended()
            self.show_hints()

    def fit_corner(self) -> None:
        """The menu bar does not notice when its corner's contents change size."""
        self._corner_holder.adjustSize()
        self.menuBar().setCornerWidget(self._corner_holder)

    def applies(self, action: Action) -> bool:
        return action.page in ("", self.page_name) and action.enabled()

    def perform(self, run: Callable[[], object]) -> None:
        """Run something for the user, and tell them if it fails for a cause that they can mend."""
        try:
            run()
        except (UserError, OSError) as error:
            self.desk.complain(error)
        except Exception:
            # If it left a key handler, Qt would take the key as unused, and deliver it again.
            sys.excepthook(*sys.exc_info())

    def show_hints(self) -> None:
        hinted = [action for action in self.table if action.hint and self.applies(action)]
        if isinstance(self.focusWidget(), QLineEdit):
            # Plain keys are being typed, and run no action.
            hinted = [action for action in hinted if action.listed and action.keys[0].startswith("Ctrl+")]
        hints = [f"{shown_key(a.keys[0])} {a.hint}" if a.listed else a.hint for a in hinted]
        self.status.keys.setText(self.mode.hint if self.mode else "  ·  ".join(hints))

    # Keys

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._route(event, plain_too=True)
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """What the focused widget had no use for."""
        focused = self.focusWidget()
        if focused and latin_key(event) != event.key() and read_keystroke(event).is_command:
            # Ctrl+ψ in a text field is Ctrl+C. If the field has no use for that either, it comes back here.
            QApplication.sendEvent(focused, QKeyEvent(event.type(), latin_key(event), event.modifiers()))
        elif not self._route(event, plain_too=False) and event.key() == Qt.Key.Key_Escape:
            self.show_page(self.page_name if self.page_name in self._tabs else ANNOTATE)

    def _route(self, event: QKeyEvent, *, plain_too: bool) -> bool:
        stroke = read_keystroke(event)
        if not stroke.name or not (plain_too or stroke.is_command):
            return False
        if self.mode and not stroke.is_command:
            self.perform(self.end_mode if stroke.name == "Esc" else partial(self.mode.press, stroke))
            return True
        return self.run_key(stroke)

    def run_key(self, stroke: Keystroke) -> bool:
        matching = [action for action in self.table if stroke.name in action.keys and self.applies(action)]
        if matching:
            # A page's own meaning for a key comes before the general one.
            action = max(matching, key=lambda action: bool(action.page))
            if action.repeats or not stroke.is_repeat:
                self._run(action)
        return bool(matching)

    def _run(self, action: Action) -> None:
        self.end_mode()
        self.perform(action.run)

    # The frame

    def _add_menu(self, kind: Menu) -> QMenu:
        menu = self.menuBar().addMenu(kind.title)
        menu.aboutToShow.connect(partial(self._fill_menu, menu, kind))
        return menu

    def _fill_menu(self, menu: QMenu, kind: Menu) -> None:
        menu.clear()
        here = [a for a in self.table if a.menu == kind and a.listed and a.page in ("", self.page_name)]
        here = here or [action for action in self.table if action.menu == kind and action.listed]
        for _, group in groupby(sorted(here, key=lambda a: a.group), lambda a: a.group):
            menu.addSeparator()
            for action in group:
                # The key is only shown: Qt's own shortcuts do not fire under a Greek layout.
                key = f"\t{shown_key(action.keys[0])}" if action.keys else ""
                item = QAction(as_caption(action.title) + key, menu)
                item.setEnabled(self.applies(action))
                item.triggered.connect(lambda checked=False, action=action: self._run(action))
                menu.addAction(item)

    def _show_title(self) -> None:
        self.setWindowTitle(f"{self.desk.project.path.stem} — kathdesk")

    def _ask_before_closing(self, task: Task) -> None:
        box = QMessageBox(QMessageBox.Icon.Question, "kathdesk", task.question, parent=self)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setDefaultButton(box.addButton(tr("Let it finish"), QMessageBox.ButtonRole.RejectRole))
        stop = box.addButton(tr("Stop it and quit"), QMessageBox.ButtonRole.DestructiveRole)
        stop.clicked.connect(task.cancel)
        stop.clicked.connect(self.close, Qt.ConnectionType.QueuedConnection)
        box.open()

    def closeEvent(self, event: QCloseEvent) -> None:
        if costly := [t for t in self.desk.tasks.running if t.question and not t.stopping.is_set()]:
            event.ignore()
            self._ask_before_closing(costly[0])
            return
        self.closing.emit()
        self.preferences.remember("geometry", bytes(self.saveGeometry().toBase64().data()).decode())
        self.hide()
        self.closed_cleanly = self.desk.close()
        self.projects.release()
        event.accept()
