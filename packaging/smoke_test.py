"""Do the main job with an installed kathdesk, in an empty folder: parse, import, release, open the window.

python packaging/smoke_test.py PROGRAM [--window PROGRAM] [--model FOLDER]
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

SAMPLE = Path(__file__).resolve().parent.parent / "resources" / "sample" / "sample.conllu"
TEXT = "Ἐρωτᾶται ὁ κ. Ὑπουργός ἐάν ἡ ἀπόφασις ἰσχύει. Ἡ ὁδός παραμένει κλειστή."
PATIENCE = 300


def expect(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"failed: {what}")
    print(f"ok: {what}", flush=True)


def count_trees(conllu: str) -> int:
    return conllu.count("\t0\troot\t")


class Installed:
    def __init__(self, program: Path, folder: Path) -> None:
        self.program, self.folder = program, folder
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        self.environment = inherited | {"KATHDESK_HOME": str(folder / "home"), "HF_HUB_OFFLINE": "1"}

    def run(self, *words: object, check: bool = True) -> str:
        command = [str(word) for word in (self.program, *words)]
        done = subprocess.run(
            command, cwd=self.folder, env=self.environment, capture_output=True, check=False, timeout=PATIENCE
        )
        if check and done.returncode:
            sys.exit(f"failed: {command}\n{done.stderr.decode(errors='replace')}")
        return done.stdout.decode()

    def try_commands(self, model: Path | None) -> None:
        (self.folder / "ἐρώτησις.txt").write_text(TEXT, encoding="utf-16")
        expect(count_trees(self.run("parse", "ἐρώτησις.txt")) == 2, "parse a text")
        if model:
            expect(
                count_trees(self.run("parse", "ἐρώτησις.txt", "--model", model)) == 2, "parse with a model"
            )
        self.run("parse", SAMPLE, "-o", "parsed.conllu")
        scores = json.loads(self.run("eval", SAMPLE, "parsed.conllu", "--json"))
        expect(scores["las"] > 0.5, "the built-in model has its weights")
        self.run("import", "work.kathdesk", "parsed.conllu")
        self.run("import", "work.kathdesk", SAMPLE, "--layer", "first", "--confirmed")
        self.run("release", "work.kathdesk", "-o", "release")
        manifest = json.loads((self.folder / "release" / "snapshot_manifest.json").read_bytes())
        expect(manifest["counts"]["all"]["sentences"] == 40, "import, validate and release")
        expect("reports/changes_by_tag.png" in manifest["files"], "draw charts")
        self.run("train", SAMPLE, "-o", "trained", "--epochs", "1")
        expect(count_trees(self.run("parse", "ἐρώτησις.txt", "--model", "trained")) == 2, "train")

    def try_window(self, program: Path) -> None:
        self.run("import", "new.kathdesk", "ἐρώτησις.txt")
        window = subprocess.Popen([program, "new.kathdesk"], cwd=self.folder, env=self.environment)

        def soon(condition: Callable[[], object]) -> bool:
            deadline = time.monotonic() + PATIENCE
            while window.poll() is None and time.monotonic() < deadline:
                if condition():
                    return True
                time.sleep(1)
            return False

        def trees(layer: str) -> int:
            return count_trees(self.run("export", "new.kathdesk", "--layer", layer, check=False))

        try:
            expect(soon(lambda: trees("parser") == 2), "the window opens a project and parses it")
            if "DISPLAY" in os.environ and shutil.which("xdotool"):
                find = ["xdotool", "search", "--onlyvisible", "--name", "^new .*kathdesk$"]
                subprocess.run([*find, "windowfocus", "--sync", "sleep", "2", "key", "Return"], check=True)
                expect(soon(lambda: trees("adjudicated") == 1), "Enter confirms a sentence")
            expect(not (self.folder / "home" / "kathdesk.log").exists(), "the window logs no error")
        finally:
            window.kill()
            window.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=lambda name: Path(shutil.which(name) or name).absolute())
    parser.add_argument("--window", type=Path, help="where another program opens the window")
    parser.add_argument("--model", type=Path, help="a transformer model to parse with too")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="δοκιμή ", ignore_cleanup_errors=True) as folder:
        installed = Installed(arguments.program, Path(folder))
        installed.try_commands(arguments.model and arguments.model.resolve())
        installed.try_window((arguments.window or arguments.program).absolute())


if __name__ == "__main__":
    main()
