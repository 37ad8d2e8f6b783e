"""Kill kathdesk at random moments, and check what is left. Run as a module, this is the process to kill."""

import itertools
import random
import subprocess
import sys
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from kathdesk.cli.main import main
from kathdesk.locations import resource
from kathdesk.project.records import Kind
from kathdesk.project.store import Project
from kathdesk.treebank.conllu_format import format_conllu, read_conllu
from tests.corpus import copies
from tests.ui.driver import Driver

JOBS = ("edit", "import", "merge", "release")
# Every import and merge brings this many sentences, so any other count shows a half-done one.
BATCH = 50


def import_batch(project, name, *options):
    file = project.with_name(f"{name}.conllu")
    sample = read_conllu(resource("sample", "sample.conllu"))
    file.write_text(format_conllu(copies(sample, BATCH, name)), "utf-8")
    assert main(["import", str(project), str(file), *options]) == 0


def announce(project, subject):
    for record in project.tips(subject):
        print("saved", subject, record.id, flush=True)


def edit_forever(path):
    application = QApplication([])
    driver = Driver(path)
    driver.desk.saved.connect(lambda subjects: announce(driver.desk.project, subjects[0]))
    print("ready", flush=True)
    for letter in itertools.cycle("xs"):
        driver.press("Right", "T", letter, "Return", "Ctrl+Z", "Ctrl+Y", "Return")
        application.processEvents()


def work_forever(job, path, name):
    for number in itertools.count():
        other = path.with_name(f"{name}-{number}")
        if job == "merge":
            import_batch(other.with_suffix(".kathdesk"), other.name)
        print("ready", flush=True)
        if job == "import":
            import_batch(path, other.name)
        elif job == "merge":
            assert main(["merge", str(path), str(other.with_suffix(".kathdesk"))]) == 0
        else:
            assert main(["release", str(path), "-o", str(other.with_suffix(".release"))]) == 0
        with Project(path) as project:
            announce(project, project.sentence_keys()[-1])


def kill_repeatedly(folder, rounds, seed):
    """Returns how many saves were announced, all of which were found again."""
    choose, saves = random.Random(seed), 0
    for number in range(rounds):
        job = JOBS[number % len(JOBS)]
        path = folder / f"{'released' if job == 'release' else 'project'}.kathdesk"
        if not path.exists():
            import_batch(path, "first", "--layer", "first", "--confirmed")
            if job == "release":
                assert main(["release", str(path), "-o", str(folder / "whole")]) == 0
        command = [sys.executable, "-m", "tests.killing", job, path, f"round{number}"]
        with subprocess.Popen(
            command,
            cwd=Path(__file__).parents[1],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        ) as victim:
            assert victim.stdout.readline() == "ready\n"
            time.sleep(choose.uniform(0, 2.5 if job == "release" else 0.3))
            assert victim.poll() is None
            victim.kill()
            saved = [
                line.split()[1:] for line in victim.stdout if line.startswith("saved") and line[-1] == "\n"
            ]
        check(path, saved)
        saves += len(saved)
    for release in folder.glob("*.release"):
        assert contents(release) == contents(folder / "whole")
    return saves


def check(path, saved):
    with Project(path) as project:
        assert project.database.rows("PRAGMA integrity_check") == [("ok",)]
        records = list(project.all_records())
        stored = {(record.subject, record.id) for record in records}
        assert set(map(tuple, saved)) <= stored
        parents = {(record.subject, parent) for record in records for parent in record.parents.split()}
        assert set(project.database.rows("SELECT subject, id FROM tips")) == stored - parents
        keys = project.sentence_keys()
        assert len(keys) % BATCH == 0
        assert set(keys) == {record.subject for record in records if record.kind == Kind.REVISION}


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


if __name__ == "__main__":
    job, path, name = sys.argv[1:]
    edit_forever(Path(path)) if job == "edit" else work_forever(job, Path(path), name)
