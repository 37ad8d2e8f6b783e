import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QPushButton

from kathdesk.project.records import Status
from kathdesk.project.work import open_work
from kathdesk.ui.annotate.own_text import own_text
from kathdesk.ui.editing.remarks import Remarks
from tests.treebank.structure.sentences import short

# What a 768 px screen leaves between the menu bar and a task bar.
ROOM_FOR_A_MENU = 670


def right_click(view, spot):
    QTest.mouseClick(view.viewport(), Qt.MouseButton.RightButton, pos=spot)
    QApplication.sendEvent(view.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, spot, spot))
    (menu,) = (menu for menu in view.findChildren(QMenu) if menu.isVisible())
    menu.hide()
    return {action.text().partition("\t")[0]: action for action in menu.actions()}


def test_every_menu_fits_a_laptops_screen(at, town):
    for kind, menu in at([town]).window.menus.items():
        menu.aboutToShow.emit()
        assert menu.sizeHint().height() <= ROOM_FOR_A_MENU, kind


def test_the_mouse_alone_reaches_spelling_and_structure(at, town):
    driver = at([town])
    driver.click(2)
    QTest.mouseDClick(driver.editor.viewport(), Qt.MouseButton.LeftButton, pos=driver.spot(2))
    driver.answer("νομός")
    assert driver.sentence.text == "Ὁ νομός ζητεῖ." and driver.sentence.heads == town.heads
    right_click(driver.editor, driver.spot(1))["Delete the word or node"].trigger()
    assert driver.sentence.text == "νομός ζητεῖ."
    beside = right_click(driver.editor, QPoint(5, driver.editor.viewport().height() - 5))
    assert "Join with the next sentence" in beside and "Delete the word or node" not in beside


@pytest.mark.parametrize("opener", ["Ctrl+P", "Ctrl+Shift+N", "Ctrl+Shift+H"])
def test_a_list_under_the_tree_does_not_swallow_the_keys(at, town, opener):
    driver = at([town], 2)
    driver.press(opener, "Del", "Right")
    assert (driver.desk.selected, driver.sentence) == (3, town)
    driver.press(opener, opener, "L")
    driver.answer("ζητῶ")
    assert driver.sentence.word(3).lemma == "ζητῶ"


def test_a_corrected_text_shows_in_the_list_and_beside_the_next_sentence(at, town, road):
    driver = at([town, road], 2)
    driver.press("E")
    driver.answer("νομός")
    driver.press("Down")
    assert "Ὁ νομός ζητεῖ." in driver.page.heading.text.text()
    assert [own_text(driver.desk, key) for key in driver.desk.queue.keys] == ["Ὁ νομός ζητεῖ.", road.text]


def test_fitting_a_long_sentence_is_taken_back_by_the_same_key(at):
    driver = at([short("λέγει/VERB/0/root " + "παραδείγματα/NOUN/1/obj " * 90)])
    usual = driver.editor.placed.width
    driver.press("Z")
    assert driver.editor.placed.width > usual
    driver.press("Z")
    assert driver.editor.placed.width == usual
    driver.press("V")
    table = driver.page.layout_shown
    usual = table.rowHeight(0)
    driver.press("Z")
    assert table.rowHeight(0) < usual
    driver.press("Z")
    assert table.rowHeight(0) == usual


def test_the_line_under_the_tree_says_whether_the_enhanced_graph_is_shown(at, gapped):
    driver = at([gapped])
    link = driver.page.findChild(Remarks).graph
    driver.wait(lambda: link.text() == "Show the enhanced graph, with ⟨πάει⟩", 5)
    link.click()
    driver.wait(lambda: "Go back to the tree" in link.text(), 5)
    link.click()
    assert driver.page.layout_shown is driver.editor


def test_a_fault_in_a_confirmed_sentence_names_its_word(at, town):
    driver = at([short("πάει/VERB/0/root ταχέως/NOUN/1/advmod", "fast"), town])
    driver.press("Return")
    driver.wait(lambda: driver.message, 5)
    assert "“ταχέως”: An advmod" in driver.message


def test_a_flags_reason_outlives_a_click_on_another_sentence(at, town, road):
    driver = at([town, road])
    desk, (first, second) = driver.desk, driver.desk.queue.keys
    driver.press("F")
    driver.write("ask the lead")
    desk.open(second)
    driver.wait(lambda: open_work(desk.project, first, desk.person).reason == "ask the lead", 5)
    assert (desk.work.key, desk.work.status) == (second, Status.UNTOUCHED)
    driver.press("X", "Return")
    assert "needs a reason" in driver.message
    driver.write("a title")
    driver.press("Esc")
    assert desk.work.status == Status.UNTOUCHED


def test_a_click_on_confirm_includes_what_is_still_being_typed(at, town, road):
    driver = at([town, road], 2)
    driver.press("E")
    driver.write("ς")
    next(b for b in driver.page.heading.findChildren(QPushButton) if b.text() == "Confirm").click()
    QTest.qWait(1)
    driver.press("Up")
    assert (driver.desk.work.status, driver.sentence.word(2).form) == (Status.CONFIRMED, "δῆμοςς")
