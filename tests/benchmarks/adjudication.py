"""Count the keys that it takes, in the real window, to settle every dispute in favour of the gold labels.

python -m tests.benchmarks.adjudication GOLD [--second FILE] [--json]

Each group of disputed words gets its own key, as for a lead who weighs every one: the key that takes a whole
layer is never used. The rival is the second file, and then the built-in parser.
"""

import argparse
import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from kathdesk.parser.loading import load_parser
from kathdesk.project.adjudication import verdicts
from kathdesk.project.importing import import_sources
from kathdesk.project.store import Project
from kathdesk.treebank.comparison.consensus import syntax_of
from kathdesk.treebank.conllu_format import read_conllu
from kathdesk.treebank.source import Document, Source
from tests.ui.driver import Driver, make_project


def measure(folder, gold, rival):
    # The window starts from the rival's labels, so that no key is saved by the gold's being there already.
    path = make_project(folder / "disputes.kathdesk", rival)
    with Project(path) as project:
        import_sources(project, [Source("gold", (Document("gold", tuple(gold)),))], "gold")
    driver = Driver(path)
    driver.window.show_page("adjudicate")
    driver.wait(driver.is_idle)
    docket = driver.window.page("adjudicate").docket
    driver.actions = groups = words = 0
    for _ in docket.listing.keys:
        groups += len(docket.case.disputes)
        words += sum(len(dispute.words) for dispute in docket.case.disputes)
        for _ in docket.case.disputes:
            driver.press(str(list(docket.case.sides).index("gold") + 1))
        driver.press("Return")
    ruled = [verdict.draft.sentence for verdict in verdicts(driver.desk.project).values() if verdict.draft]
    wanted = set(map(syntax_of, gold))
    figures = {
        "disputed_sentences": len(docket.listing.keys),
        "ruled_as_gold": sum(syntax_of(sentence) in wanted for sentence in ruled),
        "disputed_words": words,
        "groups": groups,
        "actions": driver.actions,
        "actions_per_group": round(driver.actions / max(groups, 1), 2),
    }
    driver.close()
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gold", type=Path)
    parser.add_argument("--second", type=Path)
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    gold = read_conllu(arguments.gold)
    rivals = {"second": read_conllu(arguments.second)} if arguments.second else {}
    rivals["parser"] = load_parser().annotate(gold)
    figures = {}
    for name, rival in rivals.items():
        with TemporaryDirectory() as folder:
            os.environ["KATHDESK_HOME"] = folder
            figures[name] = measure(Path(folder), gold, rival)
    application.quit()
    if arguments.json:
        print(json.dumps(figures))
        return
    for name, found in figures.items():
        print(f"against {name}: " + ", ".join(f"{key} {value}" for key, value in found.items()))


if __name__ == "__main__":
    main()
