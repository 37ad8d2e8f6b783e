"""Milliseconds from a key to the end of the repaint, the commit included, while the parser is busy.

python tests/benchmarks/latency.py GOLD [--sentences N] [--json]

The clock starts when the key is due, so time spent waiting for the window's thread counts. The parser
gives way to a run of keys, so each key is timed twice: in such a run, and after a pause, in mid-parse.
"""

import random
import time
from itertools import product

import numpy as np
from harness import arguments, report, workstation
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from kathdesk.treebank.draft import without_labels
from tests.corpus import copies, of_length
from tests.ui.driver import Driver, make_project

EDITS_PER_SENTENCE, SENTENCES = 5, 12
PAUSES = {"in_a_run": 80, "after_a_pause": 650}


def timed_key(driver, key, pause):
    loop, timer = QEventLoop(), QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    taken = []

    def press():
        driver.press(key)
        # The repaint is a posted event.
        QApplication.sendPostedEvents()
        taken.append(time.perf_counter() - due)
        loop.quit()

    timer.timeout.connect(press)
    due = time.perf_counter() + pause / 1000
    timer.start(pause)
    loop.exec()
    return 1000 * taken[0]


def edit_and_go_on(driver, pause):
    choose, edits, moves = random.Random(0), [], []
    for _ in range(SENTENCES):
        driver.wait_for_advice()
        for _ in range(EDITS_PER_SENTENCE):
            words = range(1, len(driver.sentence.words) + 1)
            driver.desk.select(choose.choice([w for w in words if driver.desk.advice.alternatives(w)]))
            before = driver.sentence
            edits.append(timed_key(driver, "1", pause))
            assert driver.sentence != before
        moves.append(timed_key(driver, "Return", pause))
    return edits, moves


if __name__ == "__main__":
    given = arguments(__doc__, sentences=15_000)
    figures = {}
    with workstation() as folder:
        sentences = [
            *of_length(given.gold, 40, 2 * SENTENCES),
            *of_length(given.gold, 150, 2 * SENTENCES + 1),
        ]
        sentences += copies([without_labels(sentence) for sentence in given.gold], given.sentences)
        project = make_project(folder / "latency.kathdesk", sentences)
        del sentences
        driver = Driver(project, with_parser=True)
        for words, (when, pause) in product((40, 150), PAUSES.items()):
            for name, times in zip(("edit", "confirm_and_next"), edit_and_go_on(driver, pause), strict=True):
                median, p95 = np.percentile(times, [50, 95]).round(1).tolist()
                figures[f"{name}_{words}_words_{when}"] = {"median": median, "p95": p95}
        figures["parser_still_busy"] = driver.desk.parsing.remaining > 0
        driver.close()
    report(figures, given.json)
