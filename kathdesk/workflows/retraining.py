"""Retraining on a project, in a child process: cancelling is immediate, and a crash cannot touch the editor."""

import multiprocessing
import os
import tempfile
from datetime import datetime
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from kathdesk.errors import UserError, explain
from kathdesk.parser.hub import model_folder
from kathdesk.parser.selection import held_apart
from kathdesk.parser.settings import SCRATCH, Settings, Step, TrainingData, Watcher
from kathdesk.progress import Progress
from kathdesk.project.store import Project
from kathdesk.workflows.retraining_comparison import Comparison, Decision, compare, decide
from kathdesk.workflows.retraining_data import project_material
from kathdesk.workflows.retraining_models import models_folder

_POLL_SECONDS = 0.05
_PARTS = 1000


class Request(NamedTuple):
    project: Path
    with_unchecked: bool
    settings: Settings
    # The model in use, which the new one must match on the dev part.
    current: str | None


class Outcome(NamedTuple):
    model: str
    # On the dev part: the current model, then the new one.
    comparison: Comparison
    decision: Decision


def retrain(request: Request, progress: Progress, watch: Watcher) -> Outcome:
    """Wait for the run, which ends at once when `progress` raises."""
    with Project(request.project) as project:
        material = project_material(project, request.with_unchecked)
    data = held_apart(TrainingData(material.train, material.dev), material.barred)
    for model in {request.current, request.settings.start} - {SCRATCH}:
        model_folder(model, progress)
    folder = models_folder() / f"{request.project.stem.lstrip('.')} {datetime.now():%Y-%m-%d %H.%M.%S}"
    # Whatever a killed child leaves behind goes with this folder.
    with tempfile.TemporaryDirectory(prefix=".", dir=models_folder(), ignore_cleanup_errors=True) as staging:
        staged = Path(staging, folder.name)
        comparison = _follow_child(request, data, staged, progress, watch)
        staged.rename(folder)
    current, new = comparison.results
    results = [current, new._replace(model=str(folder))]
    return Outcome(str(folder), comparison._replace(results=results), decide(current, new))


def _follow_child(
    request: Request, data: TrainingData, output: Path, progress: Progress, watch: Watcher
) -> Comparison:
    # A forked copy of a process with Qt and threads is not safe.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    child = context.Process(target=_train, args=(theirs,), daemon=True)
    child.start()
    theirs.close()
    share = 0.0
    try:
        ours.send((request, data, output))
        while True:
            progress(int(share * _PARTS), _PARTS)
            if not ours.poll(_POLL_SECONDS):
                continue
            message = ours.recv()
            if isinstance(message, Comparison):
                return message
            if not isinstance(message, Step):
                raise UserError(message)
            share = message.share_done
            watch(message)
    except (EOFError, ConnectionError) as error:
        raise UserError(
            "Training stopped unexpectedly, perhaps for lack of memory. No model was saved."
        ) from error
    finally:
        child.kill()
        child.join()
        ours.close()


def _train(parent: Connection) -> None:
    """If the window dies, the next report fails and ends this process too."""
    request, data, output = parent.recv()
    # Threads that spin while they wait would take the processor from the editor.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    from kathdesk.parser.training import train_model

    try:
        train_model(data, request.settings, output, parent.send)
        parent.send(compare([request.current, str(output)], data.dev, device=request.settings.device))
    except (UserError, OSError) as error:
        parent.send(explain(error))
