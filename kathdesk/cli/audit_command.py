import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from kathdesk.cli.output import tell, terminal_progress
from kathdesk.errors import UserError
from kathdesk.project.database import is_project_file
from kathdesk.project.store import Project
from kathdesk.treebank.importers import read_source
from kathdesk.treebank.sentence import Sentence
from kathdesk.workflows.audit.folds import Audit, run_audit
from kathdesk.workflows.audit.opinions import labels_of
from kathdesk.workflows.audit.ranking import Suspect
from kathdesk.workflows.audit.sources import job_for_project, job_for_source

_LISTED = 50


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a treebank or a project")
    parser.add_argument(
        "--model", metavar="M", help="a folder or a Hub id; the default is the built-in model"
    )
    parser.add_argument(
        "--folds", type=int, default=0, metavar="K", help="judge with K models that learn from the rest"
    )
    parser.add_argument("--device", metavar="D", help="cpu, cuda or mps; the default is the best there is")
    parser.add_argument("--top", type=int, metavar="N", help=f"words to list: {_LISTED}, or with --json all")
    parser.add_argument("--json", action="store_true", help="every word, worst first")


def run(arguments: Namespace) -> None:
    if arguments.top is not None and arguments.top < 1:
        raise UserError("--top must be 1 or more.")
    if is_project_file(arguments.file):
        with Project(arguments.file) as project:
            _, job = job_for_project(project)
    else:
        job = job_for_source(read_source(arguments.file))
    job = replace(job, model=arguments.model, folds=arguments.folds, device=arguments.device)
    audit = run_audit(job, terminal_progress("Auditing"))
    _warn(audit, bool(job.folds))
    if arguments.json:
        rows = [_row(suspect, job.sentences) for suspect in audit.suspects[: arguments.top]]
        print("[" + ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows) + "]")
        return
    for suspect in audit.suspects[: arguments.top or _LISTED]:
        sentence = job.sentences[suspect.sentence]
        word = sentence.word(suspect.word)
        labels = labels_of(sentence, suspect.word).describe(sentence)
        if suspect.correction:
            labels += f"; perhaps {suspect.correction.describe(sentence)}"
        name = _name(job.sentences, suspect.sentence)
        print(f"{suspect.score:5.1f}  {name}, word {word.id}, {word.form}: {labels}")
        for explanation in _explanations(suspect, job.sentences):
            print(f"       {explanation}")


def _warn(audit: Audit, folds: bool) -> None:
    if audit.too_few_to_train:
        tell("Folds learn only from the train split, and there is too little of it. No model was trained.")
    if audit.began_from_built_in:
        tell("The folds began from the built-in model, because the chosen one may have seen these sentences.")
    remedy = "" if folds else " Use --folds."
    if audit.memorised:
        tell(f"The model trained on {audit.memorised:,} of these sentences, errors and all.{remedy}")
    elif audit.may_have_memorised:
        tell(f"If the model has trained on these sentences, it may repeat their errors.{remedy}")


def _row(suspect: Suspect, sentences: Sequence[Sentence]) -> dict[str, object]:
    sentence = sentences[suspect.sentence]
    return {
        "sent_id": _name(sentences, suspect.sentence),
        "id": suspect.word,
        "score": round(suspect.score, 4),
        "form": sentence.word(suspect.word).form,
        **labels_of(sentence, suspect.word)._asdict(),
        "suggestion": suspect.correction and suspect.correction._asdict(),
        "reasons": suspect.reasons,
        "explanations": list(_explanations(suspect, sentences)),
    }


def _explanations(suspect: Suspect, sentences: Sequence[Sentence]) -> Iterator[str]:
    opinion = suspect.opinion
    if "parser" in suspect.reasons:
        preferred = opinion.own.describe(sentences[suspect.sentence])
        chance = f"{opinion.probability:.1%}" if opinion.probability >= 0.001 else "under 0.1%"
        yield f"parser: these labels have a chance of {chance}; its own are {preferred}"
    yield from (f"validator: {error}" for error in suspect.errors)
    if other := suspect.variation:
        example = _name(sentences, other.example)
        yield f"inconsistent: “{other.phrase}” has {other.label} elsewhere ({other.others}×, as in {example})"
    if suspect.crosses:
        yield "crossing: its arc crosses others"
    if suspect.is_rare:
        yield "rare: this combination of word, tag, relation and head is rare in the treebank"


def _name(sentences: Sequence[Sentence], index: int) -> str:
    return sentences[index].sent_id or str(index + 1)
