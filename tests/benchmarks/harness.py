"""What the benchmarks of the window share. Importing it makes the checkout's tests importable."""

import argparse
import json
import os
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from kathdesk.treebank.conllu_format import read_conllu
from kathdesk.treebank.tree import confirmation_obstacles
from kathdesk.ui.application import new_application
from kathdesk.ui.preferences import Preferences

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")


def arguments(description, **numbers):
    """`gold` comes back as the file's complete trees. Each keyword is an option with its default."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("gold", type=Path, help="a CoNLL-U treebank")
    parser.add_argument("--json", action="store_true")
    for name, default in numbers.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    given = parser.parse_args()
    given.gold = [sentence for sentence in read_conllu(given.gold) if not confirmation_obstacles(sentence)]
    return given


@contextmanager
def workstation():
    """A new user's folder, and the application as kathdesk starts it."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["KATHDESK_HOME"] = folder
        application = new_application()
        Preferences().remember("person", "annotator")
        yield Path(folder)
        application.shutdown()


def report(figures, as_json):
    print(
        json.dumps(figures) if as_json else "\n".join(f"{name}: {value}" for name, value in figures.items())
    )
