"""The selected word's precedents, with examples of each."""

from kathdesk.project.precedents import Usage
from kathdesk.project.search_index import Trust
from kathdesk.ui.editing.list_keys import ListKeys
from kathdesk.ui.editing.lookups import Lookups
from kathdesk.ui.editing.panels import Listing, Panel
from kathdesk.ui.editing.word_facts import describe_construction
from kathdesk.ui.language import figure, tr
from kathdesk.ui.search.concordance import Concordance
from kathdesk.ui.widgets import row
from kathdesk.ui.window import Window


class PrecedentsPanel(Panel):
    def __init__(self, window: Window, lookups: Lookups) -> None:
        super().__init__()
        self._desk, self._lookups = window.desk, lookups
        self._usages: list[Usage] = []
        self.usages, self.examples = Listing(tr("Precedents"), 3, 0), Concordance(window, brief=True)
        self.usages.setFixedWidth(330)
        self.usages.itemSelectionChanged.connect(self._show_examples)
        self.usages.itemActivated.connect(lambda: self.examples.setFocus())
        self.setLayout(row(self.usages, self.examples, spacing=1))
        self.setFocusProxy(self.usages)
        for view in (self.usages, self.examples):
            ListKeys(window, view)
        self.follow(self._desk.work_changed, self._desk.selection_changed, lookups.changed)

    def refresh(self) -> None:
        found = self._lookups.precedents
        titled = [(tr("This word"), usage) for usage in found.same_word] if found else []
        if found and found.construction:
            titled += [(describe_construction(found.construction), u) for u in found.same_construction]
        self._usages = [usage for _, usage in titled]
        waiting = tr("Looking…") if self._desk.selected else tr("Select a word first.")
        self.usages.show_rows(
            ((title, f"{usage.upos} {usage.deprel}", _counted(usage)) for title, usage in titled),
            tr("The project has nothing like this yet.") if found else waiting,
        )
        self.choose(max(self.usages.current_row, 0))

    def choose(self, number: int) -> None:
        self.usages.setCurrentIndex(self.usages.model().index(number, 0))
        self._show_examples()

    def _show_examples(self) -> None:
        number = self.usages.current_row
        self.examples.show_hits(self._usages[number].examples if 0 <= number < len(self._usages) else [])


def _counted(usage: Usage) -> str:
    checked = usage.count - usage.by_trust[Trust.IMPORTED]
    told = tr("{count} ({checked} checked)") if checked else "{count}"
    return told.format(count=figure(usage.count), checked=figure(checked))
