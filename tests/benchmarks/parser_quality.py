"""How right a model is, how well it knows when it is wrong, and how often its trees pass the UD validator.

python tests/benchmarks/parser_quality.py GOLD... [--model M] [--unlabelled FILE...] [--json]
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score

from kathdesk.parser.decoding import analyse, marginals
from kathdesk.parser.loading import load_parser
from kathdesk.treebank.checks.official import validate
from kathdesk.treebank.importers import read_source
from kathdesk.treebank.scores import accuracy, bootstrap

BINS = 10


def calibration_error(confidence, right):
    bins = np.minimum(confidence * BINS, BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, confidence - right)).sum() / len(right))


def validity(sentences):
    errors = [{finding.rule for finding in found if finding.is_error} for found in validate(sentences)]
    return {
        "sentences": len(errors),
        "valid_share": errors.count(set()) / len(errors),
        "broken_rules": dict(Counter(rule for rules in errors for rule in rules)),
    }


def quality(parser, gold):
    confidence, right, ranks, guesses = [], [], [], []
    for sentence in gold:
        scores = parser.score(sentence.forms)
        analysis, shares = analyse(scores), marginals(scores.arcs)
        guesses.append(analysis.applied_to(sentence))
        confidence += [word.overall for word in analysis.confidence]
        right += [word == guess for word, guess in zip(sentence.words, guesses[-1].words, strict=True)]
        for row, head, guess in zip(shares, sentence.heads, analysis.heads, strict=True):
            if head != guess:
                ranks.append((np.delete(row, guess) >= row[head]).sum())
    pairs = list(zip(gold, guesses, strict=True))
    confidence, right, ranks = np.array(confidence), np.array(right), np.array(ranks)
    return {
        **accuracy(pairs)._asdict(),
        "las_interval": [round(end, 4) for end in bootstrap(pairs)["las"]],
        "wrong_word_auroc": float(roc_auc_score(right, confidence)),
        "calibration_error": calibration_error(confidence, right),
        "right_head_is_next": float((ranks == 1).mean()),
        "right_head_in_next_three": float((ranks <= 3).mean()),
        **validity(guesses),
    }


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("gold", type=Path, nargs="+")
    options.add_argument("--model")
    options.add_argument("--unlabelled", type=Path, nargs="+", default=[], help="text, for validity alone")
    options.add_argument("--json", action="store_true")
    arguments = options.parse_args()
    parser = load_parser(arguments.model)
    figures = {path.name: quality(parser, read_source(path).sentences) for path in arguments.gold}
    if text := [sentence for path in arguments.unlabelled for sentence in read_source(path).sentences]:
        figures["unlabelled"] = validity(parser.annotate(text))
    if arguments.json:
        print(json.dumps(figures))
        return
    for name, found in figures.items():
        shown = (f"{key} {round(v, 4) if isinstance(v, float) else v}" for key, v in found.items())
        print(f"{name}: {', '.join(shown)}")


if __name__ == "__main__":
    main()
