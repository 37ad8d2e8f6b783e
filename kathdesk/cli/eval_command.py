import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from kathdesk.errors import UserError
from kathdesk.treebank.importers import read_source
from kathdesk.treebank.scores import SCORE_NAMES, accuracy, paired


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("gold", type=Path, metavar="GOLD")
    parser.add_argument("predicted", type=Path, metavar="PREDICTED")
    parser.add_argument("--json", action="store_true", help="print the scores as JSON, from 0 to 1")


def run(arguments: Namespace) -> None:
    gold = read_source(arguments.gold).sentences
    for number, sentence in enumerate(gold, 1):
        if not sentence.is_labelled:
            name = sentence.sent_id or number
            raise UserError(f"{arguments.gold.name}: sentence {name} has no tree to score against.")
    scores = accuracy(paired(gold, read_source(arguments.predicted).sentences))._asdict()
    if arguments.json:
        print(json.dumps(scores))
        return
    for key, name in {**SCORE_NAMES, "conll18_las": "CoNLL 2018 LAS"}.items():
        print(f"{name:16}{scores[key]:.4f}")
    print(f"{len(gold):,} sentences, {scores['words']:,} words")
