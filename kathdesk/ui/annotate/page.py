"""The list, the tree and the word panel, side by side."""

from PySide6.QtCore import QByteArray, Qt, Signal
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from kathdesk.ui.annotate.drawer import Drawer
from kathdesk.ui.annotate.heading import Heading
from kathdesk.ui.annotate.sentence_list import SentenceList
from kathdesk.ui.annotate.tree_editor import TreeEditor
from kathdesk.ui.annotate.word_panel import WordPanel
from kathdesk.ui.widgets import column, holder
from kathdesk.ui.window import ANNOTATE, Window


class AnnotatePage(QSplitter):
    layout_changed = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.sentences = SentenceList(window.desk)
        self.heading = Heading(window)
        self.editor = TreeEditor(window)
        self.word_panel = WordPanel(window, self.editor)
        self.drawer = Drawer()
        self._layouts = QStackedWidget()
        self.show_layout(self.editor)
        paper = column(self.heading, self._layouts, spacing=0)
        paper.setStretch(1, 1)
        middle = column(holder(paper, "paper"), self.drawer, spacing=0)
        middle.setStretch(0, 1)
        for part in (self.sentences, holder(middle), self.word_panel):
            self.addWidget(part)
        self.setHandleWidth(1)
        self.setCollapsible(1, False)
        self.setStretchFactor(1, 1)
        self.setSizes([224, 830, 312])
        preferences = window.preferences
        self.restoreState(QByteArray.fromBase64(preferences.text("columns").encode()))
        self.editor.zoom = float(preferences.text("zoom", "1"))
        self.editor.zoomed.connect(lambda zoom: preferences.remember("zoom", str(zoom)))
        window.closing.connect(
            lambda: preferences.remember("columns", bytes(self.saveState().toBase64().data()).decode())
        )
        self.sentences.chosen.connect(self.setFocus)
        self.drawer.shut.connect(self.setFocus)

    def show_layout(self, layout: QWidget) -> None:
        """Put another view of the sentence, or the editor again, in the middle."""
        if self._layouts.indexOf(layout) < 0:
            self._layouts.addWidget(layout)
        self._layouts.setCurrentWidget(layout)
        self.layout_shown = layout
        self.setFocusProxy(layout)
        layout.setFocus()
        self.layout_changed.emit()


def annotate_page(window: Window) -> AnnotatePage:
    page = window.page(ANNOTATE)
    assert isinstance(page, AnnotatePage)
    return page
