"""Notes and flags on words and sentences. They follow their words through edits, splits and joins."""

import secrets
from itertools import accumulate
from typing import NamedTuple

from kathdesk.errors import UserError
from kathdesk.project.assignments import descendants
from kathdesk.project.blind import may_see_people
from kathdesk.project.records import VOID, Change, Kind, Record, to_data
from kathdesk.project.reshaping import lineage
from kathdesk.project.store import Project
from kathdesk.treebank.alignment import align_words
from kathdesk.treebank.greek import letters
from kathdesk.treebank.sentence import Sentence

# The status of a note that asks for attention.
FLAG = "flag"


class Note(NamedTuple):
    record: Record
    # Its word in the sentence as it is now; 0 for the sentence, or for a word that is gone.
    word: int
    # The word as it was when the note was written; empty for the sentence.
    form: str
    text: str
    author: str
    is_flag: bool


class Notes(NamedTuple):
    shown: list[Note]
    # Other people's, which blind work keeps back until the person has confirmed the sentence.
    hidden: int


def note_change(
    key: str, sentence: Sentence, word: int, text: str, person: str, *, flag: bool = False
) -> Change:
    if not text.strip() and not flag:
        raise UserError("The note is empty.")
    data = to_data(text=text.strip(), by=person, word=word or None, forms=sentence.forms if word else None)
    return Change(Kind.NOTE, key, secrets.token_hex(8), FLAG if flag else "", data)


def removal(note: Note) -> Change:
    return Change(Kind.NOTE, note.record.subject, note.record.layer, VOID)


def notes_on(project: Project, key: str, sentence: Sentence, person: str) -> Notes:
    """Oldest first."""
    notes = []
    for subject in lineage(project, key):
        for record in project.current(Kind.NOTE, subject).values():
            details = record.details
            word, forms = details.get("word", 0), details.get("forms", ())
            form = forms[word - 1] if word else ""
            place = _place(word, forms, sentence) if word else 0
            # A word that a split gave to the other half takes its note along.
            if place or not word or subject == key:
                text, author = details.get("text", ""), details.get("by", record.author)
                notes.append(Note(record, place, form, text, author, record.status == FLAG))
    notes.sort(key=lambda note: note.record.time)
    if not notes or may_see_people(project, key, person):
        return Notes(notes, 0)
    own = [note for note in notes if note.author == person]
    return Notes(own, len(notes) - len(own))


def keys_with_notes(project: Project) -> list[str]:
    """In document order."""
    rows = project.database.rows("SELECT subject FROM tips WHERE kind = ? AND status != ?", [Kind.NOTE, VOID])
    noted = descendants(project, {key for (key,) in rows})
    return [key for key in project.sentence_keys() if key in noted]


def _place(word: int, forms: list[str], sentence: Sentence) -> int:
    if place := align_words(forms, sentence.forms).get(word):
        return place
    # The word has been split or merged: take the one that now holds its first letter.
    before = letters(" ".join(forms[: word - 1]))
    if not letters(" ".join(sentence.forms)).startswith(before + letters(forms[word - 1])):
        return 0
    ends = accumulate(len(letters(form)) for form in sentence.forms)
    return next((number for number, end in enumerate(ends, 1) if end > len(before)), 0)
