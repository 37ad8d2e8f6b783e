"""A sentence's text with the person's own corrections, for where other sentences show beside the open one."""

from kathdesk.project.records import Status
from kathdesk.ui.desk import Desk


def own_text(desk: Desk, key: str) -> str:
    is_touched = desk.queue.status(key) != Status.UNTOUCHED
    own = desk.project.revisions(key).get(desk.person) if is_touched else None
    return own.sentence.text if own else desk.project.entry(key).text
