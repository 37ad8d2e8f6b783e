"""Getting the parser's opinion on every sentence, if need be from models that have not seen it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from kathdesk.errors import UserError
from kathdesk.parser.description import fingerprint, read_record
from kathdesk.parser.hub import model_folder
from kathdesk.parser.loading import load_parser
from kathdesk.parser.selection import FEWEST_SENTENCES, unfit_because
from kathdesk.progress import Progress, unwatched
from kathdesk.treebank.sentence import Sentence
from kathdesk.workflows.audit.opinions import Opinion, opinions_on
from kathdesk.workflows.audit.ranking import Suspect, rank

if TYPE_CHECKING:
    from kathdesk.parser.prediction import Parser

_MOST_EPOCHS = 3
# All the folds together read the train split about this often, so that more folds take no longer.
_PASSES = 8
_STEPS = 1000


@dataclass(frozen=True)
class AuditJob:
    sentences: Sequence[Sentence]
    # The indexes of the sentences in the train split, which are all that a fold may learn from.
    trainable: frozenset[int] = frozenset()
    # The fingerprints of test sentences, audited or not. Their copies are not learnt from either.
    test_prints: frozenset[str] = frozenset()
    model: str | None = None
    # 0 judges with the model as it is.
    folds: int = 0
    device: str | None = None


@dataclass
class Audit:
    suspects: list[Suspect] = field(default_factory=list)
    # How many of the sentences the judging model, or the one that the folds began from, had trained on.
    memorised: int = 0
    # True where the model does not say what it trained on.
    may_have_memorised: bool = False
    # Folds were asked for, and the train split was too small for them.
    too_few_to_train: bool = False
    # The folds began from the built-in model, because the chosen one may know the sentences.
    began_from_built_in: bool = False


def run_audit(job: AuditJob, progress: Progress = unwatched) -> Audit:
    if not job.sentences:
        raise UserError("There are no labelled sentences to audit.")
    audit, model = Audit(), job.model
    prints = [fingerprint(sentence.forms) for sentence in job.sentences]
    folds = plan_folds(job) if job.folds else []
    audit.too_few_to_train = any(len(learnt) < FEWEST_SENTENCES for learnt, _ in folds)
    training = bool(folds) and not audit.too_few_to_train
    record = read_record(model_folder(model))
    if training and model and (record.unlisted_text or not set(record.seen).isdisjoint(prints)):
        model, audit.began_from_built_in = None, True
        record = read_record(model_folder(model))
    audit.memorised = sum(map(set(record.seen).__contains__, prints))
    audit.may_have_memorised = record.unlisted_text

    rounds = folds if training else [([], list(range(len(prints))))]
    opinions: dict[int, list[Opinion]] = {}
    for number, (learnt, judged) in enumerate(rounds):

        def report(share: float, number: int = number) -> None:
            progress(int((number + share) * _STEPS), len(rounds) * _STEPS)

        parser = _judge([job.sentences[index] for index in learnt], model, job, report)
        for done, index in enumerate(judged):
            report(0.9 + 0.1 * done / len(judged) if learnt else done / len(judged))
            opinions[index] = opinions_on(job.sentences[index], parser.score(job.sentences[index].forms))
    audit.suspects = rank(job.sentences, (opinions[index] for index in range(len(prints))))
    progress(_STEPS, _STEPS)
    return audit


def plan_folds(job: AuditJob) -> list[tuple[list[int], list[int]]]:
    """Each fold's sentences to learn from and to judge. Copies of a sentence are judged together."""
    if job.folds < 2:
        raise UserError("An audit with folds needs at least 2 of them.")
    prints = [fingerprint(sentence.forms) for sentence in job.sentences]
    fold_of = {mark: place % job.folds for place, mark in enumerate(sorted(set(prints)))}
    fit = [
        index
        for index in sorted(job.trainable)
        if prints[index] not in job.test_prints and not unfit_because(job.sentences[index])
    ]
    return [
        (
            [index for index in fit if fold_of[prints[index]] != fold],
            [index for index, mark in enumerate(prints) if fold_of[mark] == fold],
        )
        for fold in sorted(set(fold_of.values()))
    ]


def _judge(
    learnt: list[Sentence], model: str | None, job: AuditJob, report: Callable[[float], None]
) -> "Parser":
    if not learnt:
        return load_parser(model, job.device)
    from kathdesk.parser.training import fine_tune

    epochs = max(1, min(_MOST_EPOCHS, _PASSES // (job.folds - 1)))
    return fine_tune(
        learnt, model, lambda done, total: report(0.9 * done / total), epochs=epochs, device=job.device
    )
