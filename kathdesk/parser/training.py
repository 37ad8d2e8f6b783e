"""Training a parser, and saving it whole or not at all."""

import time
from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import date
from pathlib import Path

import torch

from kathdesk.errors import UserError
from kathdesk.files import new_folder
from kathdesk.parser.calibration import FEWEST_WORDS, calibrate
from kathdesk.parser.card import model_card
from kathdesk.parser.checkpoints import is_parser, own_tensors, read_temperatures, write_parser
from kathdesk.parser.description import XLMR_BASE, Record, fingerprint, read_record
from kathdesk.parser.devices import choose_device, move
from kathdesk.parser.fitting import Fitting, evaluate
from kathdesk.parser.hub import model_folder, require_space
from kathdesk.parser.loading import display_name
from kathdesk.parser.network import Network, Scorer
from kathdesk.parser.prediction import Parser
from kathdesk.parser.selection import unfit_because
from kathdesk.parser.settings import SCRATCH, Settings, TrainingData, Watcher
from kathdesk.parser.starts import Pace, starting_network
from kathdesk.progress import Progress, unwatched
from kathdesk.treebank.sentence import Sentence


def train_model(
    data: TrainingData,
    settings: Settings,
    output: Path,
    watch: Watcher,
    *,
    command: str = "",
    download: Progress = unwatched,
) -> Record:
    """`data` has been through `selection.held_apart`."""
    # Learn now, and not after the run, that the result cannot be written.
    with new_folder(output):
        pass
    output.rmdir()
    if settings.recipe == "kathnlp" and settings.start is None:
        settings = replace(settings, start=XLMR_BASE)
    start = None if settings.start == SCRATCH else model_folder(settings.start, download)
    network, pace = _begin(start, data, settings)
    require_space(output, 5 * sum(weight.numel() for weight in network.parameters()))

    began = time.monotonic()
    epochs = Fitting(network, data, pace, settings).run(watch)
    if isinstance(network, Network):
        # These are saved in half precision, and the scores must be those of the saved model.
        network.load_state_dict({key: w.half() for key, w in own_tensors(network).items()}, strict=False)
    temperatures = read_temperatures(start) if start else None
    if sum(len(sentence.words) for sentence in data.dev) >= FEWEST_WORDS:
        temperatures = calibrate(network, data.dev)
    parser = Parser(network, output.name, temperatures)
    inherited = read_record(start) if start and is_parser(start) else Record()
    learnt = [*data.gold, *data.silver, *data.related]
    record = Record(
        start=display_name(settings.start),
        date=date.today().isoformat(),
        command=command,
        settings=asdict(replace(settings, start=None, epochs=epochs)),
        data={
            kind: [len(part), sum(len(s.words) for s in part)] for kind, part in vars(data).items() if part
        },
        dev_scores=evaluate(network, data.dev)._asdict() if data.dev else {},
        seconds=round(time.monotonic() - began, 1),
        seen=tuple(sorted({*inherited.seen, *(fingerprint(sentence.forms) for sentence in learnt)})),
        unlisted_text=inherited.unlisted_text,
    )
    with new_folder(output) as folder:
        write_parser(parser, record, folder)
        (folder / "README.md").write_bytes(model_card(output.name, record).encode())
    return record


def fine_tune(
    sentences: Sequence[Sentence],
    start: str | None = None,
    progress: Progress = unwatched,
    *,
    epochs: int = 3,
    seed: int = 42,
    device: str | None = None,
) -> Parser:
    """A parser in memory, taught those of the sentences that are whole trees. Progress is out of 1,000."""
    data = TrainingData([sentence for sentence in sentences if not unfit_because(sentence)])
    if not data.gold:
        raise UserError("There are no whole trees to learn from.")
    folder = model_folder(start)
    settings = Settings(start, epochs=epochs, seed=seed, device=device)
    network, pace = _begin(folder, data, settings)
    Fitting(network, data, pace, settings).run(lambda step: progress(int(step.share_done * 1000), 1000))
    return Parser(network, display_name(start), read_temperatures(folder))


def _begin(start: Path | None, data: TrainingData, settings: Settings) -> tuple[Scorer, Pace]:
    device = choose_device(settings.device)
    torch.manual_seed(settings.seed)
    network, pace = starting_network(start, data, settings)
    move(network, device)
    return network, replace(pace, epochs=settings.epochs or pace.epochs * (2 if settings.thorough else 1))
