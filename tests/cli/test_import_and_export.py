import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from kathdesk.cli.main import main

INPUTS = Path(__file__).parent.parent / "inputs"


def files_in(folder):
    return pytest.mark.parametrize("path", sorted((INPUTS / folder).iterdir()), ids=lambda path: path.name)


@pytest.fixture
def round_trip(tmp_path):
    def run(*paths):
        project, out = str(tmp_path / "p.kathdesk"), tmp_path / "out.conllu"
        for path in paths:
            assert main(["import", project, str(path)]) == 0
        assert main(["export", project, "--layer", "source", "-o", str(out)]) == 0
        return out.read_bytes()

    return run


@files_in("same")
def test_a_file_saved_another_way_exports_as_the_clean_one(round_trip, path):
    assert round_trip(path) == (INPUTS / "clean.conllu").read_bytes()


@files_in("kept")
def test_a_file_imported_twice_exports_as_its_own_bytes(round_trip, path):
    assert round_trip(path, path) == path.read_bytes()


@files_in("mendable")
def test_a_faulty_file_imports_whole_with_distinct_ids(round_trip, path):
    lines = round_trip(path, path).decode().split("\n")
    assert len({line for line in lines if line.startswith("# sent_id")}) == lines.count("") - 1 == 2


@files_in("refused")
def test_a_bad_file_gets_one_line_and_leaves_no_project(tmp_path, capsys, path):
    assert main(["import", str(tmp_path / "p.kathdesk"), str(INPUTS / "clean.conllu"), str(path)]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert path.name in line
    assert not list(tmp_path.iterdir())


def test_no_export_replaces_the_imported_file_or_the_project(tmp_path, capsys):
    original, project = shutil.copy(INPUTS / "same" / "crlf.conllu", tmp_path), str(tmp_path / "p.kathdesk")
    main(["import", project, original])
    assert main(["export", project, "--layer", "source", "-o", original]) == 1
    assert main(["export", project, "-o", project]) == 1
    assert Path(original).read_bytes() == (INPUTS / "same" / "crlf.conllu").read_bytes()
    assert main(["export", project]) == 0
    assert "left out 2" in capsys.readouterr().err


def test_commands_that_need_no_model_import_neither_torch_nor_qt(tmp_path):
    clean, project = str(INPUTS / "clean.conllu"), str(tmp_path / "p.kathdesk")
    commands = [
        ["import", project, clean, "--layer", "first", "--confirmed"],
        ["export", project],
        ["check", clean],
        ["eval", clean, clean],
        ["agree", clean, clean],
        ["merge", project, project],
        ["release", project, "-o", str(tmp_path / "release")],
    ]
    program = (
        f"import sys; from kathdesk.cli.main import main\nfor words in {commands!r}: main(words)\n"
        "sys.exit(' '.join({'torch', 'PySide6'} & set(sys.modules)) or 0)"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
