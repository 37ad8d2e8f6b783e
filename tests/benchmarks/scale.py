"""Time the commands and the window on a project of a given size, a tenth of it confirmed by two people.

python tests/benchmarks/scale.py GOLD [--sentences N] [--json]

Commands are timed as whole processes. For the window, `stall` is the longest wait that a key could have met.
"""

import shutil
import subprocess
import sys
import time
from itertools import pairwise

from harness import arguments, report, workstation
from PySide6.QtCore import QEventLoop, QTimer

from kathdesk.project.records import ADJUDICATED
from kathdesk.treebank.conllu_format import format_conllu
from kathdesk.treebank.edits import set_tag
from kathdesk.ui.file_menu import export_to, open_project
from tests.corpus import copies
from tests.ui.driver import Driver

TABS = [f"Ctrl+{number}" for number in range(2, 10)]
LAUNCH = """
import os, sys
from pathlib import Path
from kathdesk.ui.application import new_application, open_window
application = new_application()
window = open_window(Path(sys.argv[1]) if sys.argv[1:] else None, with_parser=False)
application.processEvents()
os._exit(window.desk.work is None)
"""
# Linux counts the memory of whoever starts a process into its peak, so a small one starts it.
MEASURED = """
import os, subprocess, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=-3, stderr=-3).pid, 0)
print(status, time.perf_counter() - start, usage.ru_maxrss)
"""


def process(*words):
    command = [sys.executable, "-S", "-c", MEASURED, sys.executable, *words]
    status, seconds, kilobytes = subprocess.check_output(command, text=True).split()
    assert status == "0", words
    return {"seconds": round(float(seconds), 2), "megabytes": int(kilobytes) >> 10}


def time_commands(sentences, folder):
    def kathdesk(*words):
        return process("-m", "kathdesk", *words)

    project, copy = folder / "large.kathdesk", folder / "copy.kathdesk"
    tenth = sentences[: len(sentences) // 10]
    differing = [set_tag(s, 1, "X") if number % 5 == 0 else s for number, s in enumerate(tenth)]
    for name, content in (("all", sentences), ("first", tenth), ("second", differing)):
        (folder / name).write_text(format_conllu(content), "utf-8")
    figures = {"import": kathdesk("import", project, folder / "all")}
    shutil.copy(project, copy)
    for name, into in (("first", project), ("second", copy)):
        figures["import a layer"] = kathdesk("import", into, folder / name, "--layer", name, "--confirmed")
    figures["merge"] = kathdesk("merge", project, copy)
    figures["export source"] = kathdesk("export", project, "--layer", "source")
    figures["export"] = kathdesk("export", project)
    figures["agree, a tenth"] = kathdesk("agree", folder / "first", folder / "second")
    figures["release"] = kathdesk("release", project, "-o", folder / "release")
    process("-c", LAUNCH)
    figures["launch, sample"] = process("-c", LAUNCH)
    figures["launch, project"] = process("-c", LAUNCH, project)
    return figures


def watched(driver, act):
    """Run the event loop until the work that has a progress bar is over."""
    loop, beat, ticks = QEventLoop(), QTimer(interval=2), [time.perf_counter()]

    def tick():
        ticks.append(time.perf_counter())
        if len(ticks) > 10 and not any(task.title for task in driver.desk.tasks.running):
            loop.quit()

    beat.timeout.connect(tick)
    act()
    beat.start()
    loop.exec()
    assert "⚠" not in driver.message, driver.message
    stall = max(later - earlier for earlier, later in pairwise(ticks))
    return {"seconds": round(ticks[-1] - ticks[0], 2), "stall_ms": round(1000 * stall)}


def time_window(folder):
    driver = Driver(folder / "copy.kathdesk")
    window, sentences = driver.window, driver.page.sentences

    def command(title):
        return next(action.run for action in window.table if action.title.startswith(title))

    def order_by(row):
        sentences.order.setCurrentIndex(row)
        sentences.apply_choice()

    steps = {
        "open": lambda: open_project(window, folder / "large.kathdesk"),
        "select": lambda: driver.press("Right", "Right", "Right"),
        "edit": lambda: driver.pick("upos", "SYM"),
        "split the sentence": lambda: command("Begin a new sentence")(),
        "undo": lambda: driver.press("Ctrl+Z"),
        "confirm": lambda: driver.press("Return"),
        "order by doubt": lambda: order_by(1),
        "filter": lambda: (sentences.find_box.setText("και"), sentences.apply_choice()),
        "export": lambda: export_to(window, folder / "out.conllu", ADJUDICATED),
        **{action.title: action.run for action in window.table if action.keys and action.keys[0] in TABS},
    }
    figures = {f"window: {name}": watched(driver, act) for name, act in steps.items()}
    driver.close()
    return figures


if __name__ == "__main__":
    given = arguments(__doc__, sentences=1700)
    with workstation() as folder:
        figures = time_commands(copies(given.gold, given.sentences), folder)
        figures |= time_window(folder)
    report(figures, given.json)
