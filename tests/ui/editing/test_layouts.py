from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kathdesk.errors import UserError
from kathdesk.project.records import Status
from kathdesk.treebank.conllu_format import format_sentence
from kathdesk.ui.arcs.picture import plain_picture
from kathdesk.ui.editing.figures import save_figure
from kathdesk.ui.editing.table_content import COLUMNS
from tests.treebank.structure.sentences import short


def test_the_table_shows_every_line_and_edits_cells_by_keyboard(at, gapped):
    driver = at([gapped])
    driver.press("V")
    table = driver.page.layout_shown
    assert [table.item(row, COLUMNS.index("form")).text() for row in range(3)] == ["Πάει", "στὸν", "σ"]
    driver.press("Down", "F2")
    driver.answer("στόν")
    assert driver.sentence.text.startswith("Πάει στόν")
    driver.press("Down", "Down", "Right", "F2")
    driver.answer("pron")
    driver.press("H")
    driver.answer("2-3")
    assert "word's number" in driver.message
    driver.answer("1")
    driver.press("R")
    driver.type("obj")
    driver.press("Return")
    assert (driver.labels(3), driver.desk.work.status) == (("PRON", 1, "obj"), Status.IN_PROGRESS)
    assert table.item(3, COLUMNS.index("head")).text() == "1 Πάει"
    driver.press("V")
    assert driver.editor.hasFocus()


def test_a_word_is_dragged_to_its_head_in_the_table_and_the_graph(at, gapped):
    driver, left = at([gapped]), Qt.MouseButton.LeftButton

    def drag(view, start, end):
        QTest.mousePress(view.viewport(), left, pos=start)
        QTest.mouseMove(view.viewport(), end)
        QTest.mouseRelease(view.viewport(), left, pos=end)

    driver.press("V")
    table = driver.page.layout_shown
    drag(table, *(table.visualRect(table.model().index(row, 2)).center() for row in (5, 0)))
    assert driver.sentence.word(5).head == "1"
    driver.press("Ctrl+D")
    graph = driver.page.layout_shown
    drag(graph, *(graph.middle_of(graph.placed.words[place].form) for place in (3, 6)))
    driver.type("obl")
    driver.press("Return")
    assert driver.sentence.word(4).deps == "1:obl|6.1:obl"


def test_a_long_sentence_fits_better_and_is_copied(at):
    long = short(" ".join(["λέξις/NOUN/0/root", *(f"λέξις/NOUN/{n}/nmod" for n in range(1, 150))]))
    driver = at([long])
    driver.press("V", "End")
    table = driver.page.layout_shown
    height = table.rowHeight(0)
    driver.press("Z", "Ctrl+C")
    assert table.rowHeight(0) < height and driver.desk.selected == 150
    assert table.viewport().rect().contains(table.visualRect(table.currentIndex()).center())
    assert QApplication.clipboard().text() == format_sentence(long)


def test_figures_hold_the_words_as_text(qapp, tmp_path):
    sentence = short("ὁδός/NOUN/0/root <a&b>/X/1/dep")
    for suffix in ("svg", "png", "pdf", "tex"):
        save_figure(tmp_path / f"tree.{suffix}", sentence, plain_picture(sentence))
    svg = ElementTree.parse(tmp_path / "tree.svg").getroot()
    assert {"ὁδός", "<a&b>", "dep"} <= {text.strip() for text in svg.itertext()}
    image = QImage(str(tmp_path / "tree.png"))
    assert any(
        image.pixelColor(x, y).lightness() < 99 for x in range(0, 200, 2) for y in range(image.height())
    )
    assert b"Gentium" in (tmp_path / "tree.pdf").read_bytes()
    assert r"\depedge{1}{2}{dep}" in (tmp_path / "tree.tex").read_text(encoding="utf-8")
    with pytest.raises(UserError, match="svg"):
        save_figure(tmp_path / "tree.doc", sentence, plain_picture(sentence))
