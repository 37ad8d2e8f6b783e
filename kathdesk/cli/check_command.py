import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from kathdesk.cli.output import tell, terminal_progress
from kathdesk.errors import UserError
from kathdesk.files import read_text
from kathdesk.project.database import is_project_file
from kathdesk.project.exporting import export_layer
from kathdesk.project.records import ADJUDICATED
from kathdesk.project.store import Project
from kathdesk.treebank.checks import check_treebank
from kathdesk.treebank.conllu_format import parse_conllu
from kathdesk.treebank.importers import read_source
from kathdesk.treebank.problem import Problem
from kathdesk.treebank.scheme import SCHEME_SETTING, Scheme, read_scheme, scheme_from_setting
from kathdesk.treebank.sentence import Sentence

_TOKEN_LINE = re.compile(r"\ufeff* *[0-9]")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="CoNLL-U, JSONL or a project")
    parser.add_argument(
        "--layer", default=ADJUDICATED, metavar="NAME", help="of a project; default: %(default)s"
    )
    parser.add_argument(
        "--scheme", type=Path, metavar="YAML", help="also warn of labels that it does not list"
    )


def run(arguments: Namespace) -> int:
    path: Path = arguments.file
    scheme = read_scheme(arguments.scheme) if arguments.scheme else None
    lines: Iterator[int] = iter(())
    if is_project_file(path):
        sentences, own_scheme = _read_project(path, arguments.layer)
        scheme = scheme or own_scheme
    elif path.suffix.lower() == ".jsonl" or path.is_dir():
        sentences = read_source(path).sentences
    else:
        text = read_text(path).text
        sentences = parse_conllu(text, path.name)
        lines = (n for n, line in enumerate(re.split(r"\r*\n|\r", text), 1) if _TOKEN_LINE.match(line))
    errors = warnings = 0
    checked = check_treebank(sentences, scheme, terminal_progress("Checking"))
    for sentence, problems in zip(sentences, checked, strict=True):
        line_of = {token.id: next(lines, None) for token in sentence.tokens}
        for problem in sorted(problems, key=lambda problem: problem.word):
            line = line_of[str(problem.word) if problem.word else sentence.tokens[0].id]
            print(f"{path.name}{f', line {line}' if line else ''}: {_described(sentence, problem)}")
            errors += problem.is_error
            warnings += not problem.is_error
    tell(f"{_count(len(sentences), 'sentence')}: {_count(errors, 'error')}, {_count(warnings, 'warning')}.")
    return 1 if errors else 0


def _read_project(path: Path, layer: str) -> tuple[list[Sentence], Scheme]:
    with Project(path) as project:
        export = export_layer(project, layer)
        if not export.written:
            raise UserError(
                f"{path.name} has no adjudicated sentence yet. Name a layer, as in --layer source."
            )
        if left_out := export.left_out.total():
            tell(f"Only the layer {layer} is checked, which leaves out {_count(left_out, 'sentence')}.")
        return parse_conllu(export.conllu, path.name), scheme_from_setting(project.setting(SCHEME_SETTING))


def _described(sentence: Sentence, problem: Problem) -> str:
    place = [f"sentence {sentence.sent_id}"] if sentence.sent_id else []
    if problem.word:
        place.append(f"word {problem.word} “{sentence.word(problem.word).form}”")
    return ": ".join(
        filter(None, ["error" if problem.is_error else "warning", ", ".join(place), problem.message])
    )


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
