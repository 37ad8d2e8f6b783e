from argparse import ArgumentParser, Namespace
from pathlib import Path

from kathdesk.cli.output import deliver, tell
from kathdesk.project.exporting import check_destination, export_layer
from kathdesk.project.records import ADJUDICATED
from kathdesk.project.store import Project


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", help="default: standard output")
    parser.add_argument("--layer", default=ADJUDICATED, metavar="NAME", help="default: %(default)s")


def run(arguments: Namespace) -> None:
    with Project(arguments.project) as project:
        if arguments.output:
            check_destination(project, arguments.output)
        export = export_layer(project, arguments.layer)
    deliver(export.conllu, arguments.output)
    tell(export.summary)
