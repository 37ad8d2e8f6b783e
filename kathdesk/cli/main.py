"""The `kathdesk` command."""

import argparse
import io
import multiprocessing
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from kathdesk.errors import UserError, explain

# Each command is the module `<name>_command`, with `add_arguments(parser)` and `run(arguments)`.
# Only the chosen one is imported, so that commands that need no model start at once.
COMMANDS = {
    "parse": "tag and parse a text or a CoNLL-U file",
    "import": "add files to a project, creating it if need be",
    "export": "write a project's sentences as CoNLL-U",
    "check": "list the faults in a CoNLL-U file",
    "eval": "score predicted trees against gold ones",
    "train": "train a parser",
    "audit": "list likely annotation errors, worst first",
    "agree": "measure the agreement between two annotations",
    "merge": "bring other copies' work into a project",
    "release": "write the treebank release",
}


def main(argv: Sequence[str] | None = None) -> int:
    _write_utf8()
    multiprocessing.freeze_support()
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        if words and words[0] in COMMANDS:
            return _run_command(words[0], words[1:])
        return _open_window(words)
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Keep the exit from flushing into the closed pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (UserError, OSError) as error:
        print(f"kathdesk: {explain(error)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _run_command(name: str, words: list[str]) -> int:
    command = import_module(f"kathdesk.cli.{name}_command")
    purpose = COMMANDS[name]
    parser = argparse.ArgumentParser(
        prog=f"kathdesk {name}", description=f"{purpose[0].upper()}{purpose[1:]}."
    )
    command.add_arguments(parser)
    status: int | None = command.run(parser.parse_intermixed_args(words))
    sys.stdout.flush()
    return status or 0


def _open_window(words: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="kathdesk",
        usage="kathdesk [FILE]\n       kathdesk COMMAND ...",
        description="A treebank editor for Katharevousa Greek. Without a command, it opens the window.",
        epilog="commands:\n" + "\n".join(f"  {name:9}{purpose}" for name, purpose in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a project, or a file to import")
    parser.add_argument("--version", action="version", version=f"kathdesk {version('kathdesk')}")
    file = parser.parse_args(words).file
    if file and not file.exists():
        raise UserError(f"{file}: there is no such file or command. See kathdesk --help.")

    from kathdesk.ui.application import run_application

    return run_application(file)


def _write_utf8() -> None:
    """Windows consoles default to a code page without polytonic, and a windowed build has no streams."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
