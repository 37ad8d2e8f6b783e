"""The sample's first sentence is: Ἐρώτησις περί τῆς ὁδοῦ Ἰωαννίνων - Πραμάντων ."""

from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QLabel

from kathdesk.project.records import Status
from kathdesk.treebank.conllu_format import read_conllu
from kathdesk.treebank.draft import without_labels
from kathdesk.treebank.structure.fields import set_form
from kathdesk.treebank.tree import confirmation_obstacles, tree_faults
from kathdesk.ui.arcs.picture import Tone


def test_the_first_launch_shows_the_sample_and_says_what_it_is(driver):
    assert driver.window.windowTitle() == "Sample — kathdesk"
    assert len(driver.desk.queue.keys) == 40
    shown = " ".join(label.text() for label in driver.window.findChildren(QLabel) if label.isVisible())
    assert "invented and model-labelled" in shown


def test_a_head_changes_by_two_clicks_by_a_drag_or_by_letter(driver):
    driver.click(5)
    driver.click(1)
    assert driver.labels(5) == ("PROPN", 1, "nmod")
    driver.drag(5, 4)
    assert driver.labels(5)[1] == 4
    driver.press("H")
    driver.press(driver.editor.emphasis.badges[2])
    assert driver.labels(5)[1] == 2
    assert [arc.face.is_solid for arc in driver.editor.placed.arcs].count(True) == 1


def test_a_head_under_its_own_dependent_turns_the_arc_round(driver):
    driver.drag(1, 4)
    assert (driver.labels(1)[1], driver.labels(4)[1:]) == (4, (0, "root"))
    driver.press("Home", "0")
    assert not confirmation_obstacles(driver.sentence)
    assert driver.labels(1)[1:] == (0, "root")


def test_labels_are_typed_or_clicked_beside_the_tree(driver):
    driver.click(4, "label")
    driver.type("obl")
    driver.press("Return", "T")
    driver.type("prop")
    driver.press("Return")
    assert driver.labels(4) == ("PROPN", 1, "obl")
    driver.pick("deprel", "appos")
    assert driver.labels(4)[2] == "appos"
    assert driver.desk.work.status == Status.IN_PROGRESS


def test_every_key_works_under_a_greek_layout(driver):
    driver.press("Right", "Right")
    for letter in "ρψψ":
        driver.press_greek(letter)
    driver.press("Return")
    assert driver.labels(2)[2] == "cc"
    driver.press_greek("ζ", Qt.KeyboardModifier.ControlModifier)
    assert driver.labels(2)[2] == "case"


def test_fast_typing_lands_on_the_right_words_and_survives_a_restart(drive, sample):
    first = drive(sample[:3])
    keys = first.desk.queue.keys
    for _ in range(2):
        first.press("Right", "Right", "T", "X", "Return", "Return")
    saved = [first.desk.project.revisions(key)[first.desk.person] for key in keys[:2]]
    assert [(record.status, record.sentence.word(2).upos) for record in saved] == [("confirmed", "X")] * 2
    first.window.close()
    again = drive()
    again.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (again.desk.work.key, again.desk.work.status) == (keys[0], Status.IN_PROGRESS)
    again.press("Ctrl+Y")
    assert again.desk.queue.finished == 1


@pytest.mark.parametrize("name", ["cycle", "two-roots", "head-out-of-range", "relation-without-head"])
def test_a_broken_tree_is_marked_cannot_be_confirmed_and_can_be_mended(drive, inputs, name):
    pairs = zip(
        read_conllu(inputs / "mendable" / f"{name}.conllu"), read_conllu(inputs / "clean.conllu"), strict=True
    )
    broken, clean = next(pair for pair in pairs if tree_faults(pair[0]))
    driver = drive([broken])
    assert Tone.ERROR in {face.tone for face in driver.editor.placed.picture.words}
    driver.press("Return")
    assert "Not confirmed" in driver.message
    for word, head in enumerate(clean.heads, 1):
        if driver.labels(word)[1] != head:
            driver.click(word)
            driver.click(head) if head else driver.press("0")
    driver.press("Return")
    assert (driver.sentence.heads, driver.desk.work.status) == (clean.heads, Status.CONFIRMED)


def test_flags_exclusions_and_filters(driver):
    driver.press("F", "Return", "X")
    driver.type("not Katharevousa")
    driver.press("Return")
    sentences, keys = driver.page.sentences, list(driver.desk.queue.keys)
    assert driver.desk.project.revisions(keys[1])[driver.desk.person].details["reason"] == "not Katharevousa"
    sentences.filter.setFocus()
    driver.press("F")
    driver.wait(driver.is_idle)
    assert driver.desk.queue.keys == keys[:1]
    sentences.filter.setCurrentIndex(0)
    sentences.find_box.setText("ΤΖΟΥΜΕΡΚΑ")
    driver.wait(lambda: driver.desk.queue.keys == keys[1:2])


def test_the_filter_finds_a_corrected_spelling(driver):
    key = driver.desk.work.key
    driver.desk.edit(set_form(driver.sentence, "1", "Ξυλοκερατέα"), "spelling")
    driver.page.sentences.find_box.setText("ξυλοκερατεα")
    driver.wait(lambda: driver.desk.queue.keys == [key], 5)


def test_the_status_line_drops_plain_keys_while_a_box_is_open(driver):
    assert "confirm" in driver.window.status.keys.text()
    driver.press("F")
    assert "confirm" not in driver.window.status.keys.text()
    driver.press("Escape")
    assert "confirm" in driver.window.status.keys.text()


def test_the_invitation_to_confirm_does_not_follow_to_the_next_sentence(driver):
    driver.press("Tab")
    assert "Press Enter to confirm" in driver.message
    driver.press("Down")
    assert driver.message == ""


def test_markup_in_a_sentence_stays_text(drive, inputs):
    driver = drive(read_conllu(inputs / "mendable" / "markup.conllu"))
    for _ in range(2):
        assert (
            driver.sentence.text
            in QTextDocumentFragment.fromHtml(driver.page.heading.text.text()).toPlainText()
        )
        driver.press("Down")


def test_the_palette_and_the_help_come_from_the_table_of_actions(driver):
    driver.command("next sentence")
    assert driver.sentence.sent_id == "sample-2"
    driver.press("F1")
    assert "Confirm and go on" in driver.window.page("help").toPlainText()
    driver.press("Esc")
    assert driver.window.page_name == "annotate"


def test_no_key_has_two_meanings_on_one_page(driver):
    uses = Counter((action.page, key) for action in driver.window.table for key in action.keys)
    assert not [
        key for (page, key), count in uses.items() if count > 1 and page in ("", "annotate") and key != "Esc"
    ]


def test_no_key_is_lost_to_a_greek_layout(driver):
    keys = Counter(key.rpartition("+")[2] for action in driver.window.table for key in action.keys)
    assert keys["Z"] and not keys.keys() & set("QW;,./[]'")
    assert not [action for action in driver.window.table for key in action.keys if "Ctrl+Alt" in key]


def test_the_parsers_help_is_one_key_away_and_one_undo_back(drive, sample):
    driver = drive([without_labels(sentence) for sentence in sample[:12]], with_parser=True)
    driver.wait_for_advice()
    while not any(face.chip_key for face in driver.editor.placed.picture.words):
        key = driver.desk.work.key
        driver.press("Down")
        assert driver.desk.work.key != key, "No sentence has a suggestion."
        driver.wait_for_advice()
    before = driver.sentence
    word, face = next((n, f) for n, f in enumerate(driver.editor.placed.picture.words, 1) if f.chip_key)
    best = driver.desk.advice.alternatives(word)[0]
    for take in (
        lambda: driver.press(f"Shift+{face.chip_key}"),
        lambda: driver.click(word, "chip"),
        lambda: driver.press("1"),
        lambda: driver.pick_alternative(0),
    ):
        take()
        assert driver.labels(word) == best[:3]
        assert not confirmation_obstacles(driver.sentence)
        driver.press("Ctrl+Z")
        assert driver.sentence == before
    driver.desk.select(0)
    driver.press("Tab")
    assert driver.editor.placed.picture.words[driver.desk.selected - 1].tone != Tone.PLAIN


def test_quitting_in_mid_parse_is_clean(drive, sample):
    many = [without_labels(s).with_comment("sent_id", f"{s.sent_id}-{n}") for n in range(30) for s in sample]
    driver = drive(many, with_parser=True)
    driver.wait_for_advice()
    assert driver.desk.parsing.remaining
    driver.window.close()
    assert driver.window.closed_cleanly
