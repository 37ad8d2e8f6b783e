"""The time, memory and scores of `kathdesk train`, alone or beside upstream's training. Unix only.

python tests/benchmarks/parser_training.py TRAIN TEST [--kathnlp CHECKOUT] [--json] [kathdesk train options]

TEST is only scored: a tenth of TRAIN chooses the checkpoint. The time is the whole command's. Upstream's is
extrapolated from --steps random batches to its three epochs; --speed-up N gives kathdesk one Nth of that.
"""

import argparse
import json
import math
import multiprocessing
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from kathdesk.treebank.conllu_format import read_conllu

BATCH, EPOCHS = 4, 3
# For what the command does before and after its training loop.
SPARE_SECONDS = 25


def upstream_seconds(checkout, train, steps):
    from kathnlp_code import Kathnlp

    sentences = read_conllu(train)
    drawn = random.Random(0).sample(sentences, BATCH * (steps + 1))
    return Kathnlp(checkout).seconds_a_step(drawn) * EPOCHS * math.ceil(len(sentences) / BATCH)


def measure(train, test, train_options):
    kathdesk = [sys.executable, "-m", "kathdesk"]
    with tempfile.TemporaryDirectory() as scratch:
        model, guesses = Path(scratch, "model"), Path(scratch, "guesses.conllu")
        began = time.perf_counter()
        child = subprocess.Popen([*kathdesk, "train", train, "-o", model, *train_options], stdout=sys.stderr)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - began
        if status:
            sys.exit("Training failed.")
        subprocess.run([*kathdesk, "parse", test, "--model", model, "-o", guesses], check=True)
        scores = json.loads(subprocess.check_output([*kathdesk, "eval", test, guesses, "--json"]))
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return {
        "options": train_options,
        "seconds": round(seconds),
        "peak_gb": round(peak_bytes / 1e9, 2),
        **scores,
    }


def main():
    options = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    for name in ("train", "test", "--kathnlp"):
        options.add_argument(name, type=Path)
    options.add_argument("--steps", type=int, default=16)
    options.add_argument("--speed-up", type=float)
    options.add_argument("--json", action="store_true")
    arguments, train_options = options.parse_known_args()
    theirs = None
    if arguments.kathnlp:
        # In a process of its own, or its memory would count as the next child's.
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            theirs = pool.apply(upstream_seconds, (arguments.kathnlp, arguments.train, arguments.steps))
        if arguments.speed_up:
            train_options += ["--minutes", f"{max(theirs / arguments.speed_up - SPARE_SECONDS, 6) / 60:.2f}"]
    figures = measure(arguments.train, arguments.test, train_options)
    if theirs:
        figures["upstream_seconds_extrapolated"] = round(theirs)
        figures["upstream_steps_timed"] = arguments.steps
        figures["times_faster_extrapolated"] = round(theirs / figures["seconds"], 1)
    print(json.dumps(figures, indent=None if arguments.json else 2))


if __name__ == "__main__":
    main()
