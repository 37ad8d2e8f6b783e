"""Heavy work in a child process: cancelling is immediate, and a crash cannot touch the editor."""

import multiprocessing
import os
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from kathdesk.errors import UserError, explain

Result = TypeVar("Result")

_POLL_SECONDS = 0.05


def run_in_child(
    work: Callable[[Callable[..., None]], Result], listen: Callable[..., object], *first: Any
) -> Result:
    """`work` must be picklable. It is given a function whose arguments are passed on to `listen`.

    `listen` hears the latest ones, or `first`, many times a second, and ends the work by raising.
    """
    # A forked copy of a process with Qt and threads is not safe.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    child = context.Process(target=_serve, args=(theirs,), daemon=True)
    child.start()
    theirs.close()
    latest = first
    try:
        ours.send(work)
        while True:
            listen(*latest)
            if ours.poll(_POLL_SECONDS):
                kind, content = ours.recv()
                if kind == "failure":
                    raise UserError(content)
                if kind == "result":
                    result: Result = content
                    return result
                latest = content
    except (EOFError, ConnectionError) as error:
        raise UserError("The work stopped unexpectedly, perhaps for lack of memory.") from error
    finally:
        child.kill()
        child.join()
        ours.close()


def _serve(parent: Connection) -> None:
    """If the window dies, the next report fails and ends this process too."""
    # Threads that spin while they wait would take the processor from the editor.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    work = parent.recv()
    try:
        parent.send(("result", work(lambda *news: parent.send(("news", news)))))
    except (UserError, OSError) as error:
        parent.send(("failure", explain(error)))
