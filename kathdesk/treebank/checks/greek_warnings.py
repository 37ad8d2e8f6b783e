"""What the validator allows, but Greek seldom does."""

import re
from collections.abc import Iterator

from kathdesk.treebank.attributes import read_attributes
from kathdesk.treebank.greek import LOOK_ALIKES, has_greek
from kathdesk.treebank.problem import Problem
from kathdesk.treebank.sentence import Sentence
from kathdesk.treebank.structure.fields import set_form

_AGREEING = ("det", "amod")
_SUBJECTS = ("nsubj", "csubj")
_FOREIGN = re.compile(f"[A-Za-z\ufffd{''.join(LOOK_ALIKES)}]|\\?(?=.)")
# Hyphens, stops and slashes join words that may be in different alphabets.
_WORD_PARTS = re.compile(r"[-‐‑–./]")


def agreement_clashes(sentence: Sentence) -> Iterator[Problem]:
    for number, (word, head) in enumerate(zip(sentence.words, sentence.heads, strict=True), 1):
        if not head or word.deprel.partition(":")[0] not in _AGREEING or word.deprel.endswith(":poss"):
            continue
        noun = sentence.word(head)
        ours, theirs = read_attributes(word.feats), read_attributes(noun.feats)
        # The article of a clause (τό ὅτι ἦλθον) has no reason to share the verb's number.
        if theirs.get("VerbForm") == "Fin":
            continue
        clashes = [
            f"{name.lower()} ({ours[name]} against {theirs[name]})"
            for name in ("Case", "Gender", "Number")
            if name in ours
            and name in theirs
            and set(ours[name].split(",")).isdisjoint(theirs[name].split(","))
        ]
        if clashes:
            yield Problem(number, f"It does not agree with “{noun.form}” in {' and '.join(clashes)}.", False)


def double_subjects(sentence: Sentence) -> Iterator[Problem]:
    first_subjects: dict[int, str] = {}
    for number, (word, head) in enumerate(zip(sentence.words, sentence.heads, strict=True), 1):
        if head and word.deprel.startswith(_SUBJECTS) and not word.deprel.endswith(":outer"):
            if head in first_subjects:
                message = f"“{sentence.word(head).form}” already has the subject “{first_subjects[head]}”."
                yield Problem(number, message, False)
            first_subjects.setdefault(head, word.form)


def foreign_letters(sentence: Sentence) -> Iterator[Problem]:
    for number, word in enumerate(sentence.words, 1):
        if not _FOREIGN.search(word.form):
            continue
        parts = [part for part in _WORD_PARTS.split(word.form) if has_greek(part)]
        foreign = list(dict.fromkeys(letter for part in parts for letter in _FOREIGN.findall(part)))
        if not foreign:
            continue
        fix = None
        if all(letter in LOOK_ALIKES for letter in _FOREIGN.findall(word.form)):
            fix = set_form(sentence, word.id, word.form.translate(str.maketrans(LOOK_ALIKES)))
        kind = "Latin" if all(letter.isascii() and letter.isalpha() for letter in foreign) else "foreign"
        yield Problem(number, f"This Greek word holds the {kind} “{'”, “'.join(foreign)}”.", False, fix)
