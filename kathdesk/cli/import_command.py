from argparse import ArgumentParser, Namespace
from pathlib import Path

from kathdesk.cli.output import tell, terminal_progress
from kathdesk.project.importing import ImportReport, import_sources
from kathdesk.project.records import SOURCE
from kathdesk.project.store import Project
from kathdesk.treebank.importers import read_source

_MOST_NAMED = 20


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("project", type=Path, metavar="PROJECT", help="a .kathdesk file")
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
    parser.add_argument("--layer", default=SOURCE, metavar="NAME", help="whose labels these are")
    parser.add_argument("--confirmed", action="store_true", help="the files are that person's finished work")
    parser.add_argument("--column", metavar="C", help="the column that holds the text, in a table")
    parser.add_argument("--sheet", metavar="S", help="the sheet to read, in a workbook")
    parser.add_argument("--encoding", metavar="E", help="the text's encoding, where the guess is wrong")


def run(arguments: Namespace) -> None:
    abbreviations = []
    if arguments.project.exists():
        with Project(arguments.project) as project:
            abbreviations = project.setting("abbreviations", [])
    # Everything is read first, so that a bad file leaves no empty project behind.
    sources = [
        read_source(
            path,
            column=arguments.column,
            sheet=arguments.sheet,
            encoding=arguments.encoding,
            abbreviations=abbreviations,
        )
        for path in arguments.files
    ]
    with Project(arguments.project, create=True) as project:
        report = import_sources(
            project,
            sources,
            arguments.layer,
            confirmed=arguments.confirmed,
            originals=arguments.files,
            progress=terminal_progress("Importing"),
        )
    _describe(report, arguments.layer)


def _describe(report: ImportReport, layer: str) -> None:
    tell(
        f"Layer “{layer}”: {len(report.added):,} new sentences, {report.revised:,} known ones labelled,"
        f" {report.unchanged:,} already there."
    )
    if report.added and layer != SOURCE and (report.revised or report.unchanged):
        tell(f"Unmatched, and added as new sentences: {_named(report.added)}")
    for other, count in report.set_aside.items():
        tell(
            f"{count:,} have other labels in the project, which stay. The file's are in the layer “{other}”."
            " To import a person's corrections, add --layer NAME --confirmed."
        )
    if report.new_in_test:
        tell(f"{report.new_in_test:,} of the new ones are in the test split, which no training sees.")
    if report.held_out:
        tell(f"{report.held_out:,} known sentences are now test sentences, as split.json says.")
    if report.renamed:
        tell(f"{report.renamed:,} had a missing or repeated id and got a new one.")
    if report.unconfirmable:
        tell(f"Not complete trees, so left in progress: {_named(report.unconfirmable)}")


def _named(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more
