"""The two ways to work together: a shared folder, and merging a copy."""

from PySide6.QtWidgets import QWidget

from kathdesk.project import database
from kathdesk.project.merging import share_file
from kathdesk.ui.file_menu import ask_for_files
from kathdesk.ui.importing.folders import ask_for_folder
from kathdesk.ui.language import tr
from kathdesk.ui.tables import Table
from kathdesk.ui.team.colleagues import Colleagues
from kathdesk.ui.widgets import STRETCH, button, column, holder, label, row
from kathdesk.ui.window import Window


def ask_for_copies(window: Window, colleagues: Colleagues) -> None:
    kinds = f"kathdesk (*{database.SUFFIX} *{share_file.SUFFIX})"
    if paths := ask_for_files(window, tr("Merge a colleague's copy"), kinds, several=True):
        colleagues.merge(paths)


def choose_folder(window: Window, colleagues: Colleagues) -> None:
    if chosen := ask_for_folder(window, tr("Choose the shared folder")):
        colleagues.use_folder(chosen)


class SharingView(QWidget):
    def __init__(self, window: Window, colleagues: Colleagues) -> None:
        super().__init__()
        self._colleagues = colleagues
        self.state, self.notices = label(wrap=True), label(role="doubt", wrap=True)
        self.others = Table(tr("Colleagues in the folder"))
        self.others.setFixedHeight(160)
        choose = button(
            tr("Choose the folder…"),
            lambda: window.perform(lambda: choose_folder(window, colleagues)),
            "primary",
        )
        merge = button(
            tr("Merge a colleague's copy…"),
            lambda: window.perform(lambda: ask_for_copies(window, colleagues)),
        )
        self._now = button(tr("Exchange now"), colleagues.exchange_now)
        self._stop = button(tr("Stop sharing"), lambda: window.perform(lambda: colleagues.use_folder(None)))
        sharing = tr(
            "Everyone chooses the same folder in Dropbox or the like. Each computer writes one file there and"
            " reads the others' every half minute. The project itself stays on this computer. To join a team,"
            " choose its folder from the sample or from a new project."
        )
        merging = tr("Add the work in another copy, which stays as it is. Merging twice does no harm.")
        text = holder(
            column(
                label(tr("SHARED FOLDER"), "heading"),
                label(sharing, "muted", wrap=True),
                self.state,
                row(choose, self._now, self._stop, STRETCH),
                self.notices,
                self.others,
                label(tr("A SINGLE COPY"), "heading"),
                label(merging, "muted", wrap=True),
                row(merge, STRETCH),
                STRETCH,
                spacing=10,
            )
        )
        text.setFixedWidth(640)
        self.setLayout(row(text, STRETCH))
        colleagues.state_changed.connect(self._show_state)
        self._show_state()

    def _show_state(self) -> None:
        folder, time = self._colleagues.folder, self._colleagues.last_time
        state = str(folder) if folder else tr("This project is not shared.")
        self.state.setText(
            state + ("\n" + tr("Last exchange: {time}").format(time=f"{time:%H:%M:%S}") if time else "")
        )
        self.notices.setText("\n".join(f"⚠ {notice}" for notice in self._colleagues.notices))
        others = self._colleagues.last.others if self._colleagues.last else []
        rows = [(name, f"{written:%Y-%m-%d %H:%M}") for name, written in others]
        self.others.fill([tr("Colleague"), tr("Last heard from")], rows)
        self.others.setVisible(bool(rows))
        for part in (self._now, self._stop):
            part.setVisible(folder is not None)
