"""The official UD validator, at levels 1 to 3. The higher levels reject ordinary Katharevousa."""

import threading
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from kathdesk.progress import Progress, unwatched
from kathdesk.treebank.conllu_format import format_sentence
from kathdesk.treebank.sentence import Sentence, Token

UNREADABLE = "unreadable"

# The validator keeps the current line in class attributes, so even two instances cannot run at once.
_ONE_AT_A_TIME = threading.Lock()


class Finding(NamedTuple):
    # The validator's name for the rule.
    rule: str
    is_error: bool
    # None for a comment line.
    token: Token | None
    # The validator's own words.
    message: str


def validate(sentences: Sequence[Sentence], progress: Progress = unwatched) -> list[list[Finding]]:
    """Each sentence's findings, with the sentences taken as one file."""
    from udtools.state import State

    state = State()
    found: list[list[Finding]] = [[] for _ in sentences]
    last_lines: list[int] = []
    for index, sentence in enumerate(sentences):
        lines = format_sentence(sentence).split("\n")[:-1]
        state.current_line += len(lines)
        last_lines.append(state.current_line)
        with _ONE_AT_A_TIME:
            try:
                _validator().validate_sentence(lines, state)
            except (
                ValueError,
                TypeError,
                LookupError,
                AssertionError,
                RecursionError,
                AttributeError,
            ) as error:
                found[index].append(Finding(UNREADABLE, True, None, str(error)))
        # A finding may be about an earlier sentence: some wait until the file shows that it has features.
        for incident in state.error_tracker:
            about = min(bisect_left(last_lines, incident.lineno), index)
            tokens = sentences[about].tokens
            place = incident.lineno - last_lines[about] + len(tokens)
            token = tokens[place] if 0 <= place < len(tokens) else None
            found[about].append(Finding(incident.testid, incident.is_error(), token, incident.message))
        state.error_tracker.clear()
        progress(index + 1, len(sentences))
    return found


@cache
def _validator() -> Any:
    from udtools import Validator

    return Validator(lang="ud", level=3, output=None)
