"""The sentences that a project or a set of files offers for training, and those that it holds out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from kathdesk.errors import UserError
from kathdesk.parser.selection import dev_part, held_apart, require_trees, unfit_because
from kathdesk.parser.settings import TrainingData
from kathdesk.project.adjudication import Standing, verdicts
from kathdesk.project.database import is_project_file
from kathdesk.project.records import SOURCE, Kind
from kathdesk.project.store import Project
from kathdesk.treebank.importers import read_source
from kathdesk.treebank.sentence import Sentence
from kathdesk.treebank.source import Split


class Tally(NamedTuple):
    """Sentences, as a run would use them. Nothing is learnt where there are too few."""

    learnt: int
    dev: int
    test: int
    unchecked: int
    broken: int


@dataclass
class Material:
    train: list[Sentence] = field(default_factory=list)
    dev: list[Sentence] = field(default_factory=list)
    # Whole trees of the test split, to compare models on.
    test: list[Sentence] = field(default_factory=list)
    # All of the test split's text, labelled or not, which nothing may learn.
    barred: list[Sentence] = field(default_factory=list)
    # How many sentences a project's test split has, checked or not.
    test_size: int = 0
    # How many imported sentences outside it nobody has checked yet, whether or not they are taken.
    unchecked: int = 0
    # How many were left out for not being whole trees.
    broken: int = 0

    @property
    def held_out(self) -> list[Sentence]:
        """What models are compared on."""
        return self.test or self.dev or dev_part(self.train)

    def training_data(self) -> TrainingData:
        return held_apart(TrainingData(self.train, self.dev), self.barred)

    def tally(self) -> Tally:
        try:
            data = self.training_data()
        except UserError:
            data = TrainingData(())
        return Tally(len(data.gold), len(data.dev), self.test_size, self.unchecked, self.broken)

    def part(self, split: str | None) -> list[Sentence]:
        return {Split.DEV: self.dev, Split.TEST: self.test}.get(Split(split or Split.TRAIN), self.train)


def project_material(project: Project, with_unchecked: bool) -> Material:
    material = Material()
    imported = project.all_current(Kind.REVISION, SOURCE)
    found = verdicts(project)
    for entry in project.entries(replaced_too=True):
        if entry.split == Split.TEST:
            material.barred += [revision.sentence for revision in project.revisions(entry.key).values()]
        if (verdict := found.get(entry.key)) is None:
            continue
        material.test_size += entry.split == Split.TEST
        if verdict.draft:
            sentence = verdict.draft.sentence
        elif verdict.standing in (Standing.OPEN, Standing.HALF_DONE) and entry.key in imported:
            draft = imported[entry.key].draft
            sentence = draft.sentence
            if not sentence.is_labelled or draft.guessed:
                continue
            material.unchecked += entry.split != Split.TEST
            if not with_unchecked:
                continue
        else:
            continue
        if unfit_because(sentence):
            material.broken += 1
        else:
            material.part(entry.split).append(sentence)
    return material


def material_in(paths: Sequence[Path], with_unchecked: bool) -> Material:
    """Someone who names a single file wants it learnt, even if it is called dev or test."""
    material = Material()
    for path in paths:
        if is_project_file(path):
            with Project(path) as project:
                for name, value in vars(project_material(project, with_unchecked)).items():
                    setattr(material, name, getattr(material, name) + value)
            continue
        source = read_source(path)
        by_name = source.split if len(paths) > 1 else None
        splits = [source.splits.get(sentence.sent_id, by_name) for sentence in source.sentences]
        placed = list(zip(source.sentences, splits, strict=True))
        require_trees([sentence for sentence, split in placed if split != Split.TEST], path.name)
        for sentence, split in placed:
            (material.barred if split == Split.TEST else material.part(split)).append(sentence)
    if not material.train:
        material.train, material.dev = material.dev, []
    return material
