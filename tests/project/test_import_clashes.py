from kathdesk.project.import_clashes import find_clashes
from kathdesk.project.importing import import_sources
from kathdesk.project.mending import apply_mends, plan_mends
from kathdesk.project.store import Project
from kathdesk.treebank.importers import source_from_text


def numeral(feats):
    return [source_from_text(f"# sent_id = a\n# text = 5\n1\t5\t5\tNUM\t_\t{feats}\t0\troot\t_\t_\n\n", "f")]


def test_other_labels_clash_and_a_file_that_was_only_mended_does_not(tmp_path):
    with Project(tmp_path / "p.kathdesk", create=True) as project:
        original = numeral("NumType=Card|Number=Plur")
        import_sources(project, original)
        assert apply_mends(project, plan_mends(project), "first", "mend")
        assert find_clashes(project, original).relabelled == []
        assert find_clashes(project, numeral("NumType=Ord")).relabelled == ["a"]
