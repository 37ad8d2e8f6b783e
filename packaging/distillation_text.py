"""Choose the sentences of a folder of raw text that a teacher should label for the built-in model.

python packaging/distillation_text.py RAW_FOLDER --barred FILE... > text.conllu
"""

import argparse
import re
import sys
from pathlib import Path

from kathdesk.parser.description import fingerprint
from kathdesk.treebank.conllu_format import format_sentence
from kathdesk.treebank.greek import fold_word, has_greek
from kathdesk.treebank.importers import read_source
from kathdesk.treebank.sentence import Sentence

# Gazette issues share formulae, so a sentence goes if it shares this many words in a row with barred text.
RUN = 12


def runs(sentence: Sentence) -> set[tuple[str, ...]]:
    words = [fold_word(form) for form in sentence.forms if has_greek(form)]
    return {tuple(words[start : start + RUN]) for start in range(max(1, len(words) - RUN + 1))}


def is_prose(sentence: Sentence) -> bool:
    words = [form for form in sentence.forms if has_greek(form) and len(form) > 1]
    in_capitals = sum(word.isupper() for word in words)
    return (
        3 <= len(sentence.forms) <= 110
        and len(words) >= 0.5 * len(sentence.forms)
        and in_capitals <= 0.5 * len(words)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("raw", type=Path)
    parser.add_argument("--barred", type=Path, nargs="+", default=[], help="evaluation text")
    arguments = parser.parse_args()
    barred = {run for path in arguments.barred for s in read_source(path).sentences for run in runs(s)}
    seen = set()
    for path in sorted(arguments.raw.glob("*.txt")):
        for sentence in read_source(path).sentences:
            mark = fingerprint([re.sub(r"\d", "", form) for form in sentence.forms])
            if is_prose(sentence) and mark not in seen and barred.isdisjoint(runs(sentence)):
                seen.add(mark)
                sys.stdout.buffer.write(format_sentence(sentence).encode())


if __name__ == "__main__":
    main()
