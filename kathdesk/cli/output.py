"""Results go to standard output or a file; everything else goes to standard error."""

import sys
from collections.abc import Iterable
from pathlib import Path

from kathdesk.errors import UserError
from kathdesk.files import write_file
from kathdesk.progress import Progress


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def terminal_progress(doing: str) -> Progress:
    def report(done: int, total: int) -> None:
        if sys.stderr.isatty():
            end = "\n" if done >= total else ""
            print(f"\r{doing}: {done / max(total, 1):.0%}", end=end, file=sys.stderr, flush=True)

    return report


def refuse_overwrite(output: Path | None, inputs: Iterable[Path]) -> None:
    if output and output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise UserError(f"{output} is also the input. Choose another name for the result.")


def deliver(result: str, output: Path | None) -> None:
    if output:
        write_file(output, result)
    else:
        sys.stdout.write(result)
