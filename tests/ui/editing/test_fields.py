from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from kathdesk.project.exporting import export_layer
from kathdesk.project.records import Status
from kathdesk.project.work import open_work
from kathdesk.treebank.extensions import extensions_of
from kathdesk.ui.editing.lookups import Lookups
from kathdesk.ui.editing.word_facts import WordFacts
from tests.treebank.structure.sentences import short


def exported(driver):
    return export_layer(driver.desk.project, driver.desk.person).conllu


def test_typed_fields_are_saved_and_enter_does_not_also_confirm(at, town):
    driver = at([town], 2)
    for key, typed in (("E", "νομός"), ("L", "νομός"), ("Ctrl+Shift+M", "Number=Sing Case=Nom")):
        driver.press(key)
        driver.answer(typed)
    assert driver.sentence.word(2)[1:6] == ("νομός", "νομός", "NOUN", "_", "Case=Nom|Number=Sing")
    assert (driver.sentence.text, driver.desk.work.status) == ("Ὁ νομός ζητεῖ.", Status.IN_PROGRESS)
    assert driver.editor.hasFocus()


def test_a_refused_value_stays_in_the_box_and_escape_drops_it(at, town):
    driver = at([town], 2)
    driver.press("D")
    driver.answer("9:obj")
    assert "3:obj" in driver.message and driver.window.focusWidget().text() == "9:obj"
    driver.press("Esc")
    assert driver.sentence == town and driver.editor.hasFocus()


def test_what_is_being_typed_survives_moving_away_and_closing(at, drive, town, road):
    driver = at([town, road], 2)
    first, second = driver.desk.queue.keys
    driver.press("L")
    driver.write("δῆμος")
    driver.desk.open(second, 1)
    driver.wait(driver.editor.hasFocus)
    assert (driver.desk.work.key, driver.sentence) == (second, road)
    driver.press("L")
    driver.write("ὁδός")
    path = driver.desk.project.path
    driver.window.close()
    desk = drive(path).desk
    assert open_work(desk.project, first, desk.person).sentence.word(2).lemma == "δῆμος"
    assert open_work(desk.project, second, desk.person).sentence.word(1).lemma == "ὁδός"


def test_the_features_picker_knows_the_tag(at, town):
    driver = at([town], 2)
    driver.press("M")
    grid = driver.page.drawer.show_panel("features").grid
    assert ("Case", "Dat") in grid.boxes and ("Mood", "Ind") not in grid.boxes
    driver.type("gen sing nom ")
    driver.press("Right")
    driver.type("fin")
    driver.press("Return")
    assert [word.feats for word in driver.sentence.words[1:3]] == ["Case=Nom|Number=Sing", "VerbForm=Fin"]
    assert ("Mood", "Ind") in grid.boxes and ("Case", "Dat") not in grid.boxes
    QTest.mouseClick(grid, Qt.MouseButton.LeftButton, pos=grid.boxes["VerbForm", "Fin"].center().toPoint())
    assert driver.sentence.word(3).feats == "_"


def test_katharevousa_fields_take_one_value_or_several(at, town):
    driver = at([town], 3)
    driver.press("K")
    driver.type("legalism neutral productive active")
    driver.press("Return")
    driver.command("remark for")
    driver.answer("a|b = c")
    flags = ("productive_dative", "active_infinitive")
    assert extensions_of(driver.sentence.word(3)) == ("neutral", None, flags, (), "a|b = c")
    assert not driver.sentence.word(3).space_after


def test_a_guess_is_marked_and_is_not_exported_until_it_is_taken(at, town):
    known = town.with_tokens([town.word(2)._replace(lemma="δῆμος", feats="Case=Nom")])
    driver = at([short("δημος/NOUN/0/root", "new"), known])
    facts = driver.window.findChild(WordFacts)
    driver.wait(lambda: "δῆμος</span>?" in facts.text.text())
    driver.press("Space")
    assert "δῆμος" not in exported(driver)
    driver.press("Ctrl+G")
    assert "δημος\tδῆμος\tNOUN\t_\tCase=Nom" in exported(driver)
    assert {(1, "lemma"), (1, "feats")} <= driver.desk.work.draft.decided


def test_a_precedent_leads_to_its_example(at, town):
    driver = at([short("ἦλθε/VERB/0/root δημος/NOUN/1/obj", "new"), town], 2)
    driver.wait(lambda: driver.window.findChild(Lookups).precedents)
    driver.press("Ctrl+P")
    panel = driver.page.drawer.show_panel("precedents")
    assert [row[1:] for row in panel.usages.rows] == [("NOUN nsubj", "1")] * 2
    driver.press("Return", "Down", "Return")
    assert (driver.sentence, driver.desk.selected) == (town, 2)


def test_comments_reach_the_export_and_notes_do_not(at, town, road):
    driver = at([town.with_comment("annotator", "model-a"), road], 2)
    driver.press("N")
    driver.answer("<b>unsure")
    driver.press("C", "Ctrl+End", "Return")
    driver.type("page = 14")
    driver.desk.open(driver.desk.queue.keys[1])
    driver.wait(lambda: driver.desk.person in driver.desk.project.layers())
    assert "# annotator = model-a\n# page = 14\n" in exported(driver) and "unsure" not in exported(driver)
    assert driver.sentence == road
    driver.command("with notes")
    driver.wait(lambda: driver.desk.queue.title)
    notes = driver.page.drawer.show_panel("notes")
    driver.wait(lambda: notes.listing.rows)
    assert notes.listing.rows[0][:2] == ("δῆμος", "<b>unsure")
    notes.setFocus()
    driver.press("Down", "Del")
    assert notes.listing.rows == [] and len(driver.sentence.words) == 4


def test_the_history_names_the_change_and_goes_back(at, town):
    driver = at([town], 2)
    driver.press("L")
    driver.answer("δῆμος")
    driver.press("Ctrl+Shift+H")
    history = driver.page.drawer.show_panel("history")
    driver.wait(lambda: history.listing.rows)
    assert [row[1:] for row in history.listing.rows] == [
        (driver.desk.person, "δῆμος: lemma _ → δῆμος"),
        ("source", "imported"),
    ]
    driver.press("Down", "End")
    assert history.back.isEnabled()
    driver.press("Return")
    assert driver.sentence == town
