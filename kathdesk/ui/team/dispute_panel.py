"""Beside the tree: the dispute in hand, each side's answer, and how it was ruled on before."""

from collections import Counter
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from kathdesk.project.adjudication.boundaries import BoundaryDispute
from kathdesk.project.blind import may_see_people
from kathdesk.project.rulings import Case
from kathdesk.project.rulings.precedents import precedents_for
from kathdesk.treebank.comparison import Dispute, Option, Topic
from kathdesk.ui.annotate.status_marks import status_name
from kathdesk.ui.desk import Desk
from kathdesk.ui.language import tr
from kathdesk.ui.team.docket import RULED, Docket
from kathdesk.ui.team.rivals_picture import option_lines
from kathdesk.ui.theme import colours, greek_font
from kathdesk.ui.widgets import ElidedLabel, button, column, holder, label, row

WHOLE_SIDE_KEYS = "ABCDEF"
_MOST_LINES = 6
_MOST_PRECEDENTS = 2


class SideCard(QFrame):
    clicked = Signal()

    def __init__(self, digit: int, names: str, lines: list[str], *, is_taken: bool) -> None:
        super().__init__()
        self.setObjectName("side")
        theme = colours()
        fill, edge = (theme.accent_wash, theme.accent) if is_taken else (theme.paper, theme.rule)
        self.setStyleSheet(
            f"#side {{ background: {fill}; border: 1px solid {edge}; border-radius: 6px; }}"
            f"#side:hover {{ border-color: {theme.accent}; }}"
            f"#digit {{ background: {theme.accent}; color: {theme.paper}; border-radius: 6px; }}"
        )
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(f"{digit} {names}")
        key, who = label(str(digit)), ElidedLabel("muted")
        key.setObjectName("digit")
        key.setFixedSize(18, 18)
        key.setAlignment(Qt.AlignmentFlag.AlignCenter)
        who.setText(f"{names}  ✓" if is_taken else names)
        shown = lines[:_MOST_LINES] + ["…"] * (len(lines) > _MOST_LINES)
        self.answer = label("\n".join(shown).replace("|", "|\u200b"), wrap=True)
        self.answer.setFont(greek_font(17))
        self.answer.setMinimumWidth(1)
        self.setLayout(column(row(key, who), self.answer, margin=7, spacing=1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has moved on to the next dispute, so the second would settle it unseen."""


class DisputePanel(QWidget):
    def __init__(self, desk: Desk, docket: Docket) -> None:
        super().__init__()
        self._desk, self._docket = desk, docket
        self._content = QWidget()
        self._frame = column(self._content)
        self.setLayout(self._frame)
        docket.changed.connect(self._rebuild)

    def _rebuild(self) -> None:
        case = self._docket.case
        content = holder(column(*(self._parts(case) if case else ()), spacing=5))
        self._frame.replaceWidget(self._content, content)
        self._content.hide()
        self._content.deleteLater()
        self._content = content

    def _parts(self, case: Case) -> list[QWidget]:
        if case.boundary:
            return self._boundary_cards(case.boundary)
        dispute = self._docket.dispute
        parts: list[QWidget] = [
            _note(f"{remark.person} · {status_name(remark.status)} · {remark.reason}".rstrip(" ·"), "doubt")
            for remark in case.remarks
        ]
        if case.changed_by:
            changed = tr("Changed by {names} since the ruling.")
            parts.append(_note(changed.format(names=", ".join(case.changed_by)), "doubt"))
        if dispute:
            parts.append(label(_title(case, dispute), "heading"))
            parts += [self._card(case, dispute, option) for option in dispute.options]
            parts += self._precedents(case, dispute)
        if not self._docket.may_rule:
            return [*parts, _note(tr("You can look, but only a lead can rule."), "muted")]
        if not case.open_disputes and case.status not in RULED:
            parts.append(_note(tr("Nothing is left in dispute. Press Enter to rule."), "done"))
        elif not dispute and case.disputes:
            parts.append(_note(tr("Press Tab for the next dispute."), "muted"))
        for side, (key, name) in enumerate(zip(WHOLE_SIDE_KEYS, case.sides, strict=False)):
            if len(case.disputes) > 1:
                whole = tr("{key}: all as {name}").format(key=key, name=name[:24])
                parts.append(button(whole, partial(self._docket.take_all, side), "quiet"))
                parts[-1].setStyleSheet("text-align: left; padding: 0 4px")
        return parts

    def _boundary_cards(self, dispute: BoundaryDispute) -> list[QWidget]:
        parts: list[QWidget] = [label(tr("DISPUTE · WHERE THE SENTENCE ENDS"), "heading")]
        for place, reshape in enumerate(dispute.choices):
            entries = sorted(
                map(self._desk.project.entry, dispute.outcome(reshape)), key=lambda e: e.position
            )
            texts = [_ends_of(entry.text) for entry in entries]
            names = reshape.author if reshape else ", ".join(dispute.kept_by) or tr("as it was")
            card = SideCard(place + 1, names, [f"¶ {text}" for text in texts], is_taken=False)
            card.clicked.connect(partial(self._docket.take, place))
            parts.append(card)
        return parts

    def _card(self, case: Case, dispute: Dispute, option: Option) -> SideCard:
        side = list(case.sides).index(option.sides[0])
        lines = option_lines(case.draft.sentence, dispute, option)
        is_taken = option.is_current and dispute.is_settled(case.draft)
        names = ", ".join(option.sides)
        if option.is_current and case.changed_by and case.ruling and case.ruling.status in RULED:
            names = tr("as ruled · {names}").format(names=names)
        card = SideCard(side + 1, names, lines, is_taken=is_taken)
        card.clicked.connect(partial(self._docket.take, side))
        return card

    def _precedents(self, case: Case, dispute: Dispute) -> list[QWidget]:
        desk = self._desk
        found = [
            ruled
            for ruled in precedents_for(desk.project, case.key, case.draft.sentence, dispute)
            if ruled.author == desk.person or may_see_people(desk.project, ruled.key, desk.person)
        ]
        if not found:
            return []
        counts = Counter(ruled.chosen for ruled in found).most_common(3)
        tally = ", ".join(f"{chosen} {count}×" for chosen, count in counts)
        parts: list[QWidget] = [_note(tr("Ruled before: {tally}").format(tally=tally), "")]
        for ruled in found[:_MOST_PRECEDENTS]:
            said = [f"{ruled.form}: {ruled.chosen}", ruled.author, ruled.time[:10], ruled.reason]
            parts.append(_note(" · ".join(filter(None, said)), "muted"))
        return parts


def _title(case: Case, dispute: Dispute) -> str:
    fields = {field for _, field in dispute.cells}
    topic = {
        Topic.BOUNDARIES: tr("WORD BOUNDARIES"),
        Topic.SPELLING: tr("SPELLING"),
        Topic.SYNTAX: tr("TAG") if fields == {"upos"} else tr("SYNTAX"),
        Topic.MORPHOLOGY: tr("LEMMA") if "lemma" in fields else tr("FEATURES"),
    }[dispute.topic]
    place = tr("DISPUTE {number} OF {total}")
    return f"{place.format(number=case.disputes.index(dispute) + 1, total=len(case.disputes))} · {topic}"


def _ends_of(text: str) -> str:
    words = text.split()
    return text if len(words) < 8 else " ".join([*words[:3], "…", *words[-3:]])


def _note(text: str, role: str) -> QWidget:
    note = label(text, role, wrap=True)
    note.setMinimumWidth(1)
    return note
