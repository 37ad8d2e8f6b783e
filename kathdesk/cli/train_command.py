import shlex
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from dataclasses import fields
from pathlib import Path

from kathdesk.cli.output import tell, terminal_progress
from kathdesk.errors import UserError
from kathdesk.parser.selection import held_apart, require_trees
from kathdesk.parser.settings import RECIPES, SCRATCH, Settings, Step, TrainingData
from kathdesk.treebank.importers import read_source
from kathdesk.treebank.scores import SCORE_NAMES
from kathdesk.treebank.sentence import Sentence
from kathdesk.workflows.retraining_data import material_in


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("data", type=Path, nargs="+", metavar="DATA", help="CoNLL-U files or a project")
    add("-o", "--output", type=Path, required=True, metavar="DIR", help="a new folder for the model")
    add("--dev", type=Path, metavar="FILE", help="chooses the checkpoint; default: a fixed tenth of DATA")
    add("--from", dest="start", metavar="M", help=f"a parser, an encoder or “{SCRATCH}”; default: built-in")
    add(
        "--recipe", choices=RECIPES, default=RECIPES[0], help="kathnlp: its architecture, settings and layout"
    )
    add("--unchecked", action="store_true", help="also learn a project's imported, unchecked sentences")
    add("--silver", type=Path, action="append", default=[], metavar="FILE", help="a stronger model's trees")
    add(
        "--related", type=Path, action="append", default=[], metavar="FILE", help="trees by other conventions"
    )
    add("--epochs", type=_positive(int), metavar="N", help="default: what suits the start")
    add("--thorough", action="store_true", help="twice the default epochs")
    add("--minutes", type=_positive(float), metavar="N", help="hurry the schedule to end within this time")
    add("--layers", type=_positive(int), metavar="N", help="encoder layers to keep; default: two thirds")
    add("--seed", type=int, default=Settings.seed, metavar="N", help="default: %(default)s")
    add("--device", metavar="D", help="cpu, cuda or mps; default: the fastest")


def run(arguments: Namespace) -> None:
    if arguments.recipe == "kathnlp" and arguments.related:
        raise UserError("The kathnlp recipe cannot keep conventions apart, so it takes no --related.")
    material = material_in(arguments.data, arguments.unchecked)
    if material.barred:
        tell("Leaving out the test split, and any sentence that repeats one of it.")
    if material.unchecked and not arguments.unchecked:
        tell(f"Leaving out {material.unchecked:,} unchecked sentences. Add --unchecked to learn them too.")
    if material.broken:
        tell(f"Leaving out {material.broken:,} sentences that are not whole trees.")
    dev = _trees([arguments.dev]) if arguments.dev else material.dev
    offered = TrainingData(material.train, dev, _trees(arguments.silver), _trees(arguments.related))
    data = held_apart(offered, material.barred)
    tell(f"Training on {len(data.gold):,} sentences, with {len(data.dev):,} more as the dev part.")

    from kathdesk.parser.training import train_model

    settings = Settings(**{field.name: getattr(arguments, field.name) for field in fields(Settings)})
    download = terminal_progress("Downloading")
    record = train_model(
        data, settings, arguments.output, _show, command=_command(arguments), download=download
    )
    figures = ", ".join(f"{name} {record.dev_scores[key]:.4f}" for key, name in SCORE_NAMES.items())
    print(f"{arguments.output}: {figures} on the dev part")


def _positive(kind: Callable[[str], float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not kind(text) > 0:
            raise ArgumentTypeError("it must be more than 0")
        return kind(text)

    return number


def _trees(paths: Sequence[Path]) -> list[Sentence]:
    trees = []
    for path in paths:
        sentences = read_source(path).sentences
        require_trees(sentences, path.name)
        trees += sentences
    return trees


def _show(step: Step) -> None:
    state = f"Epoch {step.epoch}: loss {step.loss:.3f}, {step.seconds_left / 60:.1f} minutes left"
    if step.scores:
        tell(
            f"{state}; dev UPOS {step.scores.upos:.4f}, UAS {step.scores.uas:.4f}, LAS {step.scores.las:.4f}"
        )
    elif sys.stderr.isatty():
        print(state, end="  \r", file=sys.stderr, flush=True)


def _command(arguments: Namespace) -> str:
    """For the card, which may be published: so files go by their names, without the user's folders."""
    words = ["kathdesk", "train", *(path.name for path in arguments.data), "-o", arguments.output.name]
    for name in ("dev", "silver", "related", "unchecked", *(field.name for field in fields(Settings))):
        value = getattr(arguments, name)
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, bool):
                words += [f"--{name}"] * item
            elif item != getattr(Settings, name, None):
                shown = Path(item).name if Path(str(item)).exists() else str(item)
                words += ["--from" if name == "start" else f"--{name}", shown]
    return shlex.join(words)
