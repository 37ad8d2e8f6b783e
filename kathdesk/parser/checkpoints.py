"""Models as folders: kathdesk's own layout, and kathnlp's."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

import torch
from safetensors.torch import load, save
from torch import Tensor

from kathdesk.errors import UserError
from kathdesk.parser.description import RECORD_FILE, XLMR_BASE, Record, read_json, write_json
from kathdesk.parser.encoders import read_encoder, write_encoder
from kathdesk.parser.kathnlp_network import DROPOUT, LONGEST, KathnlpNetwork
from kathdesk.parser.network import Network, Scorer, Shape
from kathdesk.parser.prediction import Parser, Temperatures

FORMAT = 1
OWN_CONFIG, OWN_WEIGHTS, OWN_ENCODER = "kathdesk.json", "weights.safetensors", "transformer"
KATHNLP_CONFIG, KATHNLP_WEIGHTS = "metadata.json", "parser_heads.pt"
_ENCODER_TENSORS = "subwords."


def is_parser(folder: Path) -> bool:
    return (folder / OWN_CONFIG).is_file() or (folder / KATHNLP_CONFIG).is_file()


@contextmanager
def reading(folder: Path) -> Iterator[None]:
    """The libraries that read weights fail in too many ways to list."""
    try:
        yield
    except UserError:
        raise
    except Exception as error:
        reason = str(error).strip().partition("\n")[0][:160] or type(error).__name__
        raise UserError(f"{folder}: the model is damaged or incomplete ({reason}).") from error


def read_parser(folder: Path, name: str) -> Parser:
    if not is_parser(folder):
        raise UserError(
            f"{name} is not a parser. Choose the folder that holds {OWN_CONFIG} or {KATHNLP_CONFIG}."
        )
    with reading(folder):
        return (_read_own if (folder / OWN_CONFIG).is_file() else _read_kathnlp)(folder, name)


def read_temperatures(folder: Path) -> Temperatures:
    for name in (OWN_CONFIG, KATHNLP_CONFIG):
        if (folder / name).is_file():
            return Temperatures(*map(float, read_json(folder / name).get("temperatures", ())))
    return Temperatures()


def write_parser(parser: Parser, record: Record, folder: Path) -> None:
    network = parser.network
    write_json(folder / RECORD_FILE, asdict(record))
    if isinstance(network, Network):
        config = {
            "format": FORMAT,
            "shape": asdict(network.shape),
            "has_encoder": network.subwords is not None,
            "temperatures": parser.temperatures,
            "tags": network.tag_names,
            "relations": network.relation_names,
            "traits": network.trait_names,
        }
        write_json(folder / OWN_CONFIG, config)
        halved = {name: tensor.half() for name, tensor in own_tensors(network).items()}
        (folder / OWN_WEIGHTS).write_bytes(save(halved))
        if network.subwords:
            write_encoder(network.subwords, folder / OWN_ENCODER, folder / OWN_ENCODER)
    elif isinstance(network, KathnlpNetwork):
        metadata = {
            "upos_labels": network.tag_names,
            "deprel_labels": network.relation_names,
            "train_config": {"encoder_name": network.encoder_name, "max_length": LONGEST, "dropout": DROPOUT},
            "train_history": [],
            "temperatures": parser.temperatures,
        }
        write_json(folder / KATHNLP_CONFIG, metadata)
        torch.save(own_tensors(network), folder / KATHNLP_WEIGHTS)
        write_encoder(network.subwords, folder / "encoder", folder / "tokenizer")


def own_tensors(network: Scorer) -> dict[str, Tensor]:
    """All but the pretrained encoder's."""
    tensors = network.state_dict().items()
    return {name: tensor.cpu() for name, tensor in tensors if not name.startswith(_ENCODER_TENSORS)}


def _read_own(folder: Path, name: str) -> Parser:
    config = read_json(folder / OWN_CONFIG)
    if config["format"] > FORMAT:
        raise UserError(f"{name} was made by a newer kathdesk. Update kathdesk to use it.")
    tensors = load((folder / OWN_WEIGHTS).read_bytes())
    encoder = read_encoder(folder / OWN_ENCODER, folder / OWN_ENCODER) if config["has_encoder"] else None
    network = Network(
        Shape(**config["shape"]), config["tags"], config["relations"], config["traits"], encoder
    )
    _fill(network, tensors, name)
    return Parser(network, name, read_temperatures(folder))


def _read_kathnlp(folder: Path, name: str) -> Parser:
    metadata = read_json(folder / KATHNLP_CONFIG)
    tensors = torch.load(folder / KATHNLP_WEIGHTS, map_location="cpu", weights_only=True, mmap=True)
    heads = {key: tensor for key, tensor in tensors.items() if not key.startswith("encoder.")}
    config = metadata.get("train_config", {})
    encoder = read_encoder(folder / "encoder", folder / "tokenizer", config.get("max_length", LONGEST))
    arc_width = len(heads.get("root_arc", [0]))
    labels = metadata["upos_labels"], metadata["deprel_labels"]
    network = KathnlpNetwork(*labels, encoder, arc_width, config.get("encoder_name", XLMR_BASE))
    _fill(network, heads, name)
    return Parser(network, name, read_temperatures(folder))


def _fill(network: Scorer, tensors: Mapping[str, Tensor], name: str) -> None:
    wanted = own_tensors(network)
    for key in sorted(wanted.keys() | tensors.keys()):
        if key not in tensors or key not in wanted or wanted[key].shape != tensors[key].shape:
            raise UserError(f"{name}: the model is damaged. Its tensor {key} is missing or does not fit.")
        wanted[key].copy_(tensors[key])
        if not wanted[key].sum().isfinite():
            raise UserError(f"{name}: the model is damaged. Its tensor {key} is not all numbers.")
    if "root" not in network.relation_names or len(network.relation_names) < 2:
        raise UserError(f"{name}: the model's relations must include root and at least one other.")
