"""Seconds from starting Python, with a text to open, to that text's first tree in the window.

python tests/benchmarks/parser_first_tree.py TEXT [--runs N] [--json]

The import preview is accepted as soon as it is ready. The window is drawn off screen.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def open_text(path):
    from PySide6.QtWidgets import QApplication

    from kathdesk.ui.application import open_window
    from kathdesk.ui.projects import is_sample

    application = QApplication([])
    sys.setswitchinterval(0.0002)
    window = open_window(path)
    desk = window.desk
    window.page(window.page_name).accept()
    while is_sample(desk.project) or not (desk.work and desk.work.sentence.is_labelled):
        application.processEvents()
        time.sleep(0.01)
    print(time.time(), flush=True)
    os._exit(0)


def seconds_to_first_tree(path):
    with tempfile.TemporaryDirectory() as home:
        settings = os.environ | {"KATHDESK_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
        began = time.time()
        shown = subprocess.check_output(
            [sys.executable, __file__, path, "--inside"], env=settings, timeout=60
        )
        return round(float(shown) - began, 2)


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("text", type=Path)
    options.add_argument("--runs", type=int, default=3)
    options.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    options.add_argument("--json", action="store_true")
    arguments = options.parse_args()
    if arguments.inside:
        open_text(arguments.text)
    runs = [seconds_to_first_tree(arguments.text) for _ in range(arguments.runs)]
    figures = {"median_seconds": statistics.median(runs), "runs": runs}
    print(json.dumps(figures, indent=None if arguments.json else 2))


if __name__ == "__main__":
    main()
