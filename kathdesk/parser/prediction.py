"""A loaded model, asked for trees."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from kathdesk.parser.batching import batches_by_size
from kathdesk.parser.decoding import analysis_of, best_tree
from kathdesk.parser.devices import CPU, is_out_of_memory
from kathdesk.parser.grammar import Grammar
from kathdesk.parser.network import Network, Scorer
from kathdesk.parser.scores import Floats, Scores
from kathdesk.parser.subwords import Forms
from kathdesk.progress import Progress, unwatched
from kathdesk.treebank.analysis import Analysis
from kathdesk.treebank.sentence import Sentence

# A processor is at full speed on a small batch, and a larger one only adds padding.
CPU_BATCH, GPU_BATCH = 640, 4096
# Past this many words, `score` gives relations only under each word's likeliest heads, and 0 elsewhere.
DENSE_WORDS = 256
LIKELY_HEADS = 16
_PAIRS_AT_ONCE = 8192


class Temperatures(NamedTuple):
    """Scores are divided by these, so that confidence matches how often the model is right."""

    tags: float = 1.0
    arcs: float = 1.0
    relations: float = 1.0


class Reading(NamedTuple):
    """One sentence after the network, before its relations are chosen."""

    vectors: Tensor
    tags: Floats
    arcs: Floats


class Parser:
    def __init__(self, network: Scorer, name: str = "", temperatures: Temperatures | None = None) -> None:
        self.network = network.eval()
        self.name = name
        # What its parses are stored under.
        self.edition = name
        self.temperatures = temperatures or Temperatures()
        # A kathnlp checkpoint is left to give the answers that kathnlp gives.
        self._grammar = (
            Grammar(network.tag_names, network.relation_names) if isinstance(network, Network) else None
        )
        self._is_root = np.array([name == "root" for name in network.relation_names])
        self._largest_batch = GPU_BATCH

    @property
    def device_name(self) -> str:
        return self.network.device.type.upper()

    @torch.inference_mode()
    def parse(self, sentences: Forms, progress: Progress = unwatched) -> list[Analysis]:
        analyses = [Analysis((), (), (), ())] * len(sentences)
        names = self.network.tag_names, self.network.relation_names
        done = 0
        for batch, readings in self._read(sentences):
            trees = [best_tree(reading.arcs) for reading in readings]
            relations = self._relations_in(readings, trees)
            for index, reading, tree, labels in zip(batch, readings, trees, relations, strict=True):
                analyses[index] = analysis_of(
                    *names, reading.tags, reading.arcs, tree, self._mended(labels, tree, reading.tags)
                )
            done += len(batch)
            progress(done, len(sentences))
        return analyses

    def annotate(self, sentences: Sequence[Sentence], progress: Progress = unwatched) -> list[Sentence]:
        analyses = self.parse([sentence.forms for sentence in sentences], progress)
        return [analysis.applied_to(sentence) for analysis, sentence in zip(analyses, sentences, strict=True)]

    @torch.inference_mode()
    def score(self, forms: Sequence[str]) -> Scores:
        [(_, [(vectors, tags, arcs)])] = self._read([forms])
        words, tree = np.arange(len(forms)), best_tree(arcs)
        # Pages of zeros that are never written take no memory.
        relations = np.zeros((*arcs.shape, len(self._is_root)), np.float32)
        if len(forms) <= DENSE_WORDS:
            heads = np.tile(np.arange(len(forms) + 1), (len(forms), 1))
        else:
            likely = np.argpartition(-arcs, LIKELY_HEADS)[:, :LIKELY_HEADS]
            heads = np.column_stack([likely, tree, np.zeros_like(words)])
        for rows in np.array_split(words, heads.size // _PAIRS_AT_ONCE + 1):
            candidates = vectors[None] if len(forms) <= DENSE_WORDS else vectors[heads[rows]]
            relations[rows[:, None], heads[rows]] = self._relations(
                vectors[rows + 1], candidates, rows + 1, heads[rows], tags[rows]
            )
        relations[words, tree] = self._mended(relations[words, tree], tree, tags)
        return Scores(self.network.tag_names, self.network.relation_names, tags, arcs, relations)

    def _mended(self, relations: Floats, tree: tuple[int, ...], tags: Floats) -> Floats:
        return self._grammar.mended_relations(relations, tree, tags.argmax(1)) if self._grammar else relations

    def _read(self, sentences: Forms) -> Iterator[tuple[list[int], list[Reading]]]:
        sizes = [self.network.size_of(forms) for forms in sentences]
        waiting = batches_by_size(sizes, CPU_BATCH if self.network.device == CPU else self._largest_batch)[
            ::-1
        ]
        while waiting:
            batch = [index for index in waiting.pop() if sentences[index]]
            try:
                if batch:
                    yield batch, self._read_batch([sentences[index] for index in batch])
            except RuntimeError as error:
                if self.network.device == CPU or not is_out_of_memory(error):
                    raise
                if len(batch) == 1:
                    self.network.to(CPU)
                self._largest_batch = max(self._largest_batch // 2, 128)
                waiting += [batch[::2], batch[1::2]]

    def _read_batch(self, sentences: Forms) -> list[Reading]:
        vectors = self.network.encode(sentences)
        tags = (self.network.tag_scores(vectors) / self.temperatures.tags).softmax(-1).cpu().numpy()
        arcs = self.network.arc_scores(vectors).cpu().numpy()
        readings = []
        for row, size in enumerate(map(len, sentences)):
            own_tags, own_arcs = tags[row, :size], arcs[row, :size, : size + 1].copy()
            if self._grammar:
                own_arcs = self._grammar.shaped_arcs(own_arcs, own_tags.argmax(1))
            own_arcs /= self.temperatures.arcs
            np.fill_diagonal(own_arcs[:, 1:], -np.inf)
            readings.append(Reading(vectors[row, : size + 1], own_tags, own_arcs))
        return readings

    def _relations_in(self, readings: list[Reading], trees: list[tuple[int, ...]]) -> list[Floats]:
        found = self._relations(
            torch.cat([reading.vectors[1:] for reading in readings]),
            torch.cat([r.vectors[list(tree)] for r, tree in zip(readings, trees, strict=True)])[:, None],
            np.concatenate([np.arange(1, len(tree) + 1) for tree in trees]),
            np.concatenate(trees)[:, None],
            np.concatenate([reading.tags for reading in readings]),
        )
        return np.split(found[:, 0], np.cumsum([len(tree) for tree in trees[:-1]], dtype=int))

    def _relations(
        self,
        word_vectors: Tensor,
        head_vectors: Tensor,
        words: NDArray[np.intp],
        heads: NDArray[np.intp],
        tags: Floats,
    ) -> Floats:
        """[word, candidate, relation], for candidate heads [word, candidate]."""
        distances = heads - words[:, None]
        on_device = torch.from_numpy(distances).to(word_vectors.device)
        scores = self.network.relation_scores(word_vectors[:, None], head_vectors, on_device).cpu().numpy()
        scores /= self.temperatures.relations
        if self._grammar:
            scores -= self._grammar.relation_costs(tags.argmax(1), distances)
        scores[(heads == 0)[..., None] != self._is_root] = -np.inf
        return torch.from_numpy(scores).softmax(-1).numpy()
