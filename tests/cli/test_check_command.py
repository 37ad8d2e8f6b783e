from kathdesk.cli.main import main
from tests.project.team import project_of, save
from tests.project.test_reshaping import TWO
from tests.treebank.structure.sentences import short


def test_errors_name_their_lines_and_fail(inputs, capsys):
    assert main(["check", str(inputs / "mendable" / "cycle.conllu")]) == 1
    assert capsys.readouterr().out.startswith("cycle.conllu, line 3: error: sentence q-1, word 1 “Ἡ”: ")


def test_lines_are_the_files_own(inputs, tmp_path, capsys):
    path = tmp_path / "spaced.conllu"
    path.write_bytes(
        b"\r\n\r\n" + (inputs / "mendable" / "repeated-id.conllu").read_bytes().replace(b"\n", b"\r\n")
    )
    assert main(["check", str(path)]) == 1
    assert (
        "line 13: error: sentence q-1: An earlier sentence has the same sent_id." in capsys.readouterr().out
    )


def test_warnings_alone_pass(inputs, capsys):
    for path in (inputs / "same").iterdir():
        assert main(["check", str(path)]) == 0
        assert "2 sentences: 0 errors, 2 warnings." in capsys.readouterr().err


def test_a_projects_layer(inputs, tmp_path, capsys):
    project = str(tmp_path / "p.kathdesk")
    main(["import", project, str(inputs / "mendable" / "two-roots.conllu")])
    assert main(["check", project, "--layer", "source"]) == 1
    assert "more than one root" in capsys.readouterr().out


def test_a_refused_file_gets_one_line(inputs, capsys):
    assert main(["check", str(inputs / "refused" / "short-line.conllu")]) == 1
    assert capsys.readouterr().err.count("\n") == 1


def test_it_says_how_much_of_a_project_it_did_not_check(tmp_path, capsys):
    with project_of(tmp_path / "p.kathdesk", [TWO, short("Πάει/VERB/0/root", "other")]) as project:
        save(project, project.sentence_keys()[0], "first")
    main(["check", str(tmp_path / "p.kathdesk")])
    assert "leaves out 1 sentence." in capsys.readouterr().err
