"""Parsing beside the upstream kathnlp code: speed, and whether both read a checkpoint alike.

python tests/benchmarks/parser_kathnlp.py CHECKOUT CHECKPOINT GOLD [--train FILE] [--sentences N] [--json]

CHECKPOINT is a folder in kathnlp's layout: the published model, or the result of `kathdesk train --recipe
kathnlp`. With --train, upstream's code first makes it from FILE. Loading is not timed.
"""

import argparse
import json
import time
from functools import partial
from pathlib import Path

import torch
from kathnlp_code import Kathnlp

from kathdesk.parser.devices import CPU, has_fast_bf16
from kathdesk.parser.kathnlp_network import LONGEST
from kathdesk.parser.loading import load_parser
from kathdesk.parser.selection import unfit_because
from kathdesk.treebank.conllu_format import read_conllu
from kathdesk.treebank.scores import accuracy


def timed(annotate, gold):
    """One pass, so that no word is known from an earlier one."""
    annotate(gold[:1])
    began = time.perf_counter()
    guesses = annotate(gold)
    seconds = time.perf_counter() - began
    scores = accuracy(list(zip(gold, guesses, strict=True)))
    return guesses, {"words_a_second": round(scores.words / seconds), "las": round(scores.las, 4)}


def compare(upstream, checkpoint, gold):
    theirs, base = timed(partial(upstream.annotate, upstream.load(checkpoint)), gold)
    # Upstream cuts long sentences short, and need not give a tree.
    size_of = load_parser(str(checkpoint), "cpu", exact=True).network.size_of
    trees = [n for n, s in enumerate(theirs) if not unfit_because(s) and size_of(s.forms) <= LONGEST]
    figures = {"upstream": {**base, "sentences": len(gold), "trees": len(trees)}}
    fast = "bf16" if has_fast_bf16(CPU) else "int8"
    for name, model, exact in (
        ("built-in", None, False),
        (f"checkpoint in {fast}", str(checkpoint), False),
        ("checkpoint in fp32", str(checkpoint), True),
    ):
        ours, figures[name] = timed(load_parser(model, "cpu", exact=exact).annotate, gold)
        figures[name]["times_upstream"] = round(figures[name]["words_a_second"] / base["words_a_second"], 1)
        if model:
            figures[name]["same_trees"] = sum(ours[n].words == theirs[n].words for n in trees)
            figures[name]["same_words"] = round(accuracy(list(zip(theirs, ours, strict=True))).las, 4)
    return figures


def main():
    options = argparse.ArgumentParser(description=__doc__)
    for name in ("checkout", "checkpoint", "gold", "--train"):
        options.add_argument(name, type=Path)
    options.add_argument("--sentences", type=int)
    options.add_argument("--json", action="store_true")
    arguments = options.parse_args()
    upstream = Kathnlp(arguments.checkout)
    if arguments.train:
        upstream.make_checkpoint(read_conllu(arguments.train), arguments.checkpoint)
    figures = compare(upstream, arguments.checkpoint, read_conllu(arguments.gold)[: arguments.sentences])
    figures["threads"] = torch.get_num_threads()
    print(json.dumps(figures, indent=None if arguments.json else 2))


if __name__ == "__main__":
    main()
