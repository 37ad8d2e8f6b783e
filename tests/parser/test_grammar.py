import re
from itertools import product

import numpy as np
import pytest

from kathdesk.parser.crossings import crossings
from kathdesk.parser.grammar import Grammar
from kathdesk.treebank.checks.official import validate


def test_crossings_are_counted_as_by_hand():
    shares = np.random.default_rng(0).random((6, 7), np.float32)
    arcs = [(word, head) for word, head in product(range(1, 7), range(7)) if word != head]
    for word, head in arcs:
        left, right = sorted((word, head))
        crossing = [
            shares[other[0] - 1, other[1]]
            for other in arcs
            if min(other) < left < max(other) < right or left < min(other) < right < max(other)
        ]
        assert crossings(shares)[word - 1, head] == pytest.approx(sum(crossing), abs=1e-4)


def test_the_less_sure_of_two_subjects_gives_way_and_stays_in_doubt():
    grammar = Grammar(["NOUN"], ["nsubj", "obj", "obl", "root"])
    relations = np.array([[0.7, 0.2, 0.1, 0], [0, 0, 0, 1], [0.9, 0.06, 0.04, 0]], np.float32)
    mended = grammar.mended_relations(relations, (2, 0, 2), np.zeros(3, int))
    assert mended.argmax(1).tolist() == [1, 3, 0]
    assert np.argsort(-mended[0]).tolist() == [1, 0, 2, 3]
    assert mended[0].max() < 0.5


def test_even_shuffled_words_get_trees_that_the_validator_accepts(built_in, sample):
    random = np.random.default_rng(0)
    shuffled = [
        s.with_tokens(
            w._replace(form=str(f)) for w, f in zip(s.words, random.permutation(s.forms), strict=True)
        )
        for s in sample
    ]
    findings = [finding for found in validate(built_in.annotate(sample + shuffled)) for finding in found]
    assert [f.rule for f in findings if f.is_error and not re.search("text|spaceafter|sent-id", f.rule)] == []
