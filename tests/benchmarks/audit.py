"""Plant plausible errors in a treebank, and count how many the audit ranks in its first tenth.

python -m tests.benchmarks.audit GOLD... [--model M] [--folds K] [--seeds N] [--sentences N] [--json]
"""

import argparse
import json
import random
import time
from collections import Counter
from pathlib import Path

from kathdesk.treebank.conllu_format import read_conllu
from kathdesk.treebank.tree import ancestors
from kathdesk.workflows.audit.folds import AuditJob, run_audit

SHARE = 0.05
# Labels that a careless annotator or a language model takes for one another.
CONFUSED = {
    "upos": ["NOUN PROPN ADJ", "ADJ VERB", "DET PRON", "VERB AUX", "ADV ADP PART", "CCONJ SCONJ", "NUM ADJ"],
    "deprel": [
        "nsubj obj obl iobj",
        "nmod obl",
        "nmod amod appos",
        "amod det nummod",
        "acl advcl ccomp xcomp",
        "case mark advmod",
        "conj appos parataxis",
        "cc mark",
        "aux cop",
        "flat nmod",
    ],
}
HEADS = ("NOUN", "PROPN", "VERB", "ADJ", "PRON", "NUM")


def wrong_values(sentence, number, field):
    word = sentence.word(number)
    if field != "head":
        label = getattr(word, field).partition(":")[0]
        return sorted(
            {x for group in map(str.split, CONFUSED[field]) if label in group for x in group} - {label}
        )
    # One of the nearest content words, such that the sentence stays a tree.
    others = [
        other
        for other in range(1, len(sentence.words) + 1)
        if word.head not in ("0", str(other))
        and sentence.word(other).upos in HEADS
        and number not in (other, *ancestors(sentence.heads, other))
    ]
    return [str(other) for other in sorted(others, key=lambda other: abs(other - number))[:3]]


def plant(gold, seed):
    """The sentences with errors, a third of each kind, and the field that is wrong by (sentence, word)."""
    chance = random.Random(seed)
    sentences, planted = list(gold), {}
    words = [
        (index, n) for index, s in enumerate(gold) for n, w in enumerate(s.words, 1) if w.upos != "PUNCT"
    ]
    wanted = round(SHARE * sum(len(sentence.words) for sentence in gold))
    for index, number in chance.sample(words, len(words)):
        field = ("upos", "head", "deprel")[len(planted) % 3]
        sentence = sentences[index]
        if len(planted) < wanted and (values := wrong_values(sentence, number, field)):
            wrong = sentence.word(number)._replace(**{field: chance.choice(values)})
            sentences[index] = sentence.with_tokens([wrong])
            planted[index, number] = field
    return sentences, planted


def found_early(suspects, planted):
    first_tenth = [(suspect.sentence, suspect.word) for suspect in suspects[: len(suspects) // 10]]
    return [planted[place] for place in first_tenth if place in planted]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gold", type=Path, nargs="+")
    parser.add_argument("--model")
    parser.add_argument("--folds", type=int, default=0, help="treats all the sentences as a train split")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--sentences", type=int, help="take the first so many")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    gold = [sentence for path in arguments.gold for sentence in read_conllu(path)][: arguments.sentences]
    found, total, recalls = Counter(), Counter(), []
    began = time.monotonic()
    for seed in range(arguments.seeds):
        sentences, planted = plant(gold, seed)
        job = AuditJob(sentences, frozenset(range(len(gold))), model=arguments.model, folds=arguments.folds)
        early = found_early(run_audit(job).suspects, planted)
        found.update(early)
        total.update(planted.values())
        recalls.append(round(len(early) / len(planted), 3))
    figures = {
        "sentences": len(gold),
        "words": sum(len(sentence.words) for sentence in gold),
        "found_in_first_tenth": round(found.total() / total.total(), 3),
        "by_seed": recalls,
        "by_field": {field: round(found[field] / total[field], 3) for field in total},
        "seconds_per_audit": round((time.monotonic() - began) / arguments.seeds, 1),
    }
    print(json.dumps(figures) if arguments.json else "\n".join(f"{k}: {v}" for k, v in figures.items()))


if __name__ == "__main__":
    main()
