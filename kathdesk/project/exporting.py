"""One layer of a project as CoNLL-U."""

import os
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from kathdesk.errors import UserError
from kathdesk.project.adjudication import verdicts
from kathdesk.project.database import is_project_file
from kathdesk.project.records import ADJUDICATED, Kind, Record, Status
from kathdesk.project.store import Project
from kathdesk.treebank.conllu_format import format_conllu, format_sentence


class Export(NamedTuple):
    conllu: str
    written: int
    # How many sentences were left out, by reason.
    left_out: Counter[str]

    @property
    def summary(self) -> str:
        reasons = ", ".join(f"{count:,} {reason}" for reason, count in self.left_out.most_common())
        noun = "sentence" if self.written == 1 else "sentences"
        return f"Exported {self.written:,} {noun}; left out {self.left_out.total():,}" + (
            f" ({reasons})." if reasons else "."
        )


def check_destination(project: Project, path: Path) -> None:
    if is_project_file(path) or (path.exists() and path.samefile(project.path)):
        raise UserError(f"{path.name} is the name of a project. Choose another name for the export.")
    originals = [Path(os.fsdecode(name)) for (name,) in project.database.rows("SELECT path FROM originals")]
    if path.exists() and any(original.exists() and path.samefile(original) for original in originals):
        raise UserError(
            f"{path.name} was imported, and is never changed. Choose another name for the export."
        )


def export_layer(project: Project, layer: str = ADJUDICATED) -> Export:
    if layer == ADJUDICATED:
        found = verdicts(project).values()
        sentences = [verdict.draft.sentence for verdict in found if verdict.draft]
        left_out = Counter(str(verdict.standing) for verdict in found if not verdict.draft)
        return Export(format_conllu(sentences), len(sentences), left_out)
    revisions = project.all_current(Kind.REVISION, layer)
    if not revisions:
        known = ", ".join([ADJUDICATED, *project.layers()])
        raise UserError(f"{project.path.name} has no layer “{layer}”. It has: {known}.")
    keys = project.sentence_keys()
    blocks = [_block(revisions[key]) for key in keys if key in revisions]
    return Export("".join(blocks), len(blocks), +Counter({"not in this layer": len(keys) - len(blocks)}))


def _block(revision: Record) -> str:
    """A person's unfinished sentence says so, or it could be taken for a checked one."""
    if revision.status in (Status.UNTOUCHED, Status.CONFIRMED) or not revision.author:
        return revision.conllu
    return format_sentence(revision.sentence.with_comment("status", revision.status))
