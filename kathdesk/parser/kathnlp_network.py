"""The published kathnlp architecture, with its tensors under the names that its checkpoints use."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from kathdesk.parser.network import Scorer
from kathdesk.parser.subwords import Forms, SubwordEncoder

DROPOUT = 0.2
LONGEST = 256


class KathnlpNetwork(Scorer):
    subwords: SubwordEncoder

    def __init__(
        self,
        tag_names: Sequence[str],
        relation_names: Sequence[str],
        subwords: SubwordEncoder,
        arc_width: int,
        encoder_name: str,
    ) -> None:
        super().__init__()
        self.tag_names, self.relation_names = tuple(tag_names), tuple(relation_names)
        self.subwords = subwords
        # kathnlp's loader builds this encoder first, and then puts the trained weights in it.
        self.encoder_name = encoder_name
        width = subwords.width
        self.upos_classifier = nn.Linear(width, len(tag_names))
        self.dep_arc = nn.Sequential(nn.Linear(width, arc_width), nn.ReLU(), nn.Dropout(DROPOUT))
        self.head_arc = nn.Sequential(nn.Linear(width, arc_width), nn.ReLU(), nn.Dropout(DROPOUT))
        self.root_arc = nn.Parameter(torch.randn(arc_width))
        self.root_rel = nn.Parameter(torch.randn(width))
        self.rel_classifier = nn.Sequential(
            nn.Linear(2 * width, width), nn.ReLU(), nn.Dropout(DROPOUT), nn.Linear(width, len(relation_names))
        )

    def encode(self, sentences: Forms, foreign: Sequence[bool] = ()) -> Tensor:
        words = functional.dropout(self.subwords(sentences)[:, 0], DROPOUT, self.training)
        vectors = pad_sequence(list(words.split([len(forms) for forms in sentences])), batch_first=True)
        return torch.cat([self.root_rel.expand(len(sentences), 1, -1), vectors], 1)

    def tag_scores(self, vectors: Tensor) -> Tensor:
        scores: Tensor = self.upos_classifier(vectors[:, 1:])
        return scores

    def arc_scores(self, vectors: Tensor) -> Tensor:
        words = vectors[:, 1:]
        heads = torch.cat([self.root_arc.expand(len(vectors), 1, -1), self.head_arc(words)], 1)
        scores: Tensor = self.dep_arc(words) @ heads.mT
        return scores

    def relation_scores(self, dependents: Tensor, heads: Tensor, distances: Tensor) -> Tensor:
        # Applying the halves of the first layer apart spares a product for every pair of words.
        first = self.get_submodule("rel_classifier.0")
        on_dependent, on_head = first.get_parameter("weight").chunk(2, 1)
        hidden = functional.linear(dependents, on_dependent, first.get_parameter("bias")) + heads @ on_head.T
        scores: Tensor = self.rel_classifier[1:](hidden)
        return scores
