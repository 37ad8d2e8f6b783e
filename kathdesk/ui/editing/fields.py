"""Editing the columns of a word, a multiword token or an empty node."""

from collections.abc import Callable
from functools import partial

from kathdesk.errors import UserError
from kathdesk.treebank.sentence import EMPTY, Sentence, Token
from kathdesk.treebank.structure.fields import decided_in_place, one_line, set_field, token_with_id
from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.annotate import corrections
from kathdesk.ui.arcs.geometry import short_form
from kathdesk.ui.desk import Desk
from kathdesk.ui.editing.checking import scheme_of
from kathdesk.ui.editing.cursor import Cursor
from kathdesk.ui.keys import latin_text
from kathdesk.ui.language import tr
from kathdesk.ui.typing_in import Prompt
from kathdesk.ui.window import ANNOTATE

# What the project suggests for a field of a word, or nothing.
Guesser = Callable[[Token, str], str]


def field_names() -> dict[str, str]:
    return {
        "form": tr("Form"),
        "lemma": tr("Lemma"),
        "upos": tr("Tag"),
        "head": tr("Head"),
        "deprel": tr("Relation"),
        "feats": tr("Features"),
        "deps": tr("Enhanced arcs"),
        "xpos": "XPOS",
        "misc": "MISC",
    }


def to_edit(token: Token, field: str) -> str:
    value: str = getattr(token, field)
    return "" if value == EMPTY and field != "form" else value


def save_in_place(desk: Desk, sentence: Sentence, token: Token, field: str) -> None:
    """After an edit that left every word where it was."""
    if desk.work:
        label = tr("{field} of {word}").format(field=field_names()[field].lower(), word=token.form)
        desk.revise(decided_in_place(desk.work.draft, sentence), label)


def set_cell(desk: Desk, token_id: str, field: str, typed: str) -> None:
    if desk.work is None:
        return
    sentence = desk.work.sentence
    token, typed = token_with_id(sentence, token_id), one_line(typed)
    if typed not in ("", EMPTY) or field == "deprel":
        typed = known_label(desk, field, typed)
    if field not in ("head", "deprel"):
        save_in_place(desk, set_field(sentence, token_id, field, typed), token, field)
    elif not token.is_word:
        raise UserError(tr("Only a word has a head and a relation. An empty node has enhanced arcs."))
    elif field == "deprel":
        corrections.choose_relation(desk, int(token_id), typed)
    elif typed in {str(number) for number in range(len(sentence.words) + 1)} - {token_id}:
        corrections.choose_head(desk, int(token_id), int(typed))
    else:
        raise UserError(tr("A head is another word's number, or 0 for the root."))


def known_label(desk: Desk, field: str, typed: str) -> str:
    """A tag or a relation as the project spells it, whichever layout it was typed under."""
    reader = {"upos": _known_tag, "deprel": _known_relation}.get(field)
    return reader(desk, one_line(typed)) if reader else typed


def _known_tag(desk: Desk, typed: str) -> str:
    if tag := next((tag for tag in scheme_of(desk).upos if tag.upper() == latin_text(typed)), None):
        return tag
    raise UserError(tr("The project has no such tag. Its labels are edited from the Edit menu."))


def _known_relation(desk: Desk, typed: str) -> str:
    for relation in (typed, latin_text(typed).lower()):
        if " " not in relation and scheme_of(desk).allows_relation(relation):
            return relation
    raise UserError(tr("The project has no such relation. Its labels are edited from the Edit menu."))


class Fields:
    def __init__(self, desk: Desk, cursor: Cursor, prompt: Prompt, guess: Guesser) -> None:
        self._desk, self._cursor, self._prompt, self._guess = desk, cursor, prompt, guess

    def table(self) -> list[Action]:
        def typed(title: str, field: str, *keys: str) -> Action:
            # With the rarer fields too, the Word menu would not fit a laptop's screen.
            menu, group = (Menu.WORD, 3) if field in ("form", "lemma") else (Menu.EDIT, 4)
            return Action(title, menu, partial(self.ask, field), keys, ANNOTATE, self._has_token, group=group)

        return [
            typed(tr("Correct the spelling"), "form", "E"),
            typed(tr("Edit the lemma"), "lemma", "L"),
            typed(tr("Type the features"), "feats", "Ctrl+Shift+M"),
            typed(tr("Edit the enhanced arcs (DEPS)"), "deps", "D"),
            typed(tr("Edit MISC"), "misc"),
            typed(tr("Edit XPOS"), "xpos"),
            typed(tr("Type a relation with a subtype"), "deprel", "Ctrl+Shift+R"),
        ]

    def ask(self, field: str, start: str = "") -> None:
        """`start` is text to go on from, in place of the field's own."""
        if (token := self._cursor.token) is None:
            return
        title = tr("{field} of “{word}”").format(field=field_names()[field], word=short_form(token.form))
        guess = "" if start or to_edit(token, field) else self._guess(token, field)
        how = {"feats": "Case=Gen Number=Sing", "deps": "3:obj|5:nsubj"}.get(field)
        how = tr("a guess: Enter takes it") if guess else how and tr("like {example}").format(example=how)
        self._prompt.ask(
            title,
            start or guess or to_edit(token, field),
            partial(set_cell, self._desk, token.id, field),
            how or "",
            selected=field in ("lemma", "xpos") or bool(guess),
        )

    def _has_token(self) -> bool:
        return self._cursor.token is not None
