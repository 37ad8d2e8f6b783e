"""Who may see which labels. It guards against bias, and is no lock: every copy holds everything."""

from typing import Any

from kathdesk.project.records import Kind, Status, digest
from kathdesk.project.store import Project
from kathdesk.treebank.source import Split

# The names of settings.
BLIND = "blind"
LEADS = "leads"
UNAIDED_SHARE = "unaided share"
UNAIDED_TEST = "unaided test split"
DEFAULTS = {BLIND: True, LEADS: [], UNAIDED_SHARE: 0.0, UNAIDED_TEST: False}


def rule(project: Project, name: str) -> Any:
    """A setting's value, or its default where another copy has sent nonsense."""
    value, default = project.setting(name), DEFAULTS[name]
    if name == UNAIDED_SHARE:
        return value if isinstance(value, int | float) and 0 <= value <= 1 else default
    if name == LEADS:
        return [lead for lead in value if isinstance(lead, str)] if isinstance(value, list) else []
    return value if isinstance(value, bool) else default


def is_unaided(project: Project, key: str) -> bool:
    """Whether the sentence is annotated from bare words. A larger share keeps those of a smaller one."""
    if rule(project, UNAIDED_TEST) and project.entry(key).split == Split.TEST:
        return True
    share: float = rule(project, UNAIDED_SHARE)
    return share > 0 and int(digest("unaided", _first_ancestor(project, key))[:8], 16) < share * 16**8


def is_lead(project: Project, person: str) -> bool:
    return person in rule(project, LEADS)


def may_see_people(project: Project, key: str, person: str) -> bool:
    """Whether other people's layers, and the ruling, may be shown."""
    return not rule(project, BLIND) or is_lead(project, person) or _has_done(project, key, person)


def may_see_machines(project: Project, key: str, person: str) -> bool:
    return not is_unaided(project, key) or is_lead(project, person) or _has_done(project, key, person)


def may_compare(project: Project, key: str, person: str) -> bool:
    """Whether all of the sentence's versions may be shown side by side."""
    others = any(
        record.layer != person
        if record.is_persons
        else record.kind == Kind.RULING and record.author != person
        for record in project.tips(key)
    )
    return (not others or may_see_people(project, key, person)) and may_see_machines(project, key, person)


def may_rule(project: Project, person: str) -> bool:
    """Until a project has a lead, anyone may."""
    return person in (rule(project, LEADS) or [person])


def _has_done(project: Project, key: str, person: str) -> bool:
    own = project.revisions(key).get(person)
    return own is not None and own.status == Status.CONFIRMED


def _first_ancestor(project: Project, key: str) -> str:
    """Splitting an unaided sentence must not bring the parser back."""
    while (origin := project.entry(key).origin) and (reshape := project.current(Kind.RESHAPE, origin)):
        key = reshape[""].details["parents"][0]
    return key
