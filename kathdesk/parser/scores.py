"""Everything that a model thinks of one sentence, kept so that it can be decoded again without torch."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class Scores:
    """Rows are words, counted from 0. Head columns count from the root, so column n is word n."""

    tag_names: tuple[str, ...]
    relation_names: tuple[str, ...]
    # [word, tag]: probabilities.
    tags: Floats
    # [word, head]: log-potentials, calibrated so that their tree marginals are probabilities.
    arcs: Floats
    # [word, head, relation]: probabilities given the head; `root` has 1 under the root and 0 elsewhere.
    relations: Floats
