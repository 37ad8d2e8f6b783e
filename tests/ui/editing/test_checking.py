from kathdesk.project.queue import Order, QueueChoice
from kathdesk.project.records import Status
from kathdesk.project.work import open_work
from kathdesk.treebank.scheme import read_scheme
from kathdesk.ui.editing.checking import Checking
from kathdesk.ui.editing.remarks import Remarks
from tests.treebank.structure.sentences import short

UNSORTED = short("δύο/NUM/2/nummod/NumType=Card|Number=Plur ὁδοί/NOUN/0/root", "unsorted")


def test_a_problem_is_told_and_one_key_fixes_it_without_vouching_for_it(at):
    driver = at([UNSORTED])
    remarks = driver.window.findChild(Remarks)
    driver.wait(remarks.fix.isVisible)
    assert remarks.problem.text().startswith("⚠ δύο: The features are not in alphabetical order")
    driver.press("F4")
    assert driver.sentence.word(1).feats == "Number=Plur|NumType=Card"
    assert not driver.desk.problems and not driver.desk.work.draft.decided


def test_a_fix_right_after_an_edit_does_not_take_the_edit_back(at):
    driver = at([UNSORTED], 2)
    driver.wait(lambda: driver.desk.problems)
    driver.desk.edit(UNSORTED.with_tokens([UNSORTED.word(2)._replace(lemma="ὁδός")]), "lemma")
    driver.window.perform(next(a for a in driver.window.table if "F4" in a.keys).run)
    assert (driver.sentence.word(1).feats, driver.sentence.word(2).lemma) == (
        "Number=Plur|NumType=Card",
        "ὁδός",
    )


def test_the_project_is_checked_unasked_and_invalid_sentences_can_come_first(at, town):
    driver = at([town, UNSORTED])
    checking, keys = driver.desk.findChild(Checking), list(driver.desk.queue.keys)
    driver.wait(lambda: checking.sweep.is_done)
    assert checking.sweep.invalid == {keys[1]}
    driver.desk.choose_queue(QueueChoice(order=Order.INVALID))
    driver.wait(lambda: driver.desk.problems)
    assert driver.desk.queue.keys == keys[::-1]
    driver.press("F4")
    driver.wait(lambda: not checking.sweep.invalid)


def test_the_mend_is_previewed_keeps_confirmations_and_is_one_undo(at, town):
    driver = at([UNSORTED, town])
    desk, key = driver.desk, driver.desk.work.key
    driver.press("Return")
    driver.command("mechanical")
    page = driver.window.page("mends")
    driver.wait(page.apply.isEnabled)
    assert [row[:2] for row in page.table.content.rows] == [("unsorted", "order of features")]
    driver.press("Return")
    driver.wait(lambda: driver.window.page_name == "annotate")
    work = open_work(desk.project, key, desk.person)
    assert (work.status, work.sentence.word(1).feats) == (Status.CONFIRMED, "Number=Plur|NumType=Card")
    driver.press("Ctrl+Z")
    assert open_work(desk.project, key, desk.person).sentence == UNSORTED


def test_edited_labels_reach_the_picker_and_the_checks(at, town, tmp_path):
    driver = at([town])
    page = driver.window.show_page("labels")
    (tmp_path / "s.yaml").write_text(
        "ud:\n  upos: [DET, NOUN, VERB, PUNCT]\n  deprel: [root, punct, nsubj]\n"
    )
    page.read(tmp_path / "s.yaml")
    page.boxes["deprel"].appendPlainText("obl:arg")
    page.write(tmp_path / "out.yaml")
    driver.press("Esc")
    driver.wait(lambda: driver.desk.problems)
    assert [problem.message for problem in driver.desk.problems] == [
        "“det” is not among the project's labels."
    ]
    assert "obl:arg" in driver.panel.pickers["deprel"].boxes
    assert read_scheme(tmp_path / "out.yaml").deprel == ("root", "punct", "nsubj", "obl:arg")
