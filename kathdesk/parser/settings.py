"""What a training run is given, and what it reports. It needs no torch."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from kathdesk.treebank.scores import Accuracy
from kathdesk.treebank.sentence import Sentence

# As a start: the built-in model's network with random weights.
SCRATCH = "scratch"
RECIPES = ("kathdesk", "kathnlp")


@dataclass(frozen=True)
class TrainingData:
    gold: Sequence[Sentence]
    # Chooses the checkpoint and calibrates the confidence. Without it, the last checkpoint is kept.
    dev: Sequence[Sentence] = ()
    # Labelled by a stronger model. The last epochs do without it.
    silver: Sequence[Sentence] = ()
    # Treebanks with other conventions: the network learns from them without taking their conventions.
    related: Sequence[Sentence] = ()


@dataclass(frozen=True)
class Settings:
    """None means what suits the start."""

    # A folder, a Hub id or SCRATCH; None is the built-in model, or XLM-R base in the kathnlp recipe.
    start: str | None = None
    recipe: str = "kathdesk"
    epochs: int | None = None
    # Twice the epochs that suit the start.
    thorough: bool = False
    # Hurry the schedule to end within this time. Such a run depends on the clock, not only on its seed.
    minutes: float | None = None
    # How many of a pretrained encoder's layers to keep.
    layers: int | None = None
    seed: int = 42
    device: str | None = None


class Step(NamedTuple):
    """The state of a run. `scores` is on the dev part, and comes at the end of an epoch."""

    share_done: float
    seconds: float
    epoch: int
    loss: float
    scores: Accuracy | None = None

    @property
    def seconds_left(self) -> float:
        return self.seconds * (1 - self.share_done) / max(self.share_done, 1e-9)


def is_clearly_better(earlier: Accuracy, last: Accuracy) -> bool:
    """By two standard errors. The best of many checkpoints on a small dev part is mostly the luckiest."""
    return earlier.las - last.las > 2 * sqrt(last.las * (1 - last.las) / last.words)


# It raises Cancelled to stop the run.
Watcher = Callable[[Step], None]
