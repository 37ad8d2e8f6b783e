"""What the table of words shows: its cells, and the arcs beside them."""

from typing import NamedTuple

from kathdesk.project.records import Status
from kathdesk.project.work import Work
from kathdesk.treebank.sentence import Sentence
from kathdesk.treebank.structure.enhanced import read_arcs
from kathdesk.ui.annotate.tree_picture import doubtful_words, faulty_words
from kathdesk.ui.desk import Desk
from kathdesk.ui.editing.fields import to_edit
from kathdesk.ui.editing.lookups import Lookups
from kathdesk.ui.editing.table_arcs import RowArc
from kathdesk.ui.editing.wording import short_features
from kathdesk.ui.theme import colours

TREE, GRAPH = "tree", "graph"
COLUMNS = (TREE, "id", "form", "upos", "head", "deprel", "lemma", "feats", GRAPH, "deps", "misc", "xpos")


class Cell(NamedTuple):
    text: str
    colour: str


def cells_of(desk: Desk, work: Work, lookups: Lookups) -> list[list[Cell]]:
    theme, sentence = colours(), work.sentence
    doubtful, faulty, rows = set(doubtful_words(work)), faulty_words(desk), []
    for token in sentence.tokens:
        word = int(token.id) if token.is_word else 0
        ink = theme.ink if word else theme.muted
        cells = {name: Cell("" if name in (TREE, GRAPH) else to_edit(token, name), ink) for name in COLUMNS}
        mark, colour = (
            ("⚠ ", theme.error) if word in faulty else ("? ", theme.doubt) if word in doubtful else ("", "")
        )
        cells["id"] = Cell(mark + token.id, colour or theme.muted)
        cells["form"] = Cell(token.form, colour or ink)
        if word and (head := sentence.heads[word - 1]):
            cells["head"] = Cell(f"{head} {sentence.word(head).form}", theme.muted)
        for field in ("lemma", "feats"):
            guess = lookups.guess(token, field)
            value = guess or cells[field].text
            value = short_features(value) if field == "feats" and value else value
            cells[field] = Cell(f"{value}?", theme.doubt) if guess else Cell(value, ink)
        rows.append([*cells.values()])
    return rows


def tree_arcs(work: Work) -> list[RowArc]:
    rows, vouched = _rows(work.sentence), work.status == Status.CONFIRMED
    return [
        RowArc(rows[str(word)], rows[str(head or word)], vouched or (word, "head") in work.draft.decided)
        for word, head in enumerate(work.sentence.heads, 1)
        if head is not None and head != word
    ]


def graph_arcs(sentence: Sentence) -> list[RowArc]:
    rows = _rows(sentence)
    return [
        RowArc(row, rows.get(arc.head, row))
        for row, token in enumerate(sentence.tokens)
        for arc in read_arcs(token.deps)
        if arc.head in rows or arc.head == "0"
    ]


def _rows(sentence: Sentence) -> dict[str, int]:
    return {token.id: row for row, token in enumerate(sentence.tokens)}
