"""Word and sentence F1 on the running text of a treebank, and characters lost from raw files.

python tests/benchmarks/tokeniser.py GOLD.conllu [--raw FOLDER] [--errors] [--json]
"""

import argparse
import json
import time
from itertools import accumulate, pairwise
from pathlib import Path

from kathdesk.files import read_text
from kathdesk.treebank.conllu_format import read_conllu
from kathdesk.treebank.importers import read_source
from kathdesk.treebank.tokeniser import original_of, tokenise


def visible(text):
    return "".join(char for char in text if not char.isspace() and char != "\ufeff")


def typed(sentence):
    return [visible(original_of(token) or token.form) for token in sentence.surface]


def spans(units):
    return dict(zip(pairwise(accumulate(map(len, units), initial=0)), units, strict=True))


def f1(gold, found, show_errors):
    gold, found = spans(gold), spans(found)
    if show_errors:
        for span in sorted(gold.keys() ^ found.keys()):
            print("missed" if span in gold else "extra ", gold.get(span) or found[span])
    return round(2 * len(gold.keys() & found.keys()) / (len(gold) + len(found)), 4)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gold", type=Path)
    parser.add_argument("--raw", type=Path)
    parser.add_argument("--errors", action="store_true")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    sentences = read_conllu(arguments.gold)
    gold = [typed(sentence) for sentence in sentences]
    found = [typed(sentence) for sentence in tokenise(" ".join(s.text for s in sentences), "gold")]
    words = [[word for sentence in side for word in sentence] for side in (gold, found)]
    result = {
        "word_f1": f1(*words, arguments.errors),
        "sentence_f1": f1([*map("".join, gold)], [*map("".join, found)], arguments.errors),
    }
    if arguments.raw:
        files = sorted(arguments.raw.iterdir())
        started = time.perf_counter()
        sources = [read_source(path) for path in files]
        seconds = time.perf_counter() - started
        read = [[word for sentence in source.sentences for word in typed(sentence)] for source in sources]
        result["files"] = len(files)
        result["files_with_a_character_lost"] = [
            path.name
            for path, forms in zip(files, read, strict=True)
            if "".join(forms) != visible(read_text(path).text)
        ]
        result["words_per_second"] = round(sum(map(len, read)) / seconds)
    lines = [f"{name}: {value}" for name, value in result.items()]
    print(json.dumps(result, ensure_ascii=False) if arguments.json else "\n".join(lines))


if __name__ == "__main__":
    main()
