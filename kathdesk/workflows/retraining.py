"""Retraining on a project, in a child process, and judging the result against the model in use."""

import tempfile
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kathdesk.parser.hub import model_folder
from kathdesk.parser.settings import SCRATCH, Settings, Step, TrainingData, Watcher
from kathdesk.progress import Progress
from kathdesk.project.store import Project
from kathdesk.workflows.child_process import run_in_child
from kathdesk.workflows.retraining_comparison import Comparison, Decision, compare, decide
from kathdesk.workflows.retraining_data import project_material
from kathdesk.workflows.retraining_models import models_folder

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
        data = project_material(project, request.with_unchecked).training_data()
    for model in {request.current, request.settings.start} - {SCRATCH}:
        model_folder(model, progress)
    folder = models_folder() / f"{request.project.stem.lstrip('.')} {datetime.now():%Y-%m-%d %H.%M.%S}"
    heard = None

    def listen(step: Step | None) -> None:
        nonlocal heard
        progress(int(step.share_done * _PARTS) if step else 0, _PARTS)
        if step and step is not heard:
            watch(heard := step)

    # Whatever a killed child leaves behind goes with this folder.
    with tempfile.TemporaryDirectory(prefix=".", dir=models_folder(), ignore_cleanup_errors=True) as staging:
        staged = Path(staging, folder.name)
        comparison = run_in_child(partial(_train, request, data, staged), listen, None)
        staged.rename(folder)
    current, new = comparison.results
    results = [current, new._replace(model=str(folder))]
    return Outcome(str(folder), comparison._replace(results=results), decide(current, new))


def _train(request: Request, data: TrainingData, output: Path, report: Watcher) -> Comparison:
    from kathdesk.parser.training import train_model

    train_model(data, request.settings, output, report)
    return compare([request.current, str(output)], data.dev, device=request.settings.device)
