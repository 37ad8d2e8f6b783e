"""How long work reports, and how it is stopped."""

from collections.abc import Callable

# Called with (done, total). It raises Cancelled to stop the work.
Progress = Callable[[int, int], None]


class Cancelled(Exception):
    """The user stopped the work."""


def unwatched(done: int, total: int) -> None:
    """The progress of work that nobody follows."""
