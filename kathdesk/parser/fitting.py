"""The training loop, the same for every network."""

import random
import time
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from kathdesk.errors import UserError
from kathdesk.parser.batching import batches_by_size
from kathdesk.parser.devices import CPU, is_out_of_memory
from kathdesk.parser.network import Network, Scorer
from kathdesk.parser.prediction import Parser
from kathdesk.parser.settings import Settings, Step, TrainingData, Watcher, is_clearly_better
from kathdesk.parser.spelling import misread, without_subscript
from kathdesk.parser.starts import Pace
from kathdesk.treebank.scores import Accuracy, accuracy
from kathdesk.treebank.sentence import Sentence

IGNORED = -100
# Gold is repeated, to this many sentences for each silver or related one. After silver it ends the run.
GOLD_PER_SILVER = 0.15
GOLD_PER_RELATED = 0.5
GOLD_FINISH = 2
# The teacher read silver words clean, so its labels show what to make of this share of them misread.
MISREAD = 0.03


class Example(NamedTuple):
    forms: Sequence[str]
    # [word, tag or head or relation]
    targets: Tensor
    foreign: bool
    size: int


def evaluate(network: Scorer, sentences: Sequence[Sentence]) -> Accuracy:
    return accuracy(list(zip(sentences, Parser(network).annotate(sentences), strict=True)))


class Fitting:
    def __init__(self, network: Scorer, data: TrainingData, pace: Pace, settings: Settings) -> None:
        self._network, self._dev, self._pace = network, data.dev, pace
        self._random = random.Random(settings.seed)
        self._epochs = pace.epochs
        self._seconds = (settings.minutes or float("inf")) * 60
        self._gold = self._examples(data.gold)
        self._extra = self._examples(data.silver, noise=MISREAD) + self._examples(data.related, foreign=True)
        gold_wanted = GOLD_PER_SILVER * len(data.silver) or GOLD_PER_RELATED * len(data.related)
        self._repeats = max(1, round(gold_wanted / len(data.gold)))
        self._ends_on_gold = bool(data.silver)
        self._trained = [weight for weight in network.parameters() if weight.requires_grad]
        self._optimiser = self._new_optimiser()
        self._parts = 1

    def run(self, watch: Watcher) -> int:
        """End with the last weights, or with clearly better ones on the dev part. Returns the epochs."""
        mixture = self._gold * self._repeats + self._extra
        total = self._epochs * sum(example.size for example in mixture)
        began, done, share, epoch, loss = time.monotonic(), 0, 0.0, 0, 0.0
        best: Accuracy | None = None
        best_weights: list[Tensor] = []
        while share < 1:
            epoch += 1
            self._network.train()
            for batch in self._batches(mixture):
                done += sum(example.size for example in batch)
                share = min(1.0, max(done / total, (time.monotonic() - began) / self._seconds))
                latest = self._step(batch, self._rate_at(share))
                loss = 0.95 * loss + 0.05 * latest if loss else latest
                watch(Step(share, time.monotonic() - began, epoch, loss))
                if share == 1:
                    break
            if share == 1 and self._ends_on_gold:
                self._finish_on_gold()
            if self._dev:
                scores = evaluate(self._network, self._dev)
                watch(Step(share, time.monotonic() - began, epoch, loss, scores))
                if share == 1 and not (best and is_clearly_better(best, scores)):
                    return epoch
                # With a decaying rate the first half never wins, and a copy of an encoder is large.
                if (not best or scores.las >= best.las) and (share >= 0.5 or not self._network.subwords):
                    best_weights.clear()
                    best_weights += [weight.detach().to(CPU, copy=True) for weight in self._trained]
                    best = scores
        for weight, kept in zip(self._trained, best_weights, strict=False):
            weight.data.copy_(kept)
        return epoch

    def _finish_on_gold(self) -> None:
        batches = [batch for _ in range(GOLD_FINISH) for batch in self._batches(self._gold)]
        for number, batch in enumerate(batches):
            self._step(batch, 0.05 * (1 - number / len(batches)))

    def _examples(
        self, sentences: Sequence[Sentence], foreign: bool = False, noise: float = 0
    ) -> list[Example]:
        tags = {name: index for index, name in enumerate(self._network.tag_names)}
        relations = {name: index for index, name in enumerate(self._network.relation_names)}
        examples = []
        for sentence in sentences:
            forms: Sequence[str] = sentence.forms
            if isinstance(self._network, Network) and self._random.random() < 0.3:
                forms = [without_subscript(form) for form in forms]
            if noise:
                forms = [misread(f, self._random) if self._random.random() < noise else f for f in forms]
            targets = [
                (
                    tags.get(word.upos, IGNORED),
                    int(word.head),
                    relations.get(word.deprel, relations.get(word.deprel.partition(":")[0], IGNORED)),
                )
                for word in sentence.words
            ]
            examples.append(Example(forms, torch.tensor(targets), foreign, self._network.size_of(forms)))
        return examples

    def _batches(self, examples: list[Example]) -> list[list[Example]]:
        if count := self._pace.batch_sentences:
            drawn = self._random.sample(examples, len(examples))
            return [drawn[start : start + count] for start in range(0, len(drawn), count)]
        # A little noise keeps the same sentences from always meeting.
        sizes = [example.size * self._random.uniform(0.95, 1.05) for example in examples]
        batches = batches_by_size(sizes, self._pace.batch_size)
        self._random.shuffle(batches)
        return [[examples[index] for index in batch] for batch in batches]

    def _new_optimiser(self) -> torch.optim.Optimizer:
        pretrained = set(self._network.subwords.parameters()) if self._network.subwords else set()
        groups = [
            {"params": [w for w in self._trained if (w in pretrained) == is_encoder], "peak": peak}
            for is_encoder, peak in ((False, self._pace.rate), (True, self._pace.encoder_rate))
        ]
        return torch.optim.AdamW(groups, betas=self._pace.betas, weight_decay=0.01, fused=True)

    def _rate_at(self, share: float) -> float:
        warm_up = self._pace.warm_up
        return 1.0 if warm_up is None else min(share / warm_up, (1.01 - share) / (1.01 - warm_up))

    def _step(self, batch: list[Example], rate: float) -> float:
        """When the GPU's memory runs out, take the batch in more parts, and in the end on the CPU."""
        while True:
            try:
                return self._update(batch, rate)
            except RuntimeError as error:
                if self._network.device == CPU or not is_out_of_memory(error):
                    raise
            self._optimiser.zero_grad()
            if self._parts < len(batch):
                self._parts *= 2
            else:
                self._network.to(CPU)
                self._optimiser, self._parts = self._new_optimiser(), 1

    def _update(self, batch: list[Example], rate: float) -> float:
        words = sum(len(example.forms) for example in batch)
        total = 0.0
        for part in range(min(self._parts, len(batch))):
            loss = self._loss(batch[part :: self._parts]) / words
            loss.backward()
            total += loss.item()
        if not torch.nn.utils.clip_grad_norm_(self._trained, 1.0, foreach=True).isfinite():
            raise UserError("Training broke down: the loss is no longer a number. Try another seed.")
        for group in self._optimiser.param_groups:
            group["lr"] = group["peak"] * rate
        self._optimiser.step()
        self._optimiser.zero_grad()
        return total

    def _loss(self, batch: list[Example]) -> Tensor:
        network = self._network
        vectors = network.encode([example.forms for example in batch], [example.foreign for example in batch])
        tags, heads, relations = torch.cat([example.targets for example in batch]).to(network.device).T
        lengths = torch.tensor([len(example.forms) for example in batch], device=network.device)
        places = torch.arange(vectors.shape[1], device=network.device)
        present = places <= lengths[:, None]
        rows, words = present[:, 1:].nonzero().T
        possible = present[rows] & (places != words[:, None] + 1)
        arcs = network.arc_scores(vectors)[rows, words].masked_fill(~possible, -torch.inf)
        # Unlike indexing, index_select adds up repeated heads' gradients in a fixed order.
        above = vectors.flatten(0, 1).index_select(0, rows * len(places) + heads)
        labels = network.relation_scores(vectors[rows, words + 1], above, heads - words - 1)
        tag_weight, arc_weight, relation_weight = self._pace.weights
        return (
            tag_weight * cross_entropy(network.tag_scores(vectors)[rows, words], tags, reduction="sum")
            + arc_weight * cross_entropy(arcs, heads, reduction="sum")
            + relation_weight * cross_entropy(labels, relations, reduction="sum")
        )
