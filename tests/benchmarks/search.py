"""How soon the search page shows its first hits in a large project, from Enter to the painted line.

python -m tests.benchmarks.search TREEBANK.conllu [--sentences 100000] [--keep PROJECT] [--json]

The treebank is repeated to the size asked for, and one more sentence at the very end has a word of its own.
"cold" is a search made as soon as the window is up; "warm" is one made after it has been left idle.
"""

import argparse
import json
import os
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from PySide6.QtWidgets import QApplication

from kathdesk.project.search_index import View
from kathdesk.treebank.conllu_format import read_conllu
from kathdesk.ui.editing.indexes import indexes_of
from tests.treebank.structure.sentences import short
from tests.ui.driver import Driver, make_project

LAST_WORD = "ὑστατόγραφον"
QUERIES = {
    "common_word": "και",
    "prefix": "υπουργ*",
    "pattern": "pattern { V [upos=VERB]; V -[nsubj]-> S; V << S } without { V -[obj]-> * }",
    "only_in_last_sentence": LAST_WORD,
}


def build(path, treebank, count):
    repeated = islice(cycle(read_conllu(treebank)), count - 1)
    sentences = [sentence.with_comment("sent_id", f"s{n}") for n, sentence in enumerate(repeated)]
    make_project(path, [*sentences, short(f"{LAST_WORD}/NOUN/0/root", "last")])


def first_hits_ms(driver, query):
    driver.press("Ctrl+F")
    page = driver.window.page("search")
    page.form.box.setText(query)
    started = time.perf_counter()
    driver.press("Return")
    driver.wait(lambda: page.results.content.hits or not page.finder.is_running)
    page.results.viewport().repaint()
    taken = time.perf_counter() - started
    assert page.results.content.hits, f"The treebank has no hit for {query}"
    page.form.ask_for("")
    driver.wait(driver.is_idle)
    return round(1000 * taken)


def measure(path):
    result = {"cold_ms": {}}
    for name, query in QUERIES.items():
        driver = Driver(path)
        result["sentences"] = len(driver.desk.queue.keys)
        result["cold_ms"][name] = first_hits_ms(driver, query)
        driver.close()
    driver, started = Driver(path), time.perf_counter()
    driver.wait(lambda: indexes_of(driver.desk).of(View.MINE).is_read, 600)
    result["idle_seconds_until_warm"] = round(time.perf_counter() - started, 1)
    result["warm_ms"] = {name: first_hits_ms(driver, query) for name, query in QUERIES.items()}
    driver.close()
    return result


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=Path)
    parser.add_argument("--sentences", type=int, default=100_000)
    parser.add_argument("--keep", type=Path, help="build the project here, or use the one that is here")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    # As when the window is started for a person.
    sys.setswitchinterval(0.0002)
    with tempfile.TemporaryDirectory() as home:
        os.environ["KATHDESK_HOME"] = home
        path = arguments.keep or Path(home) / "large.kathdesk"
        if not path.exists():
            build(path, arguments.treebank, arguments.sentences)
        result = measure(path)
    application.quit()
    print(json.dumps(result, indent=None if arguments.json else 2))


if __name__ == "__main__":
    main()
