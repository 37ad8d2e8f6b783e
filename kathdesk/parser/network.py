"""The network: each word's spelling, a transformer's view of it if there is one, BiLSTMs, three scorers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, chain

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from kathdesk.parser.spelling import monotonic, traits
from kathdesk.parser.subwords import Forms, SubwordEncoder

# Distances up to 8 words each have a score of their own; longer ones share.
_DISTANCE_STEPS = (0, 1, 2, 3, 4, 5, 6, 7, 8, 11, 15, 22, 32, 48)
_DISTANCES = 2 * len(_DISTANCE_STEPS) + 2


class Scorer(nn.Module, ABC):
    """What training and prediction ask of a network. Position 0 of a sentence is its root."""

    tag_names: tuple[str, ...]
    relation_names: tuple[str, ...]
    subwords: SubwordEncoder | None

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device

    def size_of(self, forms: Sequence[str]) -> int:
        """The sentence's share of a batch."""
        return sum(map(len, self.subwords.pieces(self.spell(forms)))) + 2 if self.subwords else len(forms) + 1

    def spell(self, forms: Sequence[str]) -> Sequence[str]:
        """The words as the transformer must get them."""
        return forms

    @abstractmethod
    def encode(self, sentences: Forms, foreign: Sequence[bool] = ()) -> Tensor:
        """[sentence, position, width]. `foreign` marks sentences labelled by other conventions."""

    @abstractmethod
    def tag_scores(self, vectors: Tensor) -> Tensor:
        """[sentence, word, tag]"""

    @abstractmethod
    def arc_scores(self, vectors: Tensor) -> Tensor:
        """[sentence, word, head]"""

    @abstractmethod
    def relation_scores(self, dependents: Tensor, heads: Tensor, distances: Tensor) -> Tensor:
        """[..., relation], for vectors that broadcast together. A distance is head minus dependent."""


@dataclass(frozen=True)
class Shape:
    trait_width: int = 160
    width: int = 512
    layers: int = 3
    arc_width: int = 256
    relation_width: int = 128
    dropout: float = 0.25


class BiLstm(nn.Module):
    """Two one-way LSTMs: packed sequences would miss the processor's fused kernel."""

    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.onward = nn.LSTM(inputs, width // 2, batch_first=True)
        self.backward = nn.LSTM(inputs, width // 2, batch_first=True)

    def forward(self, vectors: Tensor, mirror: tuple[Tensor, Tensor]) -> Tensor:
        return torch.cat([self.onward(vectors)[0], self.backward(vectors[mirror])[0][mirror]], -1)


class Network(Scorer):
    def __init__(
        self,
        shape: Shape,
        tag_names: Sequence[str],
        relation_names: Sequence[str],
        trait_names: Sequence[str],
        subwords: SubwordEncoder | None = None,
    ) -> None:
        super().__init__()
        self.shape = shape
        self.tag_names, self.relation_names = tuple(tag_names), tuple(relation_names)
        self.trait_names = tuple(trait_names)
        self._trait_rows = {trait: row for row, trait in enumerate(trait_names)}
        self._word_rows: dict[str, list[int]] = {}
        self.subwords = subwords
        table = torch.empty(len(trait_names), shape.trait_width).uniform_(-0.03, 0.03)
        self.traits = nn.EmbeddingBag.from_pretrained(table, freeze=False, mode="sum")
        self.trait_norm = nn.LayerNorm(shape.trait_width, eps=1e-3)
        self.foreign = nn.Parameter(torch.zeros(shape.trait_width))
        inputs = shape.width if subwords else shape.trait_width
        if subwords:
            self.merge = nn.Linear(2 * subwords.width + shape.trait_width, shape.width)
        self.root = nn.Parameter(torch.randn(inputs))
        self.layers = nn.ModuleList(
            BiLstm(shape.width if depth else inputs, shape.width) for depth in range(shape.layers)
        )
        self.norms = nn.ModuleList(nn.LayerNorm(shape.width) for _ in range(shape.layers))
        self.tagger = nn.Linear(shape.width, len(tag_names))
        self.arc_sides = nn.Linear(shape.width, 2 * shape.arc_width)
        self.arc_match = nn.Linear(shape.arc_width, shape.arc_width)
        self.arc_distance = nn.Linear(shape.arc_width, _DISTANCES)
        self.as_dependent = nn.Linear(shape.width, 2 * shape.relation_width)
        self.as_head = nn.Linear(shape.width, 2 * shape.relation_width)
        self.relation_distance = nn.Parameter(torch.zeros(_DISTANCES, shape.relation_width))
        self.labeller = nn.Linear(2 * shape.relation_width, len(relation_names))

    def spell(self, forms: Sequence[str]) -> Sequence[str]:
        return [monotonic(form) for form in forms]

    def encode(self, sentences: Forms, foreign: Sequence[bool] = ()) -> Tensor:
        device, lengths = self.device, [len(forms) for forms in sentences]
        words = self._spellings(list(chain.from_iterable(sentences)))
        if any(foreign):
            marks = torch.tensor(foreign).repeat_interleave(torch.tensor(lengths)).to(device)
            words = words + marks[:, None] * self.foreign
        if self.subwords:
            read = self.subwords([self.spell(forms) for forms in sentences]).flatten(1)
            words = self.merge(torch.cat([read, words], -1))
        vectors = pad_sequence(list(words.split(lengths)), batch_first=True)
        vectors = torch.cat([self.root.expand(len(lengths), 1, -1), vectors], 1)
        places = torch.arange(vectors.shape[1], device=device)
        ends = torch.tensor(lengths, device=device)[:, None]
        mirror = (
            torch.arange(len(lengths), device=device)[:, None],
            (ends - places).where(places <= ends, places),
        )
        for layer, norm in zip(self.layers, self.norms, strict=True):
            seen = layer(self._drop(vectors), mirror)
            vectors = norm(seen + vectors * 0.25 if seen.shape == vectors.shape else seen)
        return self._drop(vectors)

    def tag_scores(self, vectors: Tensor) -> Tensor:
        scores: Tensor = self.tagger(vectors[:, 1:])
        return scores

    def arc_scores(self, vectors: Tensor) -> Tensor:
        dependents, heads = self._drop(functional.gelu(self.arc_sides(vectors))).chunk(2, -1)
        dependents = dependents[:, 1:]
        places = torch.arange(vectors.shape[1], device=vectors.device)
        steps = _distance_steps(places - places[1:, None])
        steps[:, 0] = _DISTANCES - 1
        by_distance = self.arc_distance(dependents).gather(2, steps.expand(len(vectors), -1, -1))
        scores: Tensor = self.arc_match(dependents) @ heads.mT * self.shape.arc_width**-0.25 + by_distance
        return scores

    def relation_scores(self, dependents: Tensor, heads: Tensor, distances: Tensor) -> Tensor:
        dependent_term, dependent_factor = self.as_dependent(dependents).chunk(2, -1)
        head_term, head_factor = self.as_head(heads).chunk(2, -1)
        distance = functional.embedding(_distance_steps(distances), self.relation_distance)
        added = functional.gelu(dependent_term + head_term + distance)
        scores: Tensor = self.labeller(torch.cat([added, dependent_factor * head_factor.tanh()], -1))
        return scores

    def _spellings(self, forms: list[str]) -> Tensor:
        for form in set(forms).difference(self._word_rows):
            self._word_rows[form] = [self._trait_rows[t] for t in traits(form) if t in self._trait_rows]
        bags = [self._word_rows[form] for form in forms]
        rows = torch.tensor(list(chain.from_iterable(bags)), dtype=torch.long, device=self.device)
        starts = torch.tensor([0, *accumulate(map(len, bags[:-1]))], device=self.device)
        kept = (
            (torch.rand(len(rows), device=self.device) > self.shape.dropout).float()
            if self.training
            else None
        )
        vectors: Tensor = self.trait_norm(self.traits(rows, starts, kept))
        return vectors

    def _drop(self, vectors: Tensor) -> Tensor:
        """Dropout with one mask for a whole sentence, which suits LSTMs and draws far fewer numbers."""
        if not self.training:
            return vectors
        return vectors * functional.dropout(torch.ones_like(vectors[:, :1]), self.shape.dropout)


def _distance_steps(distances: Tensor) -> Tensor:
    steps = torch.bucketize(distances.abs(), torch.tensor(_DISTANCE_STEPS, device=distances.device))
    return len(_DISTANCE_STEPS) + steps * distances.sign()
