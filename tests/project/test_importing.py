from dataclasses import replace

from kathdesk.project.backups import all_backups, back_up
from kathdesk.project.exporting import export_layer
from kathdesk.project.importing import import_sources
from kathdesk.project.mending import apply_mends, plan_mends
from kathdesk.project.store import Project
from kathdesk.treebank.conllu_format import format_conllu, read_conllu
from kathdesk.treebank.edits import set_tag
from kathdesk.treebank.source import Document, Source, Split


def file_of(name, sentences):
    return Source(name, (Document("d", tuple(sentences)),))


def test_other_labels_never_replace_the_source_layer(tmp_path, sample):
    corrected = [set_tag(sample[0], 1, "X"), sample[1].with_comment("annotator", None)]
    with Project(tmp_path / "p.kathdesk", create=True) as project:
        import_sources(project, [file_of("all.conllu", sample)])
        reports = [import_sources(project, [file_of("fixes.txt", corrected)]) for _ in range(2)]
        assert [report.set_aside for report in reports] == [{"from fixes.txt": 1}, {}]
        assert export_layer(project, "source").conllu == format_conllu(sample)
        assert export_layer(project, "from fixes.txt").conllu == format_conllu(corrected[:1])


def test_importing_again_leaves_the_mends_in_place(tmp_path, inputs):
    file = file_of("nfd.conllu", read_conllu(inputs / "kept" / "decomposed.conllu"))
    with Project(tmp_path / "p.kathdesk", create=True) as project:
        for _ in range(2):
            reports = [import_sources(project, [file], layer) for layer in ("source", "model")]
            apply_mends(project, plan := plan_mends(project), "lead", "mend")
        assert (plan, [report.unchanged for report in reports]) == ([], [2, 2])


def test_a_test_sentence_is_held_out_even_if_it_came_first_in_another_file(tmp_path, sample):
    treebank = replace(file_of("treebank", sample), splits={"sample-2": Split.TEST}, split=Split.TRAIN)
    with Project(tmp_path / "p.kathdesk", create=True) as project:
        import_sources(project, [file_of("fixes.txt", sample[:2])], "first", confirmed=True)
        back_up(project)
        assert import_sources(project, [treebank]).held_out == 1
        assert [entry.name for entry in project.entries() if entry.split == Split.TEST] == ["sample-2"]
        back_up(project)
        with Project(all_backups()[0].path) as backup:
            assert backup.entries() == project.entries()
