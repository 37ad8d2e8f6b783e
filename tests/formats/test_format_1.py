"""format-1.kathdesk was written by 0.1.0, and holds a record of every kind. Never make it again."""

import shutil
from pathlib import Path

from kathdesk.project.adjudication import Standing, verdicts
from kathdesk.project.assignments import people_required
from kathdesk.project.importing import import_sources
from kathdesk.project.notes import keys_with_notes
from kathdesk.project.records import Kind
from kathdesk.project.store import Project
from kathdesk.project.undo import undo
from kathdesk.project.work import open_work
from kathdesk.treebank.source import Document, Source


def test_a_project_of_format_1_opens_whole(tmp_path, sample):
    with Project(Path(shutil.copy(Path(__file__).with_name("format-1.kathdesk"), tmp_path))) as project:
        assert {record.kind for record in project.all_records()} == set(Kind)
        assert [entry.name.removeprefix("sample-") for entry in project.entries()] == [
            "1",
            "2",
            "3",
            "4-a",
            "4-b",
        ]
        assert project.layers() == {"first": True, "parser": False, "second": True, "source": False}
        keys = project.sentence_keys()
        ruled, flagged, confirmed, *_ = verdicts(project).values()
        assert (ruled.draft.sentence.word(4).deprel, ruled.ruled_by, ruled.reason) == (
            "obl",
            "lead",
            "governed by περί",
        )
        assert (flagged.standing, flagged.reason, confirmed.checked_by) == (
            Standing.FLAGGED,
            "unclear",
            ("first",),
        )
        assert open_work(project, keys[0], "lead").confidence[0].head == 0.5
        assert (people_required(project, keys[0]), project.setting("leads")) == (2, ["lead"])
        assert keys_with_notes(project) == keys[1:2]
        assert [undo(project, "first").label for _ in range(2)] == ["edit", "split"]
        assert (
            import_sources(project, [Source("sample", (Document("d0", tuple(sample[:4])),))]).unchanged == 4
        )
