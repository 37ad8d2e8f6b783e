"""Milliseconds from a key to the end of the repaint, the commit included, while the parser is busy.

python tests/benchmarks/latency.py GOLD [--sentences N] [--json]

The clock starts when the key is due, so time spent waiting for the window's thread counts.
"""

import random
import time

import numpy as np
from harness import arguments, report, workstation
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from kathdesk.treebank.draft import without_labels
from tests.corpus import copies, of_length
from tests.ui.driver import Driver, make_project

EDITS_PER_SENTENCE, SENTENCES = 10, 12
PAUSE_MILLISECONDS = 80


def timed_key(driver, key):
    loop, timer = QEventLoop(), QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    taken = []

    def press():
        driver.press(key)
        # The repaint is a posted event.
        QApplication.sendPostedEvents()
        taken.append(time.perf_counter() - due)
        loop.quit()

    timer.timeout.connect(press)
    due = time.perf_counter() + PAUSE_MILLISECONDS / 1000
    timer.start(PAUSE_MILLISECONDS)
    loop.exec()
    return 1000 * taken[0]


def edit_and_go_on(driver):
    choose, edits, moves = random.Random(0), [], []
    for _ in range(SENTENCES):
        driver.wait_for_advice()
        for _ in range(EDITS_PER_SENTENCE):
            words = range(1, len(driver.sentence.words) + 1)
            driver.desk.select(choose.choice([w for w in words if driver.desk.advice.alternatives(w)]))
            before = driver.sentence
            edits.append(timed_key(driver, "1"))
            assert driver.sentence != before
        moves.append(timed_key(driver, "Return"))
    return edits, moves


if __name__ == "__main__":
    given = arguments(__doc__, sentences=30_000)
    figures = {}
    with workstation() as folder:
        sentences = [*of_length(given.gold, 40, SENTENCES), *of_length(given.gold, 150, SENTENCES + 1)]
        sentences += copies([without_labels(sentence) for sentence in given.gold], given.sentences)
        project = make_project(folder / "latency.kathdesk", sentences)
        del sentences
        driver = Driver(project, with_parser=True)
        for words in (40, 150):
            for name, times in zip(("edit", "confirm_and_next"), edit_and_go_on(driver), strict=True):
                figures[f"{name}_{words}_words_median"] = round(float(np.median(times)), 1)
                figures[f"{name}_{words}_words_p95"] = round(float(np.percentile(times, 95)), 1)
        figures["parser_still_busy"] = driver.desk.parsing.remaining > 0
        driver.close()
    report(figures, given.json)
