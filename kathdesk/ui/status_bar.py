"""The bottom of the window: messages, whether work is saved, the parser, progress, and the keys."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QStatusBar

from kathdesk.ui.desk import Desk
from kathdesk.ui.language import figure, tr
from kathdesk.ui.tasks import Task
from kathdesk.ui.widgets import ElidedLabel, as_tooltip, button, holder, label, row, set_role


class Notice(QFrame):
    """The latest message. News fades; a failure stays until it is closed or something is saved."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.message.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        layout = row(self.message, button(tr("Close"), self.hide, "quiet"))
        layout.setContentsMargins(14, 3, 6, 3)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._fade = QTimer(self, singleShot=True)
        self._fade.timeout.connect(self.hide)
        desk.said.connect(self._show_message)
        desk.saved.connect(self._drop_failure)
        self._hint = ""
        desk.hinted.connect(self._show_hint)
        desk.work_changed.connect(self._drop_hint)
        self.hide()

    def _show_message(self, message: str, is_failure: bool) -> None:
        self.message.setText(f"⚠  {message}" if is_failure else message)
        set_role(self, "failure" if is_failure else "notice")
        self._fade.stop()
        if not is_failure:
            self._fade.start(3000 + 70 * len(message))
        self.show()

    def _show_hint(self, hint: str) -> None:
        self._hint = hint
        self._show_message(hint, False)

    def _drop_hint(self) -> None:
        if self.message.text() == self._hint:
            self.hide()

    def _drop_failure(self) -> None:
        if self.property("role") == "failure":
            self.hide()


class StatusBar(QStatusBar):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.setSizeGripEnabled(False)
        self.saved = label("✓ " + tr("Saved"), "done")
        self.parser = label(role="muted")
        self.activity = label(role="muted")
        self.keys = ElidedLabel("muted")
        self.keys.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._bar = QProgressBar()
        self._bar.setFixedWidth(80)
        self._bar.setAccessibleName(tr("Progress"))
        self.stop = button(tr("Cancel"), self._stop, "quiet")
        self._progress = holder(row(self.activity, self._bar, self.stop))
        line = row(self.saved, self.parser, self._progress, self.keys, spacing=14)
        line.setContentsMargins(10, 0, 10, 0)
        self.addWidget(holder(line), 1)
        self.setFixedHeight(self.stop.sizeHint().height() + 6)
        self._tick = QTimer(self, interval=150)
        self._tick.timeout.connect(self._show_progress)
        desk.tasks.changed.connect(self._wake)
        desk.parsing.changed.connect(self._wake)
        desk.project_changed.connect(self._show_saved)
        desk.saved.connect(self._show_saved)
        desk.save_failed.connect(self._show_unsaved)
        self._show_progress()

    def _wake(self) -> None:
        if not self._tick.isActive():
            self._tick.start()

    def _show_saved(self) -> None:
        self.saved.setText("✓ " + tr("Saved"))
        self.saved.setToolTip(
            as_tooltip(tr("Every edit is saved in {path}").format(path=self._desk.project.path))
        )
        set_role(self.saved, "done")

    def _show_unsaved(self) -> None:
        self.saved.setText("⚠ " + tr("Last edit not saved"))
        set_role(self.saved, "error")

    def _shown_task(self) -> Task | None:
        return next(
            (t for t in reversed(self._desk.tasks.running) if t.title and not t.stopping.is_set()), None
        )

    def _show_progress(self) -> None:
        parsing, task = self._desk.parsing, self._shown_task()
        if parser := parsing.parser:
            self.parser.setText(
                tr("Parser: {name}, {device}").format(name=parser.name, device=parser.device_name)
            )
        self.parser.setVisible(parser is not None)
        self._progress.setVisible(bool(task or parsing.remaining))
        done, total = task.steps if task else (parsing.total - parsing.remaining, parsing.total)
        self.activity.setText(
            task.title
            if task
            else tr("Parsed {done} of {total}").format(done=figure(done), total=figure(total))
        )
        self.stop.setText(tr("Cancel") if task else tr("Resume") if parsing.paused else tr("Stop"))
        self._bar.setRange(0, 1000 if total else 0)
        self._bar.setValue(1000 * done // max(total, 1))
        if not task:
            self._tick.stop()

    def _stop(self) -> None:
        if task := self._shown_task():
            task.cancel()
        else:
            self._desk.parsing.set_paused(not self._desk.parsing.paused)
        self._show_progress()
