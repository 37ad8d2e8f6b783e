"""A person at the real window: keys and clicks go in as Qt events, and each one is counted."""

import time

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kathdesk.project.importing import import_sources
from kathdesk.project.store import Project
from kathdesk.treebank.source import Document, Source
from kathdesk.ui.annotate.alternative_list import ROW
from kathdesk.ui.annotate.page import annotate_page
from kathdesk.ui.application import open_window

LEFT = Qt.MouseButton.LeftButton


def make_project(path, sentences):
    with Project(path, create=True) as project:
        import_sources(project, [Source(path.stem, (Document(path.stem, tuple(sentences)),))])
    return path


class Driver:
    def __init__(self, file=None, *, with_parser=False):
        self.window = open_window(file, with_parser=with_parser)
        self.window.resize(1366, 768)
        self.window.activateWindow()
        QTest.qWaitForWindowActive(self.window)
        self.desk, self.page = self.window.desk, annotate_page(self.window)
        self.editor, self.panel = self.page.editor, self.page.word_panel
        self.actions = 0
        self.wait(lambda: with_parser or self.is_idle())

    def close(self):
        if self.window.isVisible():
            self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    # Looking

    @property
    def sentence(self):
        return self.desk.work.sentence

    @property
    def message(self):
        return self.window.notice.message.text() if self.window.notice.isVisible() else ""

    def labels(self, word):
        token = self.sentence.word(word)
        return token.upos, self.sentence.heads[word - 1], token.deprel

    def is_idle(self):
        return not self.desk.tasks.running

    def wait(self, condition, seconds=120):
        deadline = time.monotonic() + seconds
        QApplication.processEvents()
        while not condition():
            assert time.monotonic() < deadline, f"Waited in vain. The window says: {self.message}"
            time.sleep(0.002)
            QApplication.processEvents()

    def wait_for_advice(self):
        self.wait(lambda: self.desk.advice and self.sentence.is_labelled)

    # The keyboard

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(self._focused(), combination.key(), combination.keyboardModifiers())
            self.actions += 1

    def press_greek(self, letter, modifiers=Qt.KeyboardModifier.NoModifier):
        QApplication.sendEvent(
            self._focused(), QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), modifiers, letter)
        )

    def type(self, text):
        QTest.keyClicks(self._focused(), text)
        self.actions += len(text)

    def command(self, title):
        """Through the palette."""
        self.press("Ctrl+K")
        self.type(title)
        self.press("Return")

    def _focused(self):
        return self.window.focusWidget()

    # The mouse

    def click(self, word, part="form"):
        self._click(self.editor.viewport(), self.spot(word, part))

    def drag(self, word, to):
        QTest.mousePress(self.editor.viewport(), LEFT, pos=self.spot(word))
        target = self.spot(to)
        QTest.mouseMove(self.editor.viewport(), target)
        QTest.mouseRelease(self.editor.viewport(), LEFT, pos=target)
        self.actions += 2

    def pick(self, field, label):
        picker = self.panel.pickers[field]
        spot = picker.boxes[label].center().toPoint()
        if not picker.visibleRegion().contains(spot):
            self.panel.ensureWidgetVisible(picker)
            self.actions += 1
        self._click(picker, spot)

    def pick_alternative(self, rank):
        self._click(self.panel.alternatives, QPoint(40, rank * ROW + ROW // 2))

    def spot(self, word, part="form"):
        """Where a part of a word is. Scrolling to it counts as an action."""
        if part == "label":
            box = next(arc.label for arc in self.editor.placed.arcs if arc.face.word == word)
        else:
            box = getattr(self.editor.placed.words[word - 1], part)
        if not self.editor.viewport().rect().contains(self.editor.middle_of(box)):
            self.editor.reveal(word)
            self.actions += 1
        return self.editor.middle_of(box)

    def _click(self, widget, spot):
        QTest.mouseClick(widget, LEFT, pos=spot)
        self.actions += 1
