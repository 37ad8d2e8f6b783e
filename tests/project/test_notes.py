import pytest

from kathdesk.project.history import Difference, Happening, history_of
from kathdesk.project.notes import keys_with_notes, note_change, notes_on, removal
from kathdesk.project.records import Status
from kathdesk.project.undo import undo
from kathdesk.project.work import open_work, revision_change
from kathdesk.treebank.draft import Draft
from kathdesk.treebank.structure.words import insert_word, merge_words, split_word
from tests.project.team import project_of, save
from tests.project.test_reshaping import TWO, restructure, split


@pytest.fixture
def project(tmp_path):
    with project_of(tmp_path / "p.kathdesk", [TWO]) as project:
        yield project


def note(project, key, word, text, person="first", **more):
    project.commit([note_change(key, TWO, word, text, person, **more)], person, "note")


def seen(project, key, person="first"):
    return notes_on(project, key, open_work(project, key, person).sentence, person)


def test_a_note_follows_its_word(project):
    (key,) = project.sentence_keys()
    note(project, key, 6, "which one?", flag=True)
    for edit, word in [(insert_word(TWO, 0, "Νῦν"), 7), (merge_words(TWO, 5), 5), (split_word(TWO, 6, 2), 6)]:
        assert [(n.word, n.is_flag) for n in notes_on(project, key, edit.sentence, "first").shown] == [
            (word, True)
        ]
    left, right = split(project, key, 4)
    assert seen(project, left).shown == []
    assert [(n.word, n.text) for n in seen(project, right).shown] == [(2, "which one?")]
    assert right in keys_with_notes(project)
    project.commit([removal(seen(project, right).shown[0])], "first", "remove")
    assert keys_with_notes(project) == []


def test_blind_work_keeps_back_notes_and_history_until_the_sentence_is_confirmed(project):
    (key,) = project.sentence_keys()
    save(project, key, "second", word=2, deprel="obj")
    note(project, key, 2, "surely obj", "second")
    assert seen(project, key) == ([], 1)
    history = history_of(project, key, "first")
    assert ([event.happening for event in history.events], history.hidden) == ([Happening.IMPORTED], 1)
    save(project, key, "first")
    assert len(seen(project, key).shown) == 1
    assert [event.record.author for event in history_of(project, key, "first").events] == [
        "first",
        "second",
        "",
    ]


def test_the_history_says_who_changed_what_and_ignores_renumbering(project):
    (key,) = project.sentence_keys()
    save(project, key, "first", Status.IN_PROGRESS, word=1, head="3")
    restructure(project, key, lambda sentence: insert_word(sentence, 0, "Νῦν"))
    undo(project, "first")
    left, _ = split(project, key, 4)
    assert [(e.happening, e.differences) for e in history_of(project, left, "first").events] == [
        (Happening.SPLIT, ()),
        (Happening.RESTORED, (Difference("Νῦν", "word", "Νῦν", ""),)),
        (Happening.EDITED, (Difference("Νῦν", "word", "", "Νῦν"),)),
        (Happening.EDITED, (Difference("Ἡ", "head", "ὁδός", "κλείει"),)),
        (Happening.IMPORTED, ()),
    ]


def test_the_history_does_not_credit_a_person_with_what_the_parser_moved(project):
    (key,) = project.sentence_keys()
    edited = TWO.with_tokens([TWO.word(1)._replace(head="3"), TWO.word(2)._replace(deprel="obj")])
    draft = Draft(edited, decided=frozenset({(2, "deprel")}), guessed=frozenset({(1, "head")}))
    project.commit([revision_change(key, "first", draft, Status.IN_PROGRESS)], "first", "relation")
    latest = history_of(project, key, "first").events[0]
    assert (latest.differences, latest.moved) == ((Difference("ὁδός", "deprel", "nsubj", "obj"),), 1)
