import gzip
import os
from contextlib import ExitStack

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kathdesk.errors import UserError
from kathdesk.project.adjudication import Standing, verdict_on, verdicts
from kathdesk.project.adjudication.boundaries import settle_boundary
from kathdesk.project.importing import import_sources
from kathdesk.project.library import sample_project
from kathdesk.project.merging.copies import merge_files
from kathdesk.project.merging.sharing import exchange, name_shared_folder, shared_folder
from kathdesk.project.records import Status
from kathdesk.project.reshaping import split_at
from kathdesk.project.rulings import keys_to_rule, open_case
from kathdesk.project.store import Project
from kathdesk.project.undo import undo
from kathdesk.project.work import open_work, store_analyses
from kathdesk.treebank.analysis import Analysis
from kathdesk.treebank.source import Document, Source, Split
from tests.project.team import project_of, save


def state(project):
    tables = [
        sorted(project.database.rows(f"SELECT * FROM {name}")) for name in ("sentences", "records", "tips")
    ]
    return tables, verdicts(project)


@pytest.fixture
def copies(tmp_path, sample):
    with (
        project_of(tmp_path / "a.kathdesk", sample[:4]) as one,
        project_of(tmp_path / "b.kathdesk", sample[:4]) as other,
    ):
        yield one, other


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "κοινός φάκελος").mkdir()
    return tmp_path / "κοινός φάκελος"


def act(project, random, others):
    key, person = random.choice(project.sentence_keys()), random.choice(["first", "second"])
    match random.choice(["save", "save", "undo", "rule", "merge"]):
        case "save":
            save(project, key, person, random.choice(list(Status)[1:]), 1, upos=random.choice(["X", "SYM"]))
        case "undo":
            undo(project, person)
        case "rule":
            case = open_case(project, key)
            project.commit([case.change(case.draft, Status.IN_PROGRESS)], person, "rule")
        case "merge":
            merge_files(project, [random.choice(others).path])


@settings(max_examples=15)
@given(st.randoms(use_true_random=True))
def test_copies_converge_in_any_order_and_lose_nothing(tmp_path_factory, sample, random):
    folder = tmp_path_factory.mktemp("copies")
    with ExitStack() as stack:
        projects = []
        for name in "abc":
            files = random.sample([sample[:2], sample[2:4]], 2)
            split = random.choice(list(Split))
            projects.append(
                stack.enter_context(project_of(folder / f"{name}.kathdesk", files[0], split, name))
            )
            import_sources(projects[-1], [Source("more", (Document(name, tuple(files[1])),))])
        for _ in range(15):
            act(random.choice(projects), random, projects)
        records = {record for project in projects for record in project.all_records()}
        tests = {
            entry.key for project in projects for entry in project.entries() if entry.split == Split.TEST
        }
        originals = [folder / f"{number}.kathdesk" for number in range(3)]
        for project, path in zip(projects, originals, strict=True):
            project.database.copy_to(path)
        for project in projects:
            for path in random.sample(originals * 2, 6):
                merge_files(project, [path])
        assert state(projects[0]) == state(projects[1]) == state(projects[2])
        assert set(projects[0].all_records()) == records
        assert {entry.key for entry in projects[0].entries() if entry.split == Split.TEST} == tests


def test_one_persons_versions_from_two_machines_are_both_shown(copies):
    here, there = copies
    key = here.sentence_keys()[0]
    save(here, key, "first", deprel="obl")
    save(there, key, "first", deprel="appos")
    assert merge_files(here, [there.path]).rivals == ["sample-1"]
    assert verdict_on(here, key).standing == Standing.DISPUTED
    assert {side.sentence.word(4).deprel for side in open_case(here, key).sides.values()} == {"obl", "appos"}


def test_the_same_work_on_two_machines_is_no_dispute_but_two_rulings_are(copies):
    here, there = copies
    key = here.sentence_keys()[0]
    for project in copies:
        save(project, key, "first", deprel="obl")
    assert not merge_files(here, [there.path]).rivals
    assert verdict_on(here, key).checked_by == ("first",)
    for project, side in zip(copies, ("first", "source"), strict=True):
        case = open_case(project, key, ["source"])
        project.commit([case.change(case.sides[side], Status.CONFIRMED)], "lead", "rule")
    merge_files(here, [there.path])
    assert verdict_on(here, key).standing == Standing.DISPUTED
    case = open_case(here, key)
    assert len(case.open_disputes) == 1
    here.commit([case.change(case.draft, Status.CONFIRMED)], "lead", "rule")
    assert verdict_on(here, key).standing == Standing.ADJUDICATED


def test_the_other_copy_and_its_folder_are_not_touched(copies, folder):
    here, there = copies
    save(there, there.sentence_keys()[0], "second")
    sent = folder / "sent.kathdesk"
    there.database.copy_to(sent)
    os.utime(folder, (0, 0))
    before = sent.read_bytes()
    assert merge_files(here, [sent, here.path]).records == {"second": 1}
    assert (sent.read_bytes(), folder.stat().st_mtime) == (before, 0)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE records SET conllu = 'x' WHERE author != ''",
        "UPDATE records SET data = '[1]' WHERE author != ''",
        "UPDATE records SET parents = 'lost' WHERE author != ''",
        "UPDATE records SET status = 'odd' WHERE author != ''",
        "DELETE FROM sentences",
        "DROP TABLE records",
    ],
)
def test_a_damaged_copy_is_refused_and_nothing_is_merged(copies, folder, damage):
    here, there = copies
    save(there, there.sentence_keys()[0], "second")
    there.database.copy_to(folder / "whole.kathdesk")
    save(there, there.sentence_keys()[1], "second")
    there.database.rows(damage)
    before = state(here)
    with pytest.raises(UserError, match=r"b\.kathdesk is damaged"):
        merge_files(here, [folder / "whole.kathdesk", there.path])
    assert state(here) == before


def test_workstations_converge_through_a_folder_and_write_only_their_own_file(copies, folder):
    here, there = copies
    save(here, here.sentence_keys()[0], "first")
    save(there, there.sentence_keys()[1], "../second")
    first = exchange(here, folder, "first")
    (own,) = folder.iterdir()
    written = own.stat()
    exchange(there, folder, "../second")
    assert (own.stat().st_ino, len(list(folder.iterdir()))) == (written.st_ino, 2)
    second = exchange(here, folder, "first", first)
    assert second.report.records == {"../second": 1}
    assert state(here) == state(there)
    assert exchange(here, folder, "first", second).written == second.written
    with Project(folder.parent / "new.kathdesk", create=True) as newcomer:
        exchange(newcomer, folder, "third")
        assert state(newcomer) == state(here)


@pytest.mark.parametrize(
    "spoil",
    [lambda data: data[:-5], lambda data: data[:300], lambda data: b"", lambda data: gzip.compress(b"[]")],
)
def test_a_half_synced_file_is_skipped_with_a_notice_and_read_later(copies, folder, spoil):
    here, there = copies
    key = here.sentence_keys()[0]
    save(there, key, "second")
    theirs = exchange(there, folder, "second").written[0]
    whole = theirs.read_bytes()
    theirs.write_bytes(spoil(whole))
    skipped = exchange(here, folder, "first")
    assert skipped.notices == (f"{theirs.name} is damaged, or has not finished syncing.",)
    assert "second" not in here.revisions(key)
    theirs.write_bytes(whole)
    assert not exchange(here, folder, "first", skipped).notices
    assert "second" in here.revisions(key)


def test_another_projects_file_in_the_folder_is_left_alone(copies, folder, sample):
    with project_of(folder.parent / "other.kathdesk", sample[10:12]) as other:
        exchange(other, folder, "first")
    assert "no sentence in common" in exchange(copies[0], folder, "first").notices[0]
    assert len(copies[0].sentence_keys()) == 4


def test_the_folder_is_named_for_one_copy_and_a_missing_one_is_not_created(copies, folder):
    name_shared_folder(copies[0], folder)
    assert [shared_folder(project) for project in copies] == [folder, None]
    with pytest.raises(UserError, match="is not there"):
        exchange(copies[0], folder / "unplugged", "first")


def cut(project, after, person):
    key = project.sentence_keys()[0]
    return split_at(project, key, open_work(project, key, person).sentence, after, person, "split")


def test_rival_splits_wait_until_one_is_chosen(copies):
    here, there = copies
    ours, theirs = cut(here, 4, "first"), cut(there, 5, "second")
    merge_files(here, [there.path])
    merge_files(there, [here.path])
    assert state(here) == state(there)
    assert set(keys_to_rule(here)) == {*ours.details["children"], *theirs.details["children"]}
    settle_boundary(here, open_case(here, ours.details["children"][0]).boundary, theirs, "lead")
    assert (here.sentence_keys()[:2], len(here.sentence_keys())) == (theirs.details["children"], 5)
    assert keys_to_rule(here) == []


def test_work_on_a_sentence_that_another_has_split_is_not_lost_from_sight(copies):
    here, there = copies
    save(there, there.sentence_keys()[0], "second", deprel="obl")
    reshape = cut(here, 4, "first")
    merge_files(here, [there.path])
    left = reshape.details["children"][0]
    dispute = open_case(here, left).boundary
    assert dispute.kept_by == ("second",)
    settle_boundary(here, dispute, reshape, "lead")
    assert here.revisions(left)["second"].sentence.word(4).deprel == "obl"
    undo(here, "lead")
    settle_boundary(here, open_case(here, left).boundary, None, "lead")
    assert verdict_on(here, here.sentence_keys()[0]).checked_by == ("second",)


def test_the_halves_of_a_sentence_that_any_copy_holds_out_are_held_out(copies, tmp_path, sample):
    here = copies[0]
    children = cut(here, 4, "first").details["children"]
    with project_of(tmp_path / "held.kathdesk", sample[:4], Split.TEST) as held:
        merge_files(here, [held.path])
    assert [here.entry(key).split for key in children] == [Split.TEST] * 2


def test_the_sample_and_a_treebank_are_never_merged(tmp_path, sample):
    real = [sample[0].with_comment("sent_id", "real-1")]
    with project_of(tmp_path / "real.kathdesk", real) as project, Project(sample_project()) as practice:
        before = state(project), state(practice)
        with pytest.raises(UserError, match="is the sample"):
            merge_files(project, [practice.path])
        with pytest.raises(UserError, match="Start a new project"):
            merge_files(practice, [project.path])
        assert (state(project), state(practice)) == before
        practice.database.copy_to(tmp_path / "other sample.kathdesk")
        with Project(tmp_path / "other sample.kathdesk") as other:
            save(other, other.sentence_keys()[0], "second")
        assert merge_files(practice, [other.path]).records == {"second": 1}


def test_another_name_leaves_no_second_file_in_the_folder(copies, folder):
    here, there = copies
    save(here, here.sentence_keys()[0], "user")
    ours = exchange(here, folder, "user")
    theirs = exchange(there, folder, "second")
    exchange(here, folder, "first", ours)
    assert [name for name, _ in exchange(there, folder, "second", theirs).others] == ["first"]
    assert len(list(folder.iterdir())) == 2


def test_a_merge_leaves_each_workstation_its_own_parses(copies):
    one, other = copies
    key = one.sentence_keys()[0]
    sentence = open_work(one, key, "first").sentence
    size = len(sentence.words)
    flat = Analysis(("X",) * size, (0, *[1] * (size - 1)), ("root", *["dep"] * (size - 1)), ())
    store_analyses(other, "their model", [(key, sentence, flat)])
    before = state(one)
    assert not merge_files(one, [other.path]).records
    assert state(one) == before
