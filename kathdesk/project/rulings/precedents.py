"""How the same question was ruled on before."""

from typing import NamedTuple

from kathdesk.project.adjudication.standing import as_first_made
from kathdesk.project.records import Kind, Record, Status, digest
from kathdesk.project.store import Project
from kathdesk.treebank.comparison import Dispute, Sides, find_disputes
from kathdesk.treebank.draft import Cell, Draft
from kathdesk.treebank.greek import fold_word
from kathdesk.treebank.sentence import Sentence

# For each question, the latest so many rulings are read.
MOST_PRECEDENTS = 50


class Precedent(NamedTuple):
    key: str
    word: int
    form: str
    # The label that won or, for a head, that word.
    chosen: str
    author: str
    time: str
    reason: str


def points_settled(draft: Draft, sides: Sides) -> list[tuple[str, int, str, str]]:
    """What a ruling keeps for look-up: each question, the word's number and form, and the answer."""
    sentence = draft.sentence
    return [
        (question, word, sentence.word(word).form, _answer(sentence, (word, field)))
        for dispute in find_disputes(draft, sides)
        for (word, field), question in _questions(sentence, dispute).items()
    ]


def precedents_for(project: Project, key: str, sentence: Sentence, dispute: Dispute) -> list[Precedent]:
    """Rulings between the same labels in other sentences: those on the same word first, then the latest."""
    found = []
    for question in set(_questions(sentence, dispute).values()):
        rows = project.database.rows(
            "SELECT records.* FROM tips CROSS JOIN records USING (subject, id)"
            " WHERE tips.kind = ? AND tips.layer = '' AND tips.status = ? AND subject != ?"
            " AND instr(data, ?) ORDER BY time DESC LIMIT ?",
            [Kind.RULING, Status.CONFIRMED, key, question, MOST_PRECEDENTS],
        )
        for ruling in (as_first_made(project, Record._make(row)) for row in rows):
            details = ruling.details
            found += [
                Precedent(
                    ruling.subject, word, form, chosen, ruling.author, ruling.time, details.get("reason", "")
                )
                for asked, word, form, chosen in details.get("points", ())
                if asked == question
            ]
    forms = {fold_word(sentence.word(word).form) for word in dispute.words}
    return sorted(found, key=lambda ruled: (fold_word(ruled.form) in forms, ruled.time), reverse=True)


def _questions(sentence: Sentence, dispute: Dispute) -> dict[Cell, str]:
    """A question is the rival labels or, for heads, their tags and the word that they would take."""
    questions = {}
    for cell in sorted(dispute.options[0].labels if dispute.options else ()):
        word, field = cell
        rivals = {option.labels[cell] for option in dispute.options}
        if len(rivals) < 2 or (field == "head" and (word, "deprel") in dispute.cells):
            continue
        if field == "head":
            tags = {token.id: token.upos for token in sentence.words}
            rivals = {fold_word(sentence.word(word).form), *(tags.get(head, head) for head in rivals)}
        questions[cell] = digest(field, *sorted(rivals))[:10]
    return questions


def _answer(sentence: Sentence, cell: Cell) -> str:
    word, field = cell
    if field == "head" and (head := sentence.heads[word - 1]):
        return f"← {sentence.word(head).form}"
    return str(getattr(sentence.word(word), field))
