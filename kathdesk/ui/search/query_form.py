"""What is asked for: words or a pattern, narrowed by a tag and a relation."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from kathdesk.project.search_index import View
from kathdesk.treebank.search.pattern import Pattern
from kathdesk.treebank.search.query import is_pattern, parse_query
from kathdesk.ui.editing.checking import scheme_of
from kathdesk.ui.file_menu import offer_choices
from kathdesk.ui.language import tr
from kathdesk.ui.theme import greek_font
from kathdesk.ui.widgets import button, row
from kathdesk.ui.window import Window

_TYPING_MILLISECONDS = 200


def examples() -> dict[str, str]:
    return {
        tr("Words that begin alike"): "υπουργ*",
        tr("Nouns under a preposition"): "pattern { N -[case]-> P; P [form=περί|ὑπό] }",
        tr("Subjects after their verb"): "pattern { S [upos=NOUN]; V -[1=nsubj]-> S; V << S }",
        tr("Verbs with no subject"): "pattern { V [upos=VERB] } without { V -[1=nsubj|csubj]-> * }",
        tr(
            "Articles in another case than their noun"
        ): "pattern { D [upos=DET]; N -[det]-> D; D.Case <> N.Case }",
    }


def combo(name: str, items: Iterable[tuple[str, object]] = ()) -> QComboBox:
    made = QComboBox()
    made.setAccessibleName(name)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    refill(made, items)
    return made


def refill(box: QComboBox, items: Iterable[tuple[str, object]]) -> None:
    """What was chosen stays chosen, if it is still there."""
    chosen = box.currentData()
    box.blockSignals(True)
    box.clear()
    for title, value in items:
        box.addItem(title, value)
    box.setCurrentIndex(max(0, box.findData(chosen)))
    box.blockSignals(False)


class QueryForm(QWidget):
    asked = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__()
        self._desk = window.desk
        self.box = QLineEdit()
        self.box.setFont(greek_font(19))
        self.box.setClearButtonEnabled(True)
        self.box.setAccessibleName(tr("Search"))
        self.box.setPlaceholderText(tr("Words, with or without accents, or a pattern"))
        self.field = combo(tr("Look in"), [(tr("Words"), "written"), (tr("Lemmas"), "lemma")])
        self.tag, self.relation = combo(tr("Tag")), combo(tr("Relation"))
        self.version = combo(
            tr("Version"), [(tr("As I see them"), View.MINE.name), (tr("As settled"), View.SETTLED.name)]
        )
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MILLISECONDS)
        self._typing.timeout.connect(self._ask)
        self.box.textChanged.connect(lambda: self._typing.start())
        self.box.returnPressed.connect(self._ask)
        for choice in (self.field, self.tag, self.relation, self.version):
            choice.currentIndexChanged.connect(self._ask)
        offered = {f"{title}:  {query}": partial(self.ask_for, query) for title, query in examples().items()}
        show_examples = button(tr("Examples…"), partial(offer_choices, window, offered), "quiet")
        layout = row(self.box, self.field, self.tag, self.relation, self.version, show_examples)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    @property
    def view(self) -> View:
        return View[self.version.currentData()]

    def pattern(self) -> Pattern | None:
        text, tag, relation = self.box.text(), self.tag.currentData(), self.relation.currentData()
        if not (text.strip() or tag or relation):
            return None
        return parse_query(text, field=self.field.currentData(), tag=tag, relation=relation)

    def ask_for(self, query: str) -> None:
        self.box.setText(query)
        self._ask()

    def read_labels(self) -> None:
        scheme = scheme_of(self._desk)
        refill(self.tag, [(tr("Any tag"), ""), *zip(scheme.upos, scheme.upos, strict=True)])
        refill(self.relation, [(tr("Any relation"), ""), *zip(scheme.deprel, scheme.deprel, strict=True)])

    def _ask(self) -> None:
        self._typing.stop()
        self.field.setEnabled(not is_pattern(self.box.text()))
        self.asked.emit()
