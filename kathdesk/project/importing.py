"""Bringing files' sentences into a project, all or nothing."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kathdesk.errors import UserError
from kathdesk.progress import Progress, unwatched
from kathdesk.project.identity import Identity, Matcher
from kathdesk.project.import_clashes import contradicts
from kathdesk.project.merging.entries import unite_entries
from kathdesk.project.records import ADJUDICATED, PARSER, SOURCE, Change, Entry, Kind, Record, Status, digest
from kathdesk.project.store import Project, new_record, setting_change
from kathdesk.treebank.conllu_format import format_sentence
from kathdesk.treebank.sentence import Sentence
from kathdesk.treebank.source import Source, Split
from kathdesk.treebank.tree import confirmation_obstacles

TEST_SHARE = 0.2
_SPLIT_SEED = "42"
_BATCH = 2000


@dataclass
class ImportReport:
    # The names of the sentences that the project did not have.
    added: list[str] = field(default_factory=list)
    # Known sentences that gained a revision, and known ones that had nothing to gain.
    revised: int = 0
    unchanged: int = 0
    # The source layer keeps its labels. How many sentences with other ones went to each new layer instead.
    set_aside: Counter[str] = field(default_factory=Counter)
    # Known sentences that a split.json has moved to the test split.
    held_out: int = 0
    # New sentences that went to the test split.
    new_in_test: int = 0
    # New sentences whose id was missing or taken.
    renamed: int = 0
    # The names of sentences that were to be confirmed, and are not complete trees.
    unconfirmable: list[str] = field(default_factory=list)
    # Where to look first.
    first_key: str | None = None


def import_sources(
    project: Project,
    sources: Sequence[Source],
    layer: str = SOURCE,
    *,
    confirmed: bool = False,
    originals: Sequence[Path] = (),
    progress: Progress = unwatched,
) -> ImportReport:
    """`originals` are the files that were read, which no export may then replace."""
    _check_layer(project, layer, confirmed)
    job = _Import(project, layer, confirmed, sum(len(source.sentences) for source in sources), progress)
    with project.database.transaction():
        paths = [[os.fsencode(path.resolve())] for path in originals]
        project.database.write_many("INSERT OR IGNORE INTO originals VALUES (?)", paths)
        for source in sources:
            job.add_source(source)
            project.append(
                setting_change(name, value)
                for name, value in source.settings.items()
                if project.setting(name) is None
            )
    return job.report


def _check_layer(project: Project, layer: str, confirmed: bool) -> None:
    if not layer.strip() or layer == ADJUDICATED or (confirmed and layer == PARSER):
        raise UserError(f"“{layer}” cannot be the name of this layer. Choose another.")
    if not confirmed and layer != SOURCE and project.layers().get(layer):
        raise UserError(f"“{layer}” is a person's layer. Import as confirmed work, or choose another name.")


class _Import:
    def __init__(self, project: Project, layer: str, confirmed: bool, total: int, progress: Progress) -> None:
        self.report = ImportReport()
        self._project, self._layer, self._confirmed = project, layer, confirmed
        self._total, self._progress, self._done = total, progress, 0
        self._entries: list[Entry] = []
        self._records: list[Record] = []

    def add_source(self, source: Source) -> None:
        known = self._project.entries(replaced_too=True)
        matcher = Matcher(known, made_up_ids=source.tokenised, second_opinion=self._layer != SOURCE)
        ordinal = int(known[-1].position[:6]) + 1 if known else 0
        # The digest keeps two files apart when two people each import one at the same place in the order.
        prefix = f"{ordinal:06}{digest(source.name)[:4]}"
        has_training_text = any(entry.split == Split.TRAIN for entry in known)
        drawn_splits: dict[str, Split] = {}
        tests: list[Entry] = []
        index = 0
        for document in source.documents:
            for sentence, identity in zip(document.sentences, matcher.identify(document), strict=True):
                named = sentence
                if sentence.sent_id != identity.name:
                    self.report.renamed += identity.is_new
                    named = sentence.with_comment("sent_id", identity.name)
                if identity.is_new:
                    if document.name not in drawn_splits:
                        drawn = _draw_split(identity.key) if has_training_text else Split.TRAIN
                        drawn_splits[document.name] = drawn
                    split = source.split_of(sentence) or drawn_splits[document.name]
                    has_training_text = has_training_text or split == Split.TRAIN
                    self.report.new_in_test += split == Split.TEST
                    place = f"{prefix}.{index:07}"
                    entry = Entry(identity.key, place, document.name, split, identity.name, named.text)
                    self._entries.append(entry)
                elif self._layer == SOURCE and source.splits.get(sentence.sent_id) == Split.TEST:
                    tests.append(self._project.entry(identity.key))
                self._add_revision(named, identity, source.name)
                index += 1
                if index % _BATCH == 0:
                    self._flush(_BATCH)
        self._flush(index % _BATCH)
        if moved := [entry._replace(split=Split.TEST) for entry in tests if entry.split != Split.TEST]:
            self.report.held_out += len(moved)
            unite_entries(self._project, moved)

    def _add_revision(self, sentence: Sentence, identity: Identity, file_name: str) -> None:
        self.report.first_key = self.report.first_key or identity.key
        status = Status.CONFIRMED if self._confirmed else Status.UNTOUCHED
        if self._confirmed and confirmation_obstacles(sentence):
            status = Status.IN_PROGRESS
            self.report.unconfirmable.append(identity.name)
        change = Change(Kind.REVISION, identity.key, self._layer, status, conllu=format_sentence(sentence))
        if identity.is_new:
            self.report.added.append(identity.name)
            self._records.append(new_record(change, ()))
            return
        held = self._project.revisions(identity.key).get(SOURCE) if change.layer == SOURCE else None
        if held and not held.is_persons and not self._confirmed and held.sentence.is_labelled:
            # They are the v0.1 labels that the release reports on, and what people's work started from.
            change = change._replace(layer=f"from {file_name}")
            is_news = contradicts(sentence, held) and self._is_news(change)
            self.report.set_aside.update([change.layer] * is_news)
        else:
            is_news = sentence.is_labelled and self._is_news(change)
        if is_news:
            self.report.revised += 1
            self._project.append([change])
        else:
            self.report.unchanged += 1

    def _is_news(self, change: Change) -> bool:
        history = [
            record
            for record in self._project.history(change.subject)
            if (record.kind, record.layer) == (change.kind, change.layer)
        ]
        if history and (history[-1].is_persons or history[-1].author):
            # Neither a file seen before nor a machine's labels may displace a person's later work or mend.
            seen = any((r.conllu, r.status) == (change.conllu, change.status) for r in history)
            return not seen and (self._confirmed or not history[-1].is_persons)
        return not history or (history[-1].conllu, history[-1].status) != (change.conllu, change.status)

    def _flush(self, count: int) -> None:
        self._project.add_entries(self._entries)
        self._project.add_records(self._records)
        self._entries, self._records = [], []
        self._done += count
        self._progress(self._done, self._total)


def _draw_split(first_key: str) -> Split:
    draw = int(digest(_SPLIT_SEED, first_key)[:8], 16) / 16**8
    return Split.TEST if draw < TEST_SHARE else Split.TRAIN
