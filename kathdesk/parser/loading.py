"""From a model's name to a parser that is ready to use. torch is imported only when one is loaded."""

from pathlib import Path
from typing import TYPE_CHECKING

from kathdesk.parser.description import BUILT_IN_NAME, checksum
from kathdesk.parser.hub import model_folder
from kathdesk.progress import Progress, unwatched

if TYPE_CHECKING:
    from kathdesk.parser.prediction import Parser


def load_parser(
    model: str | None = None,
    device: str | None = None,
    progress: Progress = unwatched,
    *,
    exact: bool = False,
) -> "Parser":
    """`model` is a folder or a Hub id; None is the built-in model. `exact` keeps an encoder to fp32."""
    folder = model_folder(model, progress)

    from kathdesk.parser.checkpoints import read_parser
    from kathdesk.parser.devices import CPU, choose_device, has_fast_bf16, move
    from kathdesk.parser.int8 import quantise

    place = choose_device(device)
    parser = read_parser(folder, display_name(model))
    parser.edition = f"{parser.name} {checksum(folder)}"
    move(parser.network, place)
    if encoder := parser.network.subwords:
        encoder.exact = exact
        if not exact and parser.network.device == CPU and not has_fast_bf16(CPU):
            quantise(parser.network)
    return parser


def display_name(model: str | None) -> str:
    if model is None:
        return BUILT_IN_NAME
    return Path(model).resolve().name if Path(model).is_dir() else model
