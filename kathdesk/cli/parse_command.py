from argparse import ArgumentParser, Namespace
from pathlib import Path

from kathdesk.cli.output import deliver, refuse_overwrite, terminal_progress
from kathdesk.parser.loading import load_parser
from kathdesk.treebank.conllu_format import format_conllu
from kathdesk.treebank.importers import read_source


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("input", type=Path, metavar="INPUT", help="CoNLL-U, text, a document or a table")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", help="default: standard output")
    parser.add_argument("--model", metavar="M", help="a folder or a Hub id; default: the built-in model")
    parser.add_argument("--device", metavar="D", help="cpu, cuda or mps; default: the fastest")
    parser.add_argument("--exact", action="store_true", help="run a transformer in fp32, which is slower")
    parser.add_argument("--column", metavar="C", help="the column that holds the text, in a table")
    parser.add_argument("--sheet", metavar="S", help="the sheet to read, in a workbook")
    parser.add_argument("--encoding", metavar="E", help="the text's encoding, where the guess is wrong")


def run(arguments: Namespace) -> None:
    refuse_overwrite(arguments.output, [arguments.input])
    source = read_source(
        arguments.input, column=arguments.column, sheet=arguments.sheet, encoding=arguments.encoding
    )
    parser = load_parser(
        arguments.model, arguments.device, terminal_progress("Downloading"), exact=arguments.exact
    )
    parsed = parser.annotate(source.sentences, terminal_progress("Parsing"))
    deliver(format_conllu(parsed), arguments.output)
