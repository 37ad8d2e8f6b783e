from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from kathdesk.project.adjudication import Standing, verdict_on, verdicts
from kathdesk.project.blind import LEADS
from kathdesk.project.merging.copies import merge_files
from kathdesk.project.records import Status
from kathdesk.project.reshaping import join_with_next, split_at
from kathdesk.project.store import Project, setting_change
from kathdesk.project.work import open_work, revision_change
from kathdesk.treebank.structure.words import merge_words
from kathdesk.treebank.tree import is_tree
from kathdesk.ui.team.dispute_panel import SideCard
from kathdesk.ui.team.ruling_bar import RulingBar
from tests.benchmarks.adjudication import measure
from tests.benchmarks.audit import plant
from tests.project.team import save


def page_of(driver):
    return driver.window.page("adjudicate")


def beside_the_tree(driver):
    driver.wait(driver.is_idle)
    return [label.text() for label in page_of(driver).disputes.findChildren(QLabel) if label.isVisible()]


def standings(driver):
    return [verdict.standing for verdict in verdicts(driver.desk.project).values()]


def test_a_newcomer_can_settle_the_sample(driver):
    driver.window.show_page("adjudicate")
    driver.wait(driver.is_idle)
    page = page_of(driver)
    assert all("model-labelled" in box.text() for box in page.sentences.machines.values())
    for _ in page.docket.listing.keys:
        driver.press("B", "Return")
    assert driver.message == "Every dispute in this list is settled."
    assert standings(driver).count(Standing.ADJUDICATED) == len(page.docket.listing.keys) > 5


def test_digits_settle_only_the_disputes_and_the_ruling_is_a_precedent(lead):
    key, arcs = lead.desk.work.key, page_of(lead).editor.placed.arcs
    assert {arc.face.label for arc in arcs if arc.face.word == 4} == {"1 first: obl", "2 second: iobj"}
    assert len(arcs) == len(lead.sentence.words) + 1
    visited = []
    for _ in range(3):
        visited.append(lead.desk.selected)
        lead.press("Tab")
    assert visited == [4, 6, 4]
    lead.press("Return")
    assert "still open" in lead.message and lead.desk.selected == 4
    lead.press("2", "1", "Y")
    lead.type("<b>a dative</b>")
    lead.press("Return", "Return")
    verdict = verdict_on(lead.desk.project, key)
    assert (verdict.ruled_by, verdict.reason) == ("lead", "<b>a dative</b>")
    assert (verdict.draft.sentence.word(4).deprel, verdict.draft.sentence.word(6).upos) == ("iobj", "PUNCT")
    assert lead.desk.work.key != key
    shown = beside_the_tree(lead)
    assert "Ruled before: iobj 1×" in shown and any("<b>a dative</b>" in text for text in shown)
    lead.press("Ctrl+Z")
    assert lead.desk.work.key == key and standings(lead)[0] == Standing.DISPUTED


def test_a_half_typed_reason_outlives_a_move_to_another_sentence(lead):
    docket, key = page_of(lead).docket, lead.desk.work.key
    lead.press("Y")
    lead.type("a dative")
    docket.step_sentence(1)
    lead.wait(lambda: not page_of(lead).heading.reason.isVisible())
    assert lead.desk.work.key != key
    docket.step_sentence(-1)
    assert (lead.desk.work.key, docket.case.reason) == (key, "a dative")


def test_the_lead_can_rule_against_both_sides_or_click_an_arc(lead):
    lead.press("R")
    lead.type("appos")
    lead.press("Return", "Tab", "Space", "Return")
    first, second = lead.desk.project.sentence_keys()[:2]
    assert verdict_on(lead.desk.project, first).draft.sentence.word(4).deprel == "appos"
    editor = page_of(lead).editor
    label = next(arc.label for arc in editor.placed.arcs if arc.face.label.startswith("2 second"))
    QTest.mouseClick(editor.viewport(), Qt.MouseButton.LeftButton, pos=editor.middle_of(label))
    lead.press("Return")
    assert verdict_on(lead.desk.project, second).draft.sentence.word(4).deprel == "iobj"
    lead.press("X")
    lead.type("not Greek")
    lead.press("Return")
    assert standings(lead)[2] == Standing.EXCLUDED


def test_only_the_features_that_differ_are_shown(work_as, team_project):
    with Project(team_project) as project:
        key = project.sentence_keys()[0]
        save(project, key, "first", word=1, feats="Case=Nom|Number=Sing")
        save(project, key, "second", word=1, feats="Case=Acc|Number=Sing")
    lead = work_as("lead", team_project, "adjudicate")
    assert {"Case=Nom", "Case=Acc"} < set(beside_the_tree(lead))
    lead.press("2", "A", "Shift+Tab")
    assert lead.sentence.word(1).feats == "Case=Nom|Number=Sing"
    lead.press("Home", "M", "Ctrl+A")
    lead.type("Case=Voc")
    lead.press("Return", "Return")
    assert verdict_on(lead.desk.project, key).draft.sentence.word(1).feats == "Case=Voc"


def test_rulings_stay_listed_through_news_and_a_later_change_reopens_one(lead):
    docket, rows = page_of(lead).docket, page_of(lead).sentences.rows.model()

    def marks():
        lead.wait(lead.is_idle)
        return "".join(rows.index(row).data()[0] for row in range(rows.rowCount()))

    lead.press("A", "Return", "Up")
    key = lead.desk.work.key
    docket.refresh()
    assert marks() == "✓○○" and lead.desk.work.key == key
    lead.press("Ctrl+1")
    lead.window.show_page("adjudicate")
    assert marks() == "○○"
    page_of(lead).sentences.with_ruled.click()
    assert marks() == "✓○○"
    save(lead.desk.project, key, "second", deprel="conj")
    save(lead.desk.project, docket.listing.keys[1], "first", Status.FLAGGED, reason="why?")
    docket.refresh()
    assert marks() == "↻⚑○"
    lead.desk.open(key)
    assert "changed since lead ruled" in page_of(lead).heading.status.text()
    assert "Changed by second since the ruling." in beside_the_tree(lead)
    assert "1 as ruled · first" in [card.accessibleName() for card in lead.window.findChildren(SideCard)]


def test_others_work_is_hidden_until_one_has_confirmed_and_only_a_lead_rules(work_as, team_project):
    third = work_as("third", team_project, "adjudicate")
    page = page_of(third)
    assert (page.docket.listing.keys, page.docket.listing.hidden) == ([], 3)
    assert not page.sentences.lead_button.isVisible()
    third.press("Ctrl+1")
    third.command("Adjudicate this sentence")
    third.wait(third.is_idle)
    assert page.docket.case is None and not page.editor.placed.arcs
    third.press("Ctrl+1", "Return")
    third.window.show_page("adjudicate")
    third.wait(third.is_idle)
    assert list(page.docket.case.sides) == ["first", "second", "third"]
    assert "You can look, but only a lead can rule." in beside_the_tree(third)
    assert not any(each.isVisible() for each in page.heading.buttons)
    third.press("2")
    assert "Only a lead can rule" in third.message


def test_a_project_without_a_lead_offers_the_post(work_as, team_project):
    with Project(team_project) as project:
        project.append([setting_change(LEADS, [])])
    third = work_as("third", team_project, "adjudicate")
    page_of(third).sentences.lead_button.click()
    third.wait(third.is_idle)
    assert len(page_of(third).docket.listing.keys) == 3


def test_a_batch_ruling_has_a_preview_and_one_undo(lead):
    save(lead.desk.project, lead.desk.project.sentence_keys()[5], "a visitor")
    before, searched = standings(lead), lead.desk.queue.keys[:2]
    lead.desk.queue.fill(lead.desk.project, "lead", searched, "A search")
    lead.command("Patterns of dispute")
    lead.wait(lead.is_idle)
    page = lead.window.page("patterns")
    assert page.matrix.currentItem().text() == "3"
    assert [row[1:] for row in page.cases.content.rows] == [["obl", "iobj"]] * 3
    spot = page.cases.visualRect(page.cases.model().index(2, 0)).center()
    QTest.mouseClick(
        page.cases.viewport(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier, spot
    )
    QTest.keyClick(page.side, Qt.Key.Key_Down)
    lead.wait(lead.is_idle)
    assert "go to second: 2" in page.preview.text() and "1 of 2" in page.preview.text()
    assert standings(lead) == before
    page.apply.click()
    lead.wait(lead.is_idle)
    assert standings(lead)[:3] == [Standing.DISPUTED, Standing.ADJUDICATED, Standing.DISPUTED]
    assert page.matrix.currentItem().text() == "1" and page.side.currentText() == "second"
    assert lead.desk.queue.keys == searched
    lead.press("Ctrl+Z")
    lead.wait(lead.is_idle)
    assert standings(lead) == before and page.matrix.currentItem().text() == "3"
    lead.press("Esc")
    assert lead.window.page_name == "adjudicate"


def test_rival_word_and_sentence_boundaries_are_settled_by_a_digit(work_as, team_project, tmp_path):
    with Project(team_project) as project:
        cut, merged = project.sentence_keys()[4:]
        save(project, merged, "first")
        draft = open_work(project, merged, "second").draft
        joined = draft.edited(merge_words(draft.sentence, 4).sentence)
        project.append([revision_change(merged, "second", joined, Status.CONFIRMED)], "second")
        project.database.copy_to(tmp_path / "copy.kathdesk")
        sentence = open_work(project, cut, "first").sentence
        ours = split_at(project, cut, sentence, 4, "first", "split")
        with Project(tmp_path / "copy.kathdesk") as copy:
            split_at(copy, cut, sentence, 9, "second", "split")
        merge_files(project, [tmp_path / "copy.kathdesk"])
    lead = work_as("lead", team_project, "adjudicate")
    lead.desk.open(merged)
    assert "DISPUTE 1 OF 1 · WORD BOUNDARIES" in beside_the_tree(lead)
    assert lead.desk.selected == 4
    lead.press("2", "Return")
    assert verdict_on(lead.desk.project, merged).draft.sentence.forms == joined.sentence.forms
    lead.desk.open(ours.details["children"][0])
    assert "DISPUTE · WHERE THE SENTENCE ENDS" in beside_the_tree(lead)
    lead.press(str(page_of(lead).docket.case.boundary.choices.index(ours) + 1))
    lead.wait(lead.is_idle)
    assert lead.desk.project.sentence_keys()[4:] == [*ours.details["children"], merged]
    assert len(set(page_of(lead).docket.listing.keys) - page_of(lead).docket.ruled) == 3


def test_a_group_takes_at_most_two_actions(qapp, tmp_path, sample):
    rival, _ = plant(sample[:8], 0)
    assert all(is_tree(sentence.heads) for sentence in rival)
    figures = measure(tmp_path, sample[:8], rival)
    assert figures["ruled_as_gold"] == figures["disputed_sentences"] > 3
    assert figures["actions_per_group"] <= 2


def test_a_ruling_against_a_join_shows_both_sentences_and_can_be_undone(work_as, team_project, tmp_path):
    with Project(team_project) as project:
        apart = project.sentence_keys()
        project.database.copy_to(tmp_path / "copy.kathdesk")
        (joined,) = join_with_next(project, apart[4], "first", "join").details["children"]
        with Project(tmp_path / "copy.kathdesk") as copy:
            save(copy, apart[4], "second")
        merge_files(project, [tmp_path / "copy.kathdesk"])
    lead = work_as("lead", team_project, "adjudicate")
    lead.press("A", "Return")
    lead.desk.open(joined)
    assert [text.count("¶") for text in beside_the_tree(lead) if "¶" in text] == [1, 2]
    assert page_of(lead).heading.status.text() == "open disputes: 1"
    for key, expected in (("2", apart), ("Ctrl+Z", [*apart[:4], joined]), ("Ctrl+Y", apart)):
        lead.press(key)
        lead.wait(lead.is_idle)
        assert lead.desk.queue.keys == lead.desk.project.sentence_keys() == expected
        assert (lead.desk.work.key == joined) == (joined in expected)
    assert standings(lead)[0] == Standing.ADJUDICATED


def test_the_editor_tells_of_a_ruling_that_differs_unless_it_is_hidden(lead):
    key, bar = lead.desk.work.key, lead.window.findChild(RulingBar)
    lead.press("B", "Return", "Ctrl+1")
    lead.desk.switch_to(lead.desk.project, "third")
    lead.desk.open(key)
    assert not bar.isVisible()
    lead.desk.switch_to(lead.desk.project, "first")
    lead.desk.open(key)
    assert "lead has ruled otherwise: ὁδοῦ: iobj" in bar.message.text()
    assert bar.isVisible() and not bar.take.isVisible()
    lead.desk.switch_to(lead.desk.project, "lead")
    lead.desk.open(key)
    bar.take.click()
    assert lead.labels(4)[2] == "iobj" and not bar.isVisible()
