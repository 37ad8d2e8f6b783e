"""The actions on words, for any page that has a tree editor."""

from dataclasses import replace
from functools import partial

from kathdesk.parser.suggestions import MOST_ALTERNATIVES
from kathdesk.treebank.sentence import ROOT
from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.annotate import corrections
from kathdesk.ui.annotate.tree_editor import TreeEditor
from kathdesk.ui.annotate.tree_picture import doubtful_words, faulty_words, suggested_words
from kathdesk.ui.annotate.word_panel import WordPanel
from kathdesk.ui.desk import Desk
from kathdesk.ui.keys import LETTERS
from kathdesk.ui.language import tr


def word_actions(desk: Desk, editor: TreeEditor, panel: WordPanel, page: str) -> list[Action]:
    """Moving between words, and setting heads, relations and tags."""
    moving = partial(Action, menu=Menu.WORD, page=page, enabled=lambda: desk.work is not None, group=0)
    on_word = partial(Action, menu=Menu.WORD, page=page, enabled=lambda: desk.selected > 0, group=2)
    viewing = partial(Action, menu=Menu.VIEW, page=page, repeats=True, group=2)
    return [
        moving(tr("Next word"), run=partial(_step, desk, 1), keys=("Right",), repeats=True),
        moving(tr("Previous word"), run=partial(_step, desk, -1), keys=("Left",), repeats=True),
        moving(tr("First word"), run=lambda: desk.select(1), keys=("Home",)),
        moving(tr("Last word"), run=lambda: desk.select(len(editor.placed.words)), keys=("End",)),
        moving(tr("Go to a word by its letter"), run=editor.ask_for_word, keys=("G",)),
        on_word(tr("Choose the head"), run=editor.ask_for_head, keys=("H",), hint=tr("head")),
        on_word(
            tr("Choose the relation"),
            run=partial(panel.start_typing, "deprel"),
            keys=("R",),
            hint=tr("relation"),
        ),
        on_word(tr("Choose the tag"), run=partial(panel.start_typing, "upos"), keys=("T",), hint=tr("tag")),
        on_word(
            tr("Make it the root"),
            run=lambda: corrections.choose_head(desk, desk.selected, ROOT),
            keys=("0",),
        ),
        viewing(tr("Larger text"), run=lambda: editor.set_zoom(editor.zoom * 1.1), keys=("Ctrl++", "Ctrl+=")),
        viewing(tr("Smaller text"), run=lambda: editor.set_zoom(editor.zoom / 1.1), keys=("Ctrl+-",)),
        viewing(tr("Normal text size"), run=lambda: editor.set_zoom(1), keys=("Ctrl+0",)),
        viewing(tr("Fit the whole sentence, or go back"), run=editor.fit_whole, keys=("Z",), repeats=False),
    ]


def advice_actions(desk: Desk, page: str) -> list[Action]:
    """Going from doubt to doubt, and taking the parser's alternatives."""

    def has_alternatives() -> bool:
        return bool(corrections.alternatives(desk, desk.selected))

    def take(rank: int) -> None:
        corrections.take_alternative(desk, desk.selected, rank)

    def take_suggestion(letter: str) -> None:
        for word in (word for word, its in suggested_words(desk).items() if its == letter):
            desk.select(word)
            take(0)

    def accept() -> None:
        corrections.accept_word(desk, desk.selected)
        _next_doubt(desk, 1)

    action = partial(Action, menu=Menu.WORD, page=page, enabled=lambda: desk.work is not None, group=1)
    best = action(
        tr("Take an alternative by its number"), run=partial(take, 0), keys=("1",), enabled=has_alternatives
    )
    others = [
        replace(best, run=partial(take, rank), keys=(str(rank + 1),), listed=False)
        for rank in range(1, MOST_ALTERNATIVES)
    ]
    return [
        action(
            tr("Next doubtful word"), run=partial(_next_doubt, desk, 1), keys=("Tab",), hint=tr("next doubt")
        ),
        action(tr("Previous doubtful word"), run=partial(_next_doubt, desk, -1), keys=("Shift+Tab",)),
        best,
        replace(others[0], hint=tr("1–{last} alternatives").format(last=MOST_ALTERNATIVES)),
        *others[1:],
        *(
            action(
                tr("Take the suggestion marked A (and so for each letter)"),
                run=partial(take_suggestion, letter),
                keys=(f"Shift+{letter}",),
                listed=letter == "A",
                hint=tr("Shift+letter suggestion") if letter == "S" else "",
                enabled=lambda: desk.advice is not None,
            )
            for letter in LETTERS
        ),
        action(
            tr("This word is right: go on"), run=accept, keys=("Space",), enabled=lambda: desk.selected > 0
        ),
    ]


def _step(desk: Desk, step: int) -> None:
    if desk.work:
        start = desk.selected or (0 if step > 0 else 1)
        desk.select((start - 1 + step) % len(desk.work.sentence.words) + 1)


def _next_doubt(desk: Desk, step: int) -> None:
    if desk.work is None:
        return
    unlabelled = {n for n, head in enumerate(desk.work.sentence.heads, 1) if head is None}
    words = sorted({*doubtful_words(desk.work), *faulty_words(desk), *unlabelled})[::step]
    ahead = [word for word in words if not desk.selected or (word - desk.selected) * step > 0]
    if words:
        desk.select((ahead or words)[0])
    else:
        desk.hinted.emit(tr("No doubtful words are left here. Press Enter to confirm the sentence."))
