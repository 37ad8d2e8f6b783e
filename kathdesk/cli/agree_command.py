import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from kathdesk.cli.output import refuse_overwrite, tell
from kathdesk.errors import UserError
from kathdesk.files import write_file
from kathdesk.project.identity import Matcher
from kathdesk.project.records import Entry
from kathdesk.treebank.agreement import Agreement, agreement, alphas, confusion_rows
from kathdesk.treebank.csv_table import to_csv
from kathdesk.treebank.importers import read_source
from kathdesk.treebank.sentence import Sentence
from kathdesk.treebank.source import Document

_NAMES = {
    "upos": "UPOS",
    "uas": "UAS",
    "las": "LAS",
    "upos_kappa": "Cohen's kappa, UPOS",
    "deprel_kappa": "Cohen's kappa, relations",
    "upos_alpha": "Krippendorff's alpha, UPOS",
    "deprel_alpha": "Krippendorff's alpha, relations",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("first", type=Path, metavar="A")
    parser.add_argument("second", type=Path, metavar="B")
    parser.add_argument(
        "more", type=Path, nargs="*", metavar="C", help="more annotations, for alpha over all"
    )
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--csv", type=Path, metavar="OUT", help="write the relations that A and B confuse")


def run(arguments: Namespace) -> None:
    paths = [arguments.first, arguments.second, *arguments.more]
    refuse_overwrite(arguments.csv, paths)
    sentences = _by_identity(paths)
    found = agreement((versions[0], versions[1]) for versions in sentences if 0 in versions and 1 in versions)
    if not found.sentences:
        raise UserError(f"{paths[0].name} and {paths[1].name} have no labelled sentence in common.")
    for index in (0, 1):
        if alone := [v[index].sent_id or v[index].text[:30] for v in sentences if {0, 1} & set(v) == {index}]:
            tell(f"Left out {len(alone):,} found only in {paths[index].name}, beginning with {alone[0]}.")
    figures = found.figures | (alphas(list(v.values()) for v in sentences) if arguments.more else {})
    if arguments.csv:
        write_file(
            arguments.csv, to_csv([(paths[0].name, paths[1].name, "words"), *confusion_rows(found.relations)])
        )
    if arguments.json:
        print(json.dumps({**figures, "sentences": found.sentences, "words": found.words}))
    else:
        _print(found, figures)


def _by_identity(paths: list[Path]) -> list[dict[int, Sentence]]:
    """Each sentence's versions, by file number. They match by id and text, or else by text."""
    entries: list[Entry] = []
    versions: dict[str, dict[int, Sentence]] = {}
    for index, path in enumerate(paths):
        left = [sentence for sentence in read_source(path).sentences if sentence.is_labelled]
        if not left:
            raise UserError(f"{path.name} holds no trees to compare.")
        for by_text in (False, True):
            free = [entry for entry in entries if index not in versions[entry.key]]
            matcher = Matcher(free, made_up_ids=by_text, second_opinion=True)
            identified = list(zip(left, matcher.identify(Document("", tuple(left))), strict=True))
            left = [sentence for sentence, identity in identified if identity.is_new]
            for sentence, identity in identified:
                if not identity.is_new:
                    versions[identity.key][index] = sentence
        for sentence in left:
            entries.append(Entry(str(len(entries)), "", "", "", sentence.sent_id, sentence.text))
            versions[entries[-1].key] = {index: sentence}
    return list(versions.values())


def _print(found: Agreement, figures: dict[str, float]) -> None:
    print(f"{found.sentences:,} sentences, {found.words:,} words")
    for name, value in figures.items():
        print(f"{_NAMES[name]:32}{value:7.4f}")
    if rows := confusion_rows(found.relations)[:10]:
        print(f"\n{'In A':14}{'In B':14}{'Words':>11}")
        for first, second, count in rows:
            print(f"{first:14}{second:14}{count:11,}")
