"""The comments by which a released sentence says who checked it and where its draft came from."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from kathdesk.project.adjudication import Verdict
from kathdesk.project.records import PARSER, SOURCE, Entry, Kind, Record
from kathdesk.treebank.agreement import aligned_words
from kathdesk.treebank.checks import normalised
from kathdesk.treebank.checks.mends import in_order
from kathdesk.treebank.draft import Cell
from kathdesk.treebank.sentence import EMPTY, Sentence

STATUS, CHECKED_BY, DRAFT_SOURCE = "status", "checked_by", "draft_source"

_REWRITTEN = (
    "sent_id",
    "text",
    "annotator",
    STATUS,
    CHECKED_BY,
    "ruled_by",
    DRAFT_SOURCE,
    "newdoc",
    "newdoc id",
)
_DROPPED = ("prompt_tokens", "completion_tokens", "total_tokens")
# What kathnlp's pipeline said of its own labels, which would now read as if said of the checked ones.
_ABOUT_THE_DRAFT = ("gold_source", "fallback_mode", "note")
_WHERE_FROM = re.compile("source|source_sheet|source_row|meta::.*")


def released_ids(entries: Sequence[Entry]) -> dict[str, str]:
    """By key. UD allows no space or slash in an id, and two ids may be the same without them."""
    wanted = {
        entry.key: re.sub(r"[\s/]+", "_", unicodedata.normalize("NFC", entry.name)) for entry in entries
    }
    uses = Counter(wanted.values())
    return wanted | {
        entry.key: f"{name}-{entry.key[:10]}"
        for entry in entries
        if uses[name := wanted[entry.key]] > 1 and name != entry.name
    }


def with_provenance(
    sentence: Sentence, sent_id: str, verdict: Verdict, revisions: Mapping[str, Record], unaided: bool
) -> Sentence:
    source = revisions.get(SOURCE)
    imported = source.sentence.comments if source else ()
    checkers = ", ".join(verdict.checked_by) if verdict.draft else ""
    said = {
        "sent_id": sent_id,
        "text": sentence.text,
        "annotator": checkers,
        STATUS: "adjudicated" if verdict.draft else "unchecked",
        CHECKED_BY: checkers or "nobody",
        "ruled_by": verdict.ruled_by,
        DRAFT_SOURCE: "none" if unaided else _draft_source(sentence, verdict, revisions),
    }
    comments = [f"# {key} = {value}" for key, value in said.items() if value]
    for line in sentence.comments:
        key, _, value = (part.strip() for part in line[1:].partition("="))
        if key in _ABOUT_THE_DRAFT and line in imported:
            comments.append(f"# draft_{key} = {value}")
        elif key not in _REWRITTEN + _DROPPED:
            comments.append(line)
    # A corrections file seldom repeats where the sentence came from.
    present = set(map(_key_of, comments))
    comments += [
        line for line in imported if _WHERE_FROM.fullmatch(key := _key_of(line)) and key not in present
    ]
    return replace(sentence, comments=tuple(comments))


def corrected_in_a_file(
    sentence: Sentence, revisions: Mapping[str, Record], history: Sequence[Record]
) -> set[Cell]:
    """The lemmas and features that a person's imported work changed, and that no machine's layer has."""
    before = imported_labels(revisions)
    files = [r for r in history if r.kind == Kind.REVISION and r.is_persons and not r.author]
    if before is None or not files:
        return set()

    def cells(version: Sentence) -> set[tuple[int, str, str]]:
        version = in_order(normalised(version))
        return {
            (number, field, getattr(version.word(other), field))
            for number, other in aligned_words(sentence, version).items()
            for field in ("lemma", "feats")
        }

    # The parser only copies lemmas and features.
    machines = [r.sentence for layer, r in revisions.items() if layer != PARSER and not r.is_persons]
    theirs = cells(sentence) & set().union(*(cells(record.sentence) for record in files))
    # Where v0.1 has no value to correct, the file's may have come from any tool.
    filled = {(number, field) for number, field, value in cells(before) if value != EMPTY}
    return {(number, field) for number, field, _ in theirs.difference(*map(cells, machines))} & filled


def imported_labels(revisions: Mapping[str, Record]) -> Sentence | None:
    """The v0.1 analysis: the source layer, where it came labelled and is not a person's work."""
    source = revisions.get(SOURCE)
    sentence = source.sentence if source and not source.is_persons else None
    return sentence if sentence and sentence.is_labelled else None


def _key_of(comment: str) -> str:
    return comment[1:].partition("=")[0].strip()


def _draft_source(sentence: Sentence, verdict: Verdict, revisions: Mapping[str, Record]) -> str:
    imported = imported_labels(revisions)
    for version in filter(None, (imported, sentence)):
        named = version.comment(DRAFT_SOURCE) or version.comment("annotator")
        if named and named not in verdict.checked_by:
            return named
    if imported:
        return "imported labels"
    if SOURCE not in revisions:
        machines = [layer for layer, record in revisions.items() if layer != PARSER and not record.is_persons]
        if machines:
            return machines[0]
    worked_here = any(record.is_persons and record.author for record in revisions.values())
    # The model's own name may be a path on someone's computer.
    return "kathdesk parser" if PARSER in revisions and worked_here else ""
