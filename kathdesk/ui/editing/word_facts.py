"""In the word panel: the lemma and features, or guesses at them, and the word's precedents."""

from html import escape

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QSizePolicy

from kathdesk.project.precedents import Construction, Precedents, Usage
from kathdesk.treebank.sentence import Token
from kathdesk.ui.desk import Desk
from kathdesk.ui.editing.cursor import Cursor
from kathdesk.ui.editing.fields import to_edit
from kathdesk.ui.editing.lookups import Lookups
from kathdesk.ui.editing.panels import Panel
from kathdesk.ui.editing.wording import short_features
from kathdesk.ui.keys import shown_key
from kathdesk.ui.language import figure, tr
from kathdesk.ui.theme import colours, greek_font
from kathdesk.ui.widgets import column

_MOST_USAGES = 4


class WordFacts(Panel):
    # "lemma", "feats", "confirm", or the number of a usage among all of the word's precedents.
    clicked = Signal(str)

    def __init__(self, desk: Desk, cursor: Cursor, lookups: Lookups) -> None:
        super().__init__()
        self._cursor, self._lookups = cursor, lookups
        self.text = QLabel()
        self.text.setAccessibleName(tr("Lemma, features and precedents"))
        self.text.setWordWrap(True)
        self.text.setTextFormat(Qt.TextFormat.RichText)
        self.text.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.text.linkActivated.connect(self.clicked)
        self.text.setContentsMargins(0, 6, 0, 0)
        self.setLayout(column(self.text))
        self.follow(desk.work_changed, cursor.moved, lookups.changed, milliseconds=60)

    def refresh(self) -> None:
        token, found = self._cursor.token, self._lookups.precedents
        if token is None or token.is_multiword:
            self.text.clear()
        else:
            self.text.setText(self._morphology(token) + (_precedents(found, token) if found else ""))

    def _morphology(self, token: Token) -> str:
        theme, links = colours(), []
        for field, invitation in (("lemma", tr("add a lemma (L)")), ("feats", tr("add features (M)"))):
            guess = self._lookups.guess(token, field)
            value = guess or to_edit(token, field)
            shown = escape(short_features(value) if field == "feats" and value else value)
            if field == "lemma" and value:
                shown = f"<span style='font: 16px \"{greek_font(16).family()}\"'>{shown}</span>"
            colour = theme.doubt if guess else theme.ink if value else theme.accent
            links.append(_link(field, f"{shown}?" if guess else shown or escape(invitation), colour))
        if self._lookups.guess(token, "lemma") or self._lookups.guess(token, "feats"):
            links.append(
                _link(
                    "confirm",
                    escape(tr("take the guess ({key})").format(key=shown_key("Ctrl+G"))),
                    theme.accent,
                )
            )
        return f"<div>{' · '.join(links)}</div>"


def describe_construction(construction: Construction) -> str:
    marked = f"{construction.marker} + {construction.upos}" if construction.marker else construction.upos
    return tr("{dependent} under {head}").format(dependent=marked, head=construction.head_upos)


def _precedents(found: Precedents, token: Token) -> str:
    lines = [_usages(tr("This word"), found.same_word, 0, token)]
    if found.construction:
        title = describe_construction(found.construction)
        lines.append(_usages(title, found.same_construction, len(found.same_word), token))
    return _heading(tr("PRECEDENTS  ({key})").format(key=shown_key("Ctrl+P"))) + "".join(lines)


def _usages(title: str, usages: list[Usage], first: int, token: Token) -> str:
    links = []
    for number, usage in enumerate(usages[:_MOST_USAGES], first):
        name = usage.deprel if usage.upos == token.upos else f"{usage.upos}\xa0{usage.deprel}"
        shown = escape(f"{name}\xa0{figure(usage.count)}")
        is_same = (usage.upos, usage.deprel) == (token.upos, token.deprel)
        links.append(_link(str(number), f"<b>{shown}</b>" if is_same else shown, colours().accent))
    listed = " · ".join(links) or escape(tr("none yet"))
    return f"<div style='color: {colours().muted}'>{escape(title)}: {listed}</div>"


def _heading(title: str) -> str:
    style = f"margin-top: 4px; font-size: 11px; font-weight: 600; white-space: pre; color: {colours().muted}"
    return f"<div style='{style}'>{escape(title)}</div>"


def _link(target: str, markup: str, colour: str) -> str:
    return f"<a href='{target}' style='text-decoration: none; color: {colour}'>{markup}</a>"
