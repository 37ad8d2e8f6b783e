"""The command palette and the help sheet, both made from the table of actions."""

from functools import partial
from html import escape

from PySide6.QtCore import QEvent, QObject, Qt, QUrl
from PySide6.QtGui import QColor, QDesktopServices, QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QHeaderView,
    QLineEdit,
    QTextBrowser,
    QTreeWidget,
    QTreeWidgetItem,
)

from kathdesk.locations import user_folder
from kathdesk.treebank.greek import fold
from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.keys import latin_text, shown_key
from kathdesk.ui.language import tr
from kathdesk.ui.theme import colours
from kathdesk.ui.widgets import column
from kathdesk.ui.window import Window

HELP = "help"
_COLUMNS = (
    (Menu.WORD,),
    (Menu.SENTENCE, Menu.EDIT, Menu.FILE),
    (Menu.VIEW, Menu.PARSER, Menu.TEAM, Menu.HELP),
)


class Palette(QFrame):
    """Over the word panel, so that the tree stays in view."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.setObjectName("palette")
        self._window = window
        self._found: list[Action] = []
        self.box = QLineEdit(placeholderText=tr("What do you want to do?"))
        self.box.setAccessibleName(tr("Command palette"))
        self.rows = QTreeWidget(columnCount=2)
        self.rows.setHeaderHidden(True)
        self.rows.setRootIsDecorated(False)
        self.rows.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.rows.header().setStretchLastSection(False)
        self.rows.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.rows.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.setLayout(column(self.box, self.rows, margin=8))
        self.box.textChanged.connect(self._find)
        self.box.installEventFilter(self)
        self.rows.clicked.connect(self._run)
        self.hide()

    def open(self) -> None:
        area = self._window.body.geometry()
        self.setGeometry(area.right() - 346, area.top() + 4, 342, min(440, area.height() - 8))
        self.box.clear()
        self._find("")
        self.show()
        self.raise_()
        self.box.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.hide()
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
                QApplication.sendEvent(self.rows, event)
                return True
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self._run()
                return True
        return False

    def _find(self, typed: str) -> None:
        # The letters may have been typed under the wrong layout.
        readings = [fold(typed).split(), fold(latin_text(typed)).split()]
        self._found = [
            action
            for action in self._window.table
            if action.listed
            and action.page in ("", self._window.page_name)
            and any(all(word in fold(action.title) for word in words) for words in readings)
        ]
        self._found.sort(key=lambda action: not action.enabled())
        self.rows.clear()
        for action in self._found:
            item = QTreeWidgetItem(
                self.rows, [action.title, shown_key(action.keys[0]) if action.keys else ""]
            )
            if not action.enabled():
                item.setForeground(0, QColor(colours().muted))
        self.rows.setCurrentIndex(self.rows.model().index(0, 0))

    def _run(self) -> None:
        chosen = self.rows.currentIndex().row()
        if chosen >= 0:
            self._window.show_page(self._window.page_name)
            action = self._found[chosen]
            if action.enabled():
                self._window.perform(action.run)
            else:
                self._window.desk.say(
                    tr("That does not apply now. Most commands on words need one selected.")
                )


class HelpSheet(QTextBrowser):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window = window
        self.setAccessibleName(tr("Keys"))
        self.document().setDocumentMargin(20)

    def showEvent(self, event: QShowEvent) -> None:
        legend = tr(
            "Dashed arcs are a machine's guesses and solid ones are yours. Amber marks doubt, and the amber"
            " button under a word is its best alternative. To change a head, click the word and then its"
            " head, or drag. Letter keys work under Greek layouts too. Press Esc to go back."
        )
        columns = "".join(f"<td width='33%'>{''.join(map(self._section, menus))}</td>" for menus in _COLUMNS)
        table = f"<table width='100%'><tr>{columns}</tr></table>"
        self.setHtml(f"<h2>{escape(tr('Keys'))}</h2><p>{escape(legend)}</p>{table}")

    def _section(self, menu: Menu) -> str:
        keyed = (
            action for action in self._window.table if action.menu == menu and action.listed and action.keys
        )
        rows = dict.fromkeys((shown_key(a.keys[0]), a.title) for a in sorted(keyed, key=lambda a: a.group))
        key_cell = f"<td width='100' style='color: {colours().accent}'>"
        cells = "".join(
            f"<tr>{key_cell}{escape(key)}</td><td>{escape(title)}</td></tr>" for key, title in rows
        )
        return f"<h4>{escape(menu.title)}</h4><table>{cells}</table>" if rows else ""


def install(window: Window) -> None:
    def show_log() -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(user_folder()))

    palette = Palette(window)
    window.add_page(HELP, tr("Keys"), partial(HelpSheet, window), tab=False)
    window.add_actions(
        [
            Action(tr("Find a command"), Menu.HELP, palette.open, ("Ctrl+K",)),
            Action(
                tr("Keys and marks"), Menu.HELP, partial(window.show_page, HELP), ("F1",), hint=tr("help")
            ),
            Action(tr("Show the folder with the log"), Menu.HELP, show_log, group=8),
        ]
    )
