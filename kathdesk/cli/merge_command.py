from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

from kathdesk.cli.output import tell
from kathdesk.project.adjudication import verdicts
from kathdesk.project.merging.copies import merge_files
from kathdesk.project.store import Project


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("project", type=Path, metavar="PROJECT", help="the project that gains the work")
    parser.add_argument(
        "others", type=Path, nargs="+", metavar="OTHER", help="a copy of it, or a file from its shared folder"
    )


def run(arguments: Namespace) -> None:
    with Project(arguments.project) as project:
        report = merge_files(project, arguments.others)
        standings = Counter(verdict.standing for verdict in verdicts(project).values())
    authors = ", ".join(f"{name} {count:,}" for name, count in report.records.most_common())
    tell(
        f"Merged {report.records.total():,} records ({authors}) and {report.new_sentences:,} new sentences."
        if authors
        else "Nothing new."
    )
    tell("Sentences: " + ", ".join(f"{count:,} {name}" for name, count in standings.most_common()) + ".")
    if report.rivals:
        tell(f"Changed by one person on two machines; both versions are kept: {', '.join(report.rivals)}")
    if report.shared_names:
        tell(f"These ids now name sentences with different texts: {', '.join(report.shared_names)}")
