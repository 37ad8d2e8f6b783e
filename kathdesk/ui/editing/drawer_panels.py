"""The panels under the tree and beside it, and the actions that open them."""

from collections.abc import Callable
from functools import partial
from typing import cast

from PySide6.QtWidgets import QBoxLayout, QWidget

from kathdesk.project.notes import keys_with_notes, note_change
from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.annotate.page import annotate_page
from kathdesk.ui.editing.cursor import Cursor
from kathdesk.ui.editing.fields import Fields
from kathdesk.ui.editing.history_panel import HistoryPanel
from kathdesk.ui.editing.lookups import Lookups
from kathdesk.ui.editing.notes_panel import NotesPanel
from kathdesk.ui.editing.precedents_panel import PrecedentsPanel
from kathdesk.ui.editing.remarks import Remarks
from kathdesk.ui.editing.value_panels import FeaturesPanel, KatharevousaPanel, ValuePanel
from kathdesk.ui.editing.word_facts import WordFacts
from kathdesk.ui.language import tr
from kathdesk.ui.reading import with_project
from kathdesk.ui.typing_in import Prompt
from kathdesk.ui.window import ANNOTATE, Window


class DrawerPanels:
    def __init__(
        self,
        window: Window,
        cursor: Cursor,
        lookups: Lookups,
        prompt: Prompt,
        fields: Fields,
        problems: Callable[[], QWidget],
        remarks: Remarks,
    ) -> None:
        self._desk, self._cursor, self._prompt = window.desk, cursor, prompt
        self._lookups, self._fields = lookups, fields
        page = annotate_page(window)
        drawer = self._drawer = page.drawer
        type_features = partial(fields.ask, "feats")
        drawer.add_panel("problems", tr("Problems"), problems)
        drawer.add_panel(
            "features", tr("Features"), partial(FeaturesPanel, window, cursor, lookups, type_features)
        )
        drawer.add_panel(
            "katharevousa", tr("Katharevousa"), partial(KatharevousaPanel, window, cursor, prompt)
        )
        drawer.add_panel("precedents", tr("Precedents"), partial(PrecedentsPanel, window, lookups))
        drawer.add_panel("notes", tr("Notes"), partial(NotesPanel, window, self._add_note))
        drawer.add_panel("history", tr("History"), partial(HistoryPanel, window))
        for line in (prompt, remarks):
            cast(QBoxLayout, drawer.layout()).insertWidget(0, line)
        remarks.counted.connect(self._show_counts)
        facts = WordFacts(window.desk, cursor, lookups)
        facts.clicked.connect(self._follow_link)
        page.word_panel.extras.addWidget(facts)

    def table(self) -> list[Action]:
        action = partial(Action, page=ANNOTATE, enabled=lambda: self._desk.work is not None)
        on_token = partial(action, menu=Menu.WORD, enabled=lambda: self._cursor.token is not None, group=3)
        on_word = partial(on_token, enabled=lambda: self._desk.selected > 0, group=4)
        noting, viewing = (
            partial(action, menu=Menu.SENTENCE, group=3),
            partial(action, menu=Menu.VIEW, group=4),
        )
        confirm = self._lookups.confirm
        return [
            on_token(tr("Choose the features"), run=partial(self._pick, "features"), keys=("M",)),
            on_token(
                tr("Choose the Katharevousa fields"), run=partial(self._pick, "katharevousa"), keys=("K",)
            ),
            on_token(tr("Add a remark for the release"), run=self._remark),
            on_word(
                tr("Confirm its lemma and features"),
                run=partial(confirm, whole_sentence=False),
                keys=("Ctrl+G",),
            ),
            on_word(tr("Flag the word"), run=partial(self._add_note, flag=True), keys=("Ctrl+Shift+F",)),
            noting(
                tr("Confirm all lemmas and features"),
                run=partial(confirm, whole_sentence=True),
                keys=("Ctrl+Shift+G",),
            ),
            noting(tr("Add a note"), run=self._add_note, keys=("N",)),
            noting(tr("Add a note on the whole sentence"), run=partial(self._add_note, on_sentence=True)),
            noting(tr("Edit the file's comments"), run=self._edit_comments, keys=("C",)),
            viewing(tr("Problems"), run=partial(self._drawer.toggle, "problems"), keys=("P",)),
            viewing(tr("Precedents"), run=partial(self._enter, "precedents"), keys=("Ctrl+P",)),
            viewing(tr("Notes"), run=partial(self._enter, "notes"), keys=("Ctrl+Shift+N",)),
            viewing(tr("History"), run=partial(self._enter, "history"), keys=("Ctrl+Shift+H",)),
            viewing(tr("List the sentences with notes"), run=self._list_noted),
        ]

    def _enter(self, name: str) -> None:
        self._drawer.toggle(name)
        if self._drawer.open_name:
            self._drawer.show_panel(name).setFocus()

    def _pick(self, name: str) -> None:
        cast(ValuePanel, self._drawer.show_panel(name)).start_typing()

    def _remark(self) -> None:
        cast(KatharevousaPanel, self._drawer.show_panel("katharevousa")).ask_for_remark()

    def _edit_comments(self) -> None:
        panel = cast(NotesPanel, self._drawer.show_panel("notes"))
        panel.refresh()
        panel.comments.setFocus()

    def _add_note(self, *, flag: bool = False, on_sentence: bool = False) -> None:
        desk, work = self._desk, self._desk.work
        if work is None:
            return
        word = 0 if on_sentence else desk.selected

        def add(typed: str) -> None:
            desk.commit(
                [note_change(work.key, work.sentence, word, typed, desk.person, flag=flag)], tr("note")
            )

        on_word = tr("Why flag “{word}”?") if flag else tr("Note on “{word}”")
        title = (
            on_word.format(word=work.sentence.word(word).form[:30]) if word else tr("Note on the sentence")
        )
        self._prompt.ask(title, "", add)

    def _list_noted(self) -> None:
        with_project(
            self._desk, "", lambda project, _: keys_with_notes(project), self._work_through, slot="queue"
        )

    def _work_through(self, keys: list[str]) -> None:
        if keys:
            self._desk.work_through(keys, tr("With notes"))
            self._drawer.show_panel("notes")
        else:
            self._desk.say(tr("No sentence has a note yet. N adds one."))

    def _follow_link(self, target: str) -> None:
        if target == "lemma":
            self._fields.ask(target)
        elif target == "feats":
            self._drawer.show_panel("features")
        elif target == "confirm":
            self._lookups.confirm(whole_sentence=False)
        else:
            cast(PrecedentsPanel, self._drawer.show_panel("precedents")).choose(int(target))

    def _show_counts(self, problems: int, notes: int) -> None:
        for name, title, count in (("problems", tr("Problems"), problems), ("notes", tr("Notes"), notes)):
            self._drawer.set_title(name, f"{title} {count}" if count else title)
