import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from kathdesk.errors import UserError
from kathdesk.project.backups import KEPT, all_backups, back_up, restore
from kathdesk.project.exporting import export_layer
from kathdesk.project.importing import import_sources
from kathdesk.project.records import PARSER, SOURCE, Status
from kathdesk.project.store import Project
from kathdesk.project.undo import redo, undo
from kathdesk.project.work import open_work, revision_change, store_analyses
from kathdesk.treebank.analysis import Analysis, Confidence
from kathdesk.treebank.edits import set_tag
from kathdesk.treebank.importers import read_source


@pytest.fixture
def project(tmp_path, sample_path):
    with Project(tmp_path / "ἔργον #1.kathdesk", create=True) as project:
        import_sources(project, [read_source(sample_path)])
        project.database.consolidate()
        yield project


def retag(project, index, tag, status=Status.IN_PROGRESS):
    key = project.sentence_keys()[index]
    draft = open_work(project, key, "first").draft
    change = revision_change(key, "first", draft.edited(set_tag(draft.sentence, 1, tag)), status)
    project.commit([change], "first", f"tag {tag}")


def first_tag(project, index):
    return open_work(project, project.sentence_keys()[index], "first").sentence.word(1).upos


def test_undo_and_redo_cross_sentences_and_restarts(project):
    retag(project, 0, "X")
    retag(project, 1, "SYM")
    project.close()
    with Project(project.path) as again:
        assert [undo(again, "first").label, undo(again, "first").label] == ["tag SYM", "tag X"]
        assert (undo(again, "first"), first_tag(again, 0), again.statuses("first")) == (None, "NOUN", {})
    with Project(project.path) as again:
        redo(again, "first")
        assert (first_tag(again, 0), first_tag(again, 1)) == ("X", "DET")
        retag(again, 2, "X")
        assert redo(again, "first") is None


def test_an_edit_changes_only_its_field_and_only_confirmed_work_is_exported(project, sample_path):
    retag(project, 0, "X", Status.CONFIRMED)
    retag(project, 1, "X")
    export, original = export_layer(project), sample_path.read_text("utf-8")
    assert export.conllu == original.split("\n\n")[0].replace("NOUN", "X", 1) + "\n\n"
    assert export.summary == "Exported 1 sentence; left out 39 (39 not confirmed yet)."
    assert export_layer(project, SOURCE).conllu == original
    assert export_layer(project, "first").conllu.count("# status = in progress") == 1


def test_the_parser_changes_no_imported_label_and_a_late_result_is_dropped(project, sample):
    def chain(count):
        heads = tuple(range(count))
        return Analysis(
            ("X",) * count, heads, ("root", *["dep"] * (count - 1)), (Confidence(1, 1, 1),) * count
        )

    first, second = project.sentence_keys()[:2]
    results = [(key, sample[0], chain(len(sample[0].words))) for key in (first, second)]
    assert store_analyses(project, "model", results) == [first]
    assert PARSER in project.revisions(first)
    assert open_work(project, first, "first").sentence == sample[0]


def test_a_full_disk_is_named_and_loses_nothing(project):
    retag(project, 0, "X")
    project.database.rows("PRAGMA max_page_count = 1")
    with pytest.raises(UserError, match="the disk is full"):
        for index in range(1, 40):
            retag(project, index, "SYM")
    assert first_tag(project, index) != "SYM"
    project.database.rows("PRAGMA max_page_count = 100000")
    retag(project, index, "SYM")
    assert [first_tag(project, 0), first_tag(project, index)] == ["X", "SYM"]


def test_a_read_only_project_says_so(project):
    project.database.rows("PRAGMA query_only = ON")
    with pytest.raises(UserError, match="read-only"):
        retag(project, 0, "X")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody move or delete an open project")
def test_a_moved_project_takes_all_its_work_along(project, tmp_path):
    retag(project, 0, "X")
    moved = project.path.rename(tmp_path / "moved.kathdesk")
    with pytest.raises(UserError, match="moved, replaced or deleted"):
        retag(project, 1, "X")
    with Project(moved) as again:
        assert first_tag(again, 0) == "X"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody move or delete an open project")
@pytest.mark.parametrize("put_in_place", [shutil.copyfile, shutil.move])
def test_a_file_that_replaces_an_open_project_is_not_written_to(project, tmp_path, put_in_place):
    older = tmp_path / "older.kathdesk"
    project.database.copy_to(older)
    content = older.read_bytes()
    retag(project, 0, "X")
    project.database.consolidate()
    back_up(project)
    put_in_place(older, project.path)
    with pytest.raises(UserError, match="moved, replaced or deleted"):
        retag(project, 1, "X")
    project.close()
    assert project.path.read_bytes() == content
    with Project(project.path) as replacement:
        back_up(replacement)
    with Project(restore(min(all_backups()))) as restored:
        assert first_tag(restored, 0) == "X"


def test_a_newer_format_and_a_foreign_file_are_refused_untouched(project, tmp_path):
    project.close()
    with closing(sqlite3.connect(project.path)) as connection:
        connection.execute("PRAGMA user_version = 2")
    (foreign := tmp_path / "letter.kathdesk").write_bytes(b"Dear colleague" * 100)
    for path, cause in ((project.path, "newer kathdesk"), (foreign, "not a kathdesk project")):
        content = path.read_bytes()
        with pytest.raises(UserError, match=cause):
            Project(path)
        assert path.read_bytes() == content


def test_the_backup_follows_each_edit_and_outlives_damage(project):
    back_up(project)
    retag(project, 0, "X")
    back_up(project)
    project.close()
    project.path.write_bytes(project.path.read_bytes()[:30_000])
    with pytest.raises(UserError, match="damaged"), Project(project.path) as damaged:
        export_layer(damaged, SOURCE)
    [backup] = all_backups()
    with Project(restore(backup)) as restored:
        assert (backup.project_name, first_tag(restored, 0)) == ("ἔργον #1", "X")
        assert len(restored.sentence_keys()) == 40


def test_backups_roll_day_by_day(project):
    for day in range(1, KEPT + 3):
        back_up(project)
        newest = max(backup.path for backup in all_backups())
        newest.rename(newest.with_stem(f"{newest.stem[:6]} 2001-01-{day:02}"))
    assert sorted(backup.path.stem[-2:] for backup in all_backups()) == [
        f"{d:02}" for d in range(3, KEPT + 3)
    ]
