"""The team's notes on the open sentence, and the comments that its file will carry."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit

from kathdesk.project.notes import Note, notes_on, removal
from kathdesk.treebank.draft import Draft
from kathdesk.treebank.structure.fields import free_comments, set_comments
from kathdesk.ui.editing.list_keys import ListKeys
from kathdesk.ui.editing.panels import Listing, Panel
from kathdesk.ui.editing.wording import local_time
from kathdesk.ui.language import tr
from kathdesk.ui.theme import colours
from kathdesk.ui.typing_in import Pending, has_left
from kathdesk.ui.widgets import ElidedLabel, button, column, label, row
from kathdesk.ui.window import Window


class CommentsBox(QPlainTextEdit):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._desk = window.desk
        self._pending = Pending(window, self)
        self._pending.overtaken.connect(self._save)
        self.setAccessibleName(tr("Comments"))
        self.setPlaceholderText(tr("One a line, like: source = page 14"))
        self.setTabChangesFocus(True)
        self.modificationChanged.connect(self._begin)

    def show_comments(self) -> None:
        work = self._desk.work
        text = "\n".join(free_comments(work.sentence)) if work else ""
        if not self._pending.is_open and text != self.toPlainText():
            self.blockSignals(True)
            self.setPlainText(text)
            self.blockSignals(False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if has_left(event):
            self._save()

    def _begin(self, is_modified: bool) -> None:
        if is_modified and not self._pending.is_open:
            self._pending.begin(self._apply)

    def _save(self) -> None:
        if self._pending.is_open:
            self._pending.finish(self.toPlainText())
            self._pending.drop()
            self.document().setModified(False)
            self.show_comments()

    def _apply(self, typed: str) -> None:
        if work := self._desk.work:
            draft = Draft(set_comments(work.sentence, typed), work.draft.decided, work.draft.guessed)
            self._desk.revise(draft, tr("comments"))


class NotesPanel(Panel):
    def __init__(self, window: Window, add_note: Callable[[], object]) -> None:
        super().__init__()
        self._desk = window.desk
        self._notes: list[Note] = []
        self.listing, self.comments = Listing(tr("Notes"), 3, 1), CommentsBox(window)
        self.listing.itemSelectionChanged.connect(self._go)
        self._hidden, self._remove = ElidedLabel("muted"), button(tr("Remove"), self._take_away, "quiet")
        foot = row(button(tr("Add a note (N)"), add_note, "quiet"), self._hidden, self._remove, margin=2)
        comments = column(label(tr("COMMENTS IN THE FILE  (C)"), "heading"), self.comments, spacing=3)
        comments.setContentsMargins(4, 0, 6, 6)
        layout = row(column(self.listing, foot, spacing=0), comments)
        layout.setStretch(0, 2)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.listing)
        ListKeys(window, self.listing)
        self.follow(self._desk.work_changed)

    def refresh(self) -> None:
        desk, work = self._desk, self._desk.work
        self._notes, hidden = (
            notes_on(desk.project, work.key, work.sentence, desk.person) if work else ([], 0)
        )
        self.listing.show_rows(
            (
                (
                    "⚑ " * note.is_flag + (note.form or tr("sentence")),
                    note.text,
                    f"{note.author}, {local_time(note.record.time)}",
                )
                for note in self._notes
            ),
            tr("Press N to leave a note on the selected word, or on the sentence. Notes are not exported."),
        )
        self.listing.tint(2, lambda _: colours().muted)
        told = tr("Notes by others, shown once you confirm: {count}").format(count=hidden)
        self._hidden.setText(told if hidden else "")
        self._remove.setEnabled(self.listing.current_row >= 0)
        self.comments.show_comments()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete:
            self._take_away()
        else:
            event.ignore()

    def _chosen(self) -> Note | None:
        number = self.listing.current_row
        return self._notes[number] if 0 <= number < len(self._notes) else None

    def _go(self) -> None:
        self._remove.setEnabled(bool(self.listing.selectedItems()))
        if self.listing.selectedItems() and (note := self._chosen()):
            self._desk.select(note.word)

    def _take_away(self) -> None:
        if note := self._chosen():
            self._desk.commit([removal(note)], tr("removal of a note"))
            self.refresh()
