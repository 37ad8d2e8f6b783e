"""The network that a run starts from, and the pace at which that kind of start learns best."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from torch import nn

from kathdesk.errors import UserError
from kathdesk.parser.checkpoints import is_parser, own_tensors, read_parser, reading
from kathdesk.parser.description import read_json
from kathdesk.parser.encoders import read_encoder
from kathdesk.parser.kathnlp_network import LONGEST, KathnlpNetwork
from kathdesk.parser.network import Network, Scorer, Shape
from kathdesk.parser.settings import Settings, TrainingData
from kathdesk.parser.spelling import common_traits
from kathdesk.parser.subwords import SubwordEncoder

# As many as fit, with the rest of the compact network, in 20 MB.
MOST_TRAITS = 28_000
ABOVE_ENCODER = Shape(trait_width=128, layers=1, dropout=0.15)


@dataclass(frozen=True)
class Pace:
    epochs: int
    rate: float
    encoder_rate: float = 0.0
    # In words, or in subwords where there is an encoder.
    batch_size: int = 384
    # In place of batches by length: this many sentences, drawn at random.
    batch_sentences: int | None = None
    # The share of the run spent warming up, before a linear decay. None keeps the rate constant.
    warm_up: float | None = 0.08
    betas: tuple[float, float] = (0.9, 0.98)
    # Of the tag, arc and relation losses.
    weights: tuple[float, float, float] = (1.0, 1.0, 1.0)


FROM_SCRATCH = Pace(epochs=30, rate=3e-3, batch_size=768, warm_up=0.03)
FINE_TUNING = Pace(epochs=8, rate=6e-4)
WITH_ENCODER = Pace(epochs=6, rate=2e-3, encoder_rate=2e-4, batch_size=320)
# Encoders wider than XLM-R base are less stable in fine-tuning, so they learn more slowly.
WITH_LARGE_ENCODER = replace(WITH_ENCODER, encoder_rate=9e-5)
BASE_WIDTH = 768
KATHNLP = Pace(3, 2e-5, 2e-5, batch_sentences=4, warm_up=None, betas=(0.9, 0.999), weights=(1.0, 1.8, 1.2))


def starting_network(folder: Path | None, data: TrainingData, settings: Settings) -> tuple[Scorer, Pace]:
    """`folder` holds a parser or a bare encoder; None starts from random weights."""
    earlier = read_parser(folder, str(folder)).network if folder and is_parser(folder) else None
    words = [word for sentence in chain(data.gold, data.silver) for word in sentence.words]
    tags = sorted({word.upos for word in words})
    relations = sorted({word.deprel for word in words})
    forms = [form for sentence in chain(data.gold, data.silver, data.related) for form in sentence.forms]
    encoder = earlier.subwords if earlier else folder and _bare_encoder(folder, settings)

    if settings.recipe == "kathnlp":
        if not encoder or isinstance(earlier, Network):
            raise UserError(
                "The kathnlp recipe starts from a kathnlp model or an encoder such as XLM-R base."
            )
        name = earlier.encoder_name if isinstance(earlier, KathnlpNetwork) else _findable(str(settings.start))
        return KathnlpNetwork(tags, relations, encoder, encoder.width // 2, name), KATHNLP
    if encoder:
        _make_quick_to_train(encoder)
    traits = common_traits(forms, MOST_TRAITS)
    if isinstance(earlier, Network):
        pace = replace(FINE_TUNING, epochs=3, encoder_rate=5e-5) if encoder else FINE_TUNING
        return _widened(earlier, tags, relations, traits), pace
    if encoder:
        pace = WITH_LARGE_ENCODER if encoder.width > BASE_WIDTH else WITH_ENCODER
        return Network(ABOVE_ENCODER, tags, relations, traits, encoder), pace
    return Network(Shape(), tags, relations, traits), FROM_SCRATCH


def _findable(model: str) -> str:
    return str(Path(model).resolve()) if Path(model).is_dir() else model


def _bare_encoder(folder: Path, settings: Settings) -> SubwordEncoder:
    if not (folder / "config.json").is_file():
        raise UserError(f"{settings.start} holds neither a parser nor an encoder.")
    with reading(folder):
        if settings.recipe == "kathnlp":
            return read_encoder(folder, folder, LONGEST)
        depth = read_json(folder / "config.json").get("num_hidden_layers")
        if depth is None:
            return read_encoder(folder, folder)
        # Syntax is in the middle of a deep encoder: its top third serves the pretraining task.
        kept = settings.layers or (depth * 2 // 3 if depth >= 12 else depth)
        return read_encoder(folder, folder, num_hidden_layers=min(kept, depth))


def _make_quick_to_train(encoder: SubwordEncoder) -> None:
    encoder.transformer.get_input_embeddings().requires_grad_(False)
    for name, module in encoder.transformer.named_modules():
        # Dropout inside attention rules out its fused kernel.
        if isinstance(module, nn.Dropout) and name.endswith("self.dropout"):
            module.p = 0.0


def _widened(
    earlier: Network, tags: Sequence[str], relations: Sequence[str], traits: Sequence[str]
) -> Network:
    """The same network with rows added, so that new labels and new words are learnt."""
    network = Network(
        earlier.shape,
        list(dict.fromkeys([*earlier.tag_names, *tags])),
        list(dict.fromkeys([*earlier.relation_names, *relations])),
        list(dict.fromkeys([*earlier.trait_names, *traits])),
        earlier.subwords,
    )
    fresh = own_tensors(network)
    fresh["traits.weight"].zero_()
    for name, tensor in own_tensors(earlier).items():
        fresh[name][: len(tensor)] = tensor
    # A new subtype starts as its relation's twin, and need only learn the difference.
    known = {name: row for row, name in enumerate(earlier.relation_names)}
    for row, name in enumerate(network.relation_names):
        if name not in known and (twin := known.get(name.partition(":")[0])) is not None:
            for tensor in (fresh["labeller.weight"], fresh["labeller.bias"]):
                tensor[row] = tensor[twin]
    return network
