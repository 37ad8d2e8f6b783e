"""Who may see which labels. It guards against bias, and is no lock: every copy holds everything."""

from kathdesk.project.records import Kind, Status, digest
from kathdesk.project.store import Project
from kathdesk.treebank.source import Split

# The names of settings.
BLIND = "blind"
LEADS = "leads"
UNAIDED_SHARE = "unaided share"
UNAIDED_TEST = "unaided test split"


def is_unaided(project: Project, key: str) -> bool:
    """Whether the sentence is annotated from bare words. A larger share keeps those of a smaller one."""
    if project.setting(UNAIDED_TEST, False) and project.entry(key).split == Split.TEST:
        return True
    share: float = project.setting(UNAIDED_SHARE, 0)
    return share > 0 and int(digest("unaided", _first_ancestor(project, key))[:8], 16) < share * 16**8


def is_lead(project: Project, person: str) -> bool:
    return person in project.setting(LEADS, [])


def may_see_people(project: Project, key: str, person: str) -> bool:
    """Whether other people's layers, and the ruling, may be shown."""
    return not project.setting(BLIND, True) or is_lead(project, person) or _has_done(project, key, person)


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
    return person in (project.setting(LEADS) or [person])


def _has_done(project: Project, key: str, person: str) -> bool:
    own = project.revisions(key).get(person)
    return own is not None and own.status == Status.CONFIRMED


def _first_ancestor(project: Project, key: str) -> str:
    """Splitting an unaided sentence must not bring the parser back."""
    while (origin := project.entry(key).origin) and (reshape := project.current(Kind.RESHAPE, origin)):
        key = reshape[""].details["parents"][0]
    return key
