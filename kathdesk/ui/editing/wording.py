"""Changes and times, in words."""

from collections.abc import Iterable
from datetime import datetime

from kathdesk.project.history import Difference, differences
from kathdesk.treebank.attributes import entries_of, read_attributes
from kathdesk.treebank.problem import Problem
from kathdesk.treebank.sentence import Sentence
from kathdesk.ui.editing.fields import field_names
from kathdesk.ui.language import tr


def describe_differences(found: Iterable[Difference]) -> str:
    return ";  ".join(map(_described, found))


def describe_fix(sentence: Sentence, problem: Problem) -> str:
    if problem.fix is None:
        return ""
    return describe_differences(differences(sentence, problem.fix)) or f"# text = {problem.fix.text}"


def short_features(column: str) -> str:
    return " ".join(
        name if value in ("Yes", "") else value for name, value in read_attributes(column).items()
    )


def local_time(stamp: str) -> str:
    try:
        return datetime.fromisoformat(stamp).astimezone().strftime("%Y-%m-%d %H:%M")
    except (ValueError, OverflowError, OSError):
        return stamp


def _described(difference: Difference) -> str:
    form, field, before, after = difference
    if field in ("word", "line"):
        return (tr("added “{text}”") if after else tr("removed “{text}”")).format(text=after or before)
    if field in ("feats", "misc", "deps") and (kept := set(entries_of(before)) & set(entries_of(after))):
        # What stayed would hide what changed, unless only the order did.
        changed = ["|".join(e for e in entries_of(side) if e not in kept) for side in (before, after)]
        before, after = [side or "_" for side in changed] if any(changed) else (before, after)
    return f"{form}: {field_names()[field].lower()} {before} → {after}"
