import csv
import shutil

import pytest

from kathdesk.project import blind
from kathdesk.project.assignments import assign, assignments
from kathdesk.project.merging.sharing import exchange, folder_to_ask_for, name_shared_folder
from kathdesk.project.queue import QueueChoice
from kathdesk.project.reshaping import join_with_next
from kathdesk.project.store import Project
from kathdesk.ui.projects import is_sample
from kathdesk.ui.team.colleagues import Colleagues
from kathdesk.ui.team.two_versions_bar import TwoVersionsBar
from tests.project.team import save


@pytest.fixture
def copy(team_project, tmp_path):
    with Project(shutil.copy(team_project, tmp_path / "copy.kathdesk")) as project:
        yield project


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "Dropbox").mkdir()
    return tmp_path / "Dropbox"


def test_the_dashboard_counts_draws_saves_and_opens_cases(work_as, team_project, tmp_path):
    with Project(team_project) as project:
        save(project, project.sentence_keys()[0], "=third $x^$")
    lead = work_as("lead", team_project, "team")
    page = lead.window.page("team")
    assert [row[:2] for row in page.progress.people.table.content.rows][1:] == [("first", 4), ("second", 3)]
    assert page.progress.documents.table.content.rows[1] == ("d1", "", 2, 1, 1)
    assert "Krippendorff" in page.agreement.summary.text()
    charts = (page.progress.pace, page.progress.standings, page.agreement.chart)
    lead.wait(lambda: not any(chart.image.isNull() for chart in charts))
    page.progress.people.save(tmp_path / "people.csv")
    with (tmp_path / "people.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row[0] for row in csv.reader(file)] == ["Person", "'=third $x^$", "first", "second"]

    pairs, confusions = page.agreement.pairs.table, page.agreement.confusions.table
    assert pairs.content.rows[0][:3] == ("first", "second", 3)
    assert confusions.content.rows == [("obl", "iobj", 3)]
    confusions.activated.emit(confusions.model().index(0, 0))
    lead.wait(lead.is_idle)
    assert [row[1:] for row in lead.window.page("patterns").cases.content.rows] == [["obl", "iobj"]] * 3


def test_documents_are_dealt_out_and_the_rules_survive_a_recount(work_as, team_project):
    lead = work_as("lead", team_project)
    lead.command("Assignments and blind work")
    view = lead.window.page("team").assignments
    assert view.hidden.isChecked() and view.leads.text() == "lead"
    lead.wait(lead.is_idle)
    view.unaided.setValue(25)
    view.twice.setValue(50)
    view.assign.click()
    lead.wait(lambda: "dealt out: 3" in lead.message and lead.is_idle())
    dealt = assignments(lead.desk.project).values()
    assert sum(len(each.twice) for each in dealt) == 3
    assert {each.people[0] for each in dealt} == {"first", "second"}
    assert any("twice)" in row[1] for row in view.documents.table.content.rows)
    assert view.unsaved.text() == "Not saved yet"
    view.save.click()
    assert view.unsaved.text() == ""
    assert blind.rule(lead.desk.project, blind.UNAIDED_SHARE) == 0.25
    lead.wait(lead.is_idle)
    view.assign.click()
    assert "Select some documents first." in lead.message


def test_a_merge_shows_both_of_ones_own_versions(work_as, team_project, copy):
    first = work_as("first", team_project)
    key = copy.sentence_keys()[4]
    save(first.desk.project, key, "first", deprel="conj")
    save(copy, key, "first", deprel="appos")
    first.window.findChild(Colleagues).merge([copy.path])
    first.wait(first.is_idle)
    assert "both versions are kept: sample-5" in first.message
    first.desk.open(key)
    bar = first.window.findChild(TwoVersionsBar)
    (other,) = {"conj", "appos"} - {first.labels(4)[2]}
    assert bar.isVisible() and other in bar.message.text()
    bar.other.click()
    assert first.labels(4)[2] == other and not bar.isVisible()


def test_a_colleagues_work_arrives_by_itself_without_moving_the_lead(lead, copy, folder):
    key = copy.sentence_keys()[3]
    save(copy, key, "second", deprel="appos")
    theirs = exchange(copy, folder, "second").written[0]
    whole = theirs.read_bytes()
    theirs.write_bytes(whole[:-20])
    colleagues, docket = lead.window.findChild(Colleagues), lead.window.page("adjudicate").docket
    lead.press("Down")
    here = lead.desk.work.key
    colleagues.use_folder(folder)
    lead.wait(lead.is_idle)
    assert "has not finished syncing" in lead.message and key not in docket.listing.keys
    theirs.write_bytes(whole)
    colleagues.exchange_now()
    lead.wait(lead.is_idle)
    assert key in docket.listing.keys and lead.desk.work.key == here and not colleagues.notices
    assert [row[0] for row in lead.window.page("team").sharing.others.content.rows] == ["second"]
    lead.press("1", "Return")
    lead.window.close()
    assert exchange(copy, folder, "second").report.records["lead"] == 2


def test_a_project_from_someone_else_asks_for_its_folder_and_writes_nowhere(work_as, copy, folder, tmp_path):
    name_shared_folder(copy, folder)
    copy.database.copy_to(tmp_path / "sent.kathdesk")
    third = work_as("third", tmp_path / "sent.kathdesk")
    assert "a folder named “Dropbox”" in third.message and not list(folder.iterdir())
    third.window.findChild(Colleagues).use_folder(None)
    assert folder_to_ask_for(third.desk.project) == ""


def test_a_newcomer_joins_from_the_sample_and_leaves_it_out_of_the_folder(driver, copy, folder):
    exchange(copy, folder, "second")
    driver.window.findChild(Colleagues).use_folder(folder)
    driver.wait(driver.is_idle)
    assert not is_sample(driver.desk.project) and driver.desk.queue.keys == copy.sentence_keys()
    assert exchange(copy, folder, "second").notices == ()


def test_a_colleagues_join_leaves_the_search_and_the_word_in_hand(work_as, team_project, copy):
    first, keys = work_as("first", team_project), copy.sentence_keys()
    first.desk.work_through([keys[2], keys[4], keys[0]], "A search")
    first.desk.select(3)
    join_with_next(copy, keys[4], "second", "join")
    first.window.findChild(Colleagues).merge([copy.path])
    first.wait(first.is_idle)
    assert (first.desk.queue.title, first.desk.queue.keys) == ("A search", [keys[2], keys[0]])
    assert (first.desk.work.key, first.desk.selected) == (keys[2], 3)


def test_new_assignments_are_listed_and_a_name_spelt_otherwise_is_pointed_out(work_as, team_project, copy):
    second = work_as("second", team_project)
    second.desk.choose_queue(QueueChoice(assigned_only=True))
    for name, count, said in (("Second", 0, "none to “second”"), ("second", 2, "assigned to you: 2")):
        assign(copy, ["d2"], [name], 0, "lead")
        second.window.findChild(Colleagues).merge([copy.path])
        second.wait(second.is_idle)
        assert said in second.message and len(second.desk.queue.keys) == count
