import json

import openpyxl
import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from kathdesk.project.library import projects_folder
from kathdesk.project.records import Status
from kathdesk.ui.application import open_window
from kathdesk.ui.importing.feature import get_treebank, import_paths, open_file
from kathdesk.ui.projects import is_sample
from tests.upstream_layout import loopback_hub, write_upstream_treebank

LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


@pytest.fixture
def window(qtbot):
    window = open_window(with_parser=False)
    window.activateWindow()
    qtbot.waitActive(window)
    yield window
    window.close()


@pytest.fixture
def settled(qtbot, window):
    return lambda: qtbot.waitUntil(lambda: not window.desk.tasks.running, timeout=30_000)


@pytest.fixture
def press(qtbot, window):
    return lambda key, modifier=NO_KEYS: qtbot.keyClick(window.focusWidget(), key, modifier)


def texts(window):
    return [entry.text for entry in window.desk.project.entries()]


def shown(page):
    return [line.text for line in page.table.lines]


def test_pasted_text_is_previewed_recut_and_imported(window, qtbot, settled, press):
    QApplication.clipboard().setText("Ἦλθεν ὁ Παπα. Νικόλαος. Τό Kράτος <b>σιω-\nπᾶ.")
    press(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    settled()
    page = window.page("import")
    assert len(shown(page)) == 3 and is_sample(window.desk.project)
    page.remarked_only.click()
    assert [line.remark for line in page.table.lines] == ["⚠ not all Greek: Kράτος"]
    assert "[σιω- πᾶ]" in page.words.toPlainText()
    page.choices.abbreviations.insert("Παπα.")
    # Enter does not wait for the new preview, and the abbreviation must count all the same.
    press(Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: window.page_name == "annotate")
    assert texts(window) == ["Ἦλθεν ὁ Παπα. Νικόλαος.", "Τό Kράτος <b>σιωπᾶ."]
    assert window.desk.project.setting("abbreviations") == ["Παπα."]


def test_a_dropped_workbook_offers_its_sheets_and_columns(window, qtbot, settled, press, tmp_path):
    book = openpyxl.Workbook()
    for sheet in (book.active, book.create_sheet("1977")):
        sheet.append(["Answer Files", "Answer Files Reconstructed"])
        sheet.append(
            [f"Τό ἀκατέργαστον κείμενον τοῦ {sheet.title} μένει.", f"Τό καθαρόν τοῦ {sheet.title} μένει."]
        )
    book.save(tmp_path / "q.xlsx")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "q.xlsx")])
    actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    QApplication.sendEvent(window, QDragEnterEvent(QPointF(9, 9), actions, data, LEFT, NO_KEYS))
    QApplication.sendEvent(window, QDropEvent(QPointF(9, 9), actions, data, LEFT, NO_KEYS))
    settled()
    page = window.page("import")
    assert shown(page) == ["Τό καθαρόν τοῦ Sheet μένει.", "Τό καθαρόν τοῦ 1977 μένει."]
    qtbot.keyClick(page.choices.sheet, Qt.Key.Key_End)
    qtbot.keyClick(page.choices.column, Qt.Key.Key_Home)
    settled()
    qtbot.mouseClick(page.import_button, LEFT)
    settled()
    assert texts(window) == ["Τό ἀκατέργαστον κείμενον τοῦ 1977 μένει."]


def test_an_unreadable_encoding_can_be_chosen_and_escape_imports_nothing(
    window, qtbot, settled, press, tmp_path
):
    (tmp_path / "dos.txt").write_bytes("Ο νόμος ισχύει.".encode("cp737"))
    import_paths(window, [tmp_path / "dos.txt"])
    settled()
    page = window.page("import")
    assert "dos.txt" in page.summary.text() and not page.import_button.isEnabled()
    qtbot.keyClicks(page.choices.encoding, "D")
    settled()
    assert shown(page) == ["Ο νόμος ισχύει."]
    press(Qt.Key.Key_Escape)
    assert window.page_name == "annotate" and not list(projects_folder().iterdir())


def test_trees_open_at_once_and_a_persons_file_can_join_them(window, qtbot, settled, inputs):
    open_file(window, inputs / "same" / "utf16-no-bom.conllu")
    settled()
    assert (window.page_name, len(texts(window))) == ("annotate", 2)
    import_paths(window, [inputs / "clean.conllu"])
    settled()
    page = window.page("import")
    qtbot.keyClick(page.choices.labels, Qt.Key.Key_End)
    qtbot.keyClicks(page.choices.layer, "second\r")
    settled()
    assert list(window.desk.project.statuses("second").values()) == [Status.CONFIRMED] * 2


def test_opening_a_file_again_finds_the_work_on_it(window, settled, press, inputs):
    def open_text():
        open_file(window, inputs / "text" / "clean.txt")
        settled()
        assert window.page_name == "import"
        press(Qt.Key.Key_Return)
        settled()
        return window.desk.project.path

    first = open_text()
    open_file(window, inputs / "clean.conllu")
    settled()
    assert window.desk.project.path != first
    assert (open_text(), len(texts(window))) == (first, 3)
    assert "Already in the project: 3." in window.notice.message.text()


def test_two_pasted_texts_are_two_documents(window, settled, press):
    for text in ("Ὁ νόμος ἰσχύει.", "Ἡ ὁδός μένει.", "Ὁ νόμος ἰσχύει.", " "):
        QApplication.clipboard().setText(text)
        press(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
        settled()
        if text.strip():
            press(Qt.Key.Key_Return)
            settled()
    assert len({entry.document for entry in window.desk.project.entries()}) == len(texts(window)) == 2
    assert "no text on the clipboard" in window.notice.message.text()


def test_a_cancelled_import_leaves_no_project(window, settled, sample_path):
    import_paths(window, [sample_path])
    settled()
    window.desk.tasks.changed.connect(lambda: [task.cancel() for task in window.desk.tasks.running])
    window.page("import").accept()
    settled()
    assert is_sample(window.desk.project) and not list(projects_folder().iterdir())


def test_from_the_hub_to_a_release(window, qtbot, settled, sample, tmp_path):
    desk = window.desk
    with loopback_hub(write_upstream_treebank(tmp_path / "hub", sample)) as endpoint:
        get_treebank(window, endpoint)
        settled()
    assert (desk.project.path.stem, len(texts(window))) == ("kathnlp-treebank", 40)
    first, second = desk.project.sentence_keys()[:2]
    desk.set_status(Status.CONFIRMED, "confirm")
    desk.open(second)
    desk.edit(desk.work.sentence.with_tokens([desk.work.sentence.word(2)._replace(upos="NOUNY")]), "tag")
    desk.set_status(Status.CONFIRMED, "confirm")
    desk.open(first)
    window.preferences.remember("releases", str(tmp_path))
    page = window.show_page("release")
    settled()
    assert page.title.text() == "1 of 40 sentences go in"
    assert "validator  (1)" in page.groups.item(0).text()
    qtbot.mouseClick(page.table.viewport(), LEFT, pos=QPoint(30, 10))
    assert (window.page_name, desk.work.key, desk.selected) == ("annotate", second, 2)
    window.show_page("release")
    page.unchecked.click()
    settled()
    qtbot.mouseClick(page.write_button, LEFT)
    settled()
    split = json.loads((tmp_path / "kathnlp-treebank-v0.2" / "split.json").read_bytes())
    assert [len(split[f"{part}_sent_ids"]) for part in ("train", "test", "unchecked")] == [29, 10, 38]
    assert page.destination == tmp_path / "kathnlp-treebank-v0.2-2"


def tree_file(path, tag):
    lines = f"# sent_id = a\n# text = Νόμος\n1\tΝόμος\t_\t{tag}\t_\t_\t0\troot\t_\t_\n\n"
    path.write_text(lines, encoding="utf-8")
    return path


def test_corrections_do_not_replace_the_imported_labels_unasked(window, qtbot, settled, press, tmp_path):
    open_file(window, tree_file(tmp_path / "v1.conllu", "VERB"))
    settled()
    import_paths(window, [tree_file(tmp_path / "corrections.conllu", "NOUN")])
    settled()
    page = window.page("import")
    press(Qt.Key.Key_Return)
    settled()
    assert window.page_name == "import" and "Both are kept" in page.advice.text()
    page.choices.labels.setCurrentIndex(0)
    assert "Both are kept" in page.advice.text()
    page.choices.labels.setCurrentIndex(2)
    press(Qt.Key.Key_Return)
    qtbot.keyClicks(window.focusWidget(), "second")
    press(Qt.Key.Key_Return)
    settled()
    project = window.desk.project
    revisions = project.revisions(project.sentence_keys()[0])
    assert [revisions[layer].sentence.word(1).upos for layer in ("source", "second")] == ["VERB", "NOUN"]


def test_the_preview_warns_of_a_test_sentence_that_the_project_trains_on(window, settled, tmp_path):
    open_file(window, tree_file(tmp_path / "corrections.conllu", "NOUN"))
    settled()
    import_paths(window, [tree_file(tmp_path / "test.conllu", "NOUN")])
    settled()
    assert "another split: 1 (a)" in window.page("import").advice.text()
