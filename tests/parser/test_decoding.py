import subprocess
import sys
from itertools import product

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kathdesk.parser.decoding import best_tree, marginals
from kathdesk.treebank.tree import is_tree

seeds = st.integers(0, 10**6)


def random_arcs(words, seed, spread=3.0):
    return np.random.default_rng(seed).normal(0, spread, (words, words + 1)).astype(np.float32)


def total(arcs, heads):
    return arcs[range(len(heads)), heads].sum(dtype=np.float64)


@given(st.integers(1, 14), seeds, st.sampled_from([0, 5]))
def test_the_tree_is_as_good_as_the_best_of_networkx(words, seed, pull_of_root):
    arcs = random_arcs(words, seed)
    arcs[:, 0] += pull_of_root
    graph = nx.DiGraph()
    for word, head in product(range(1, words + 1), range(words + 1)):
        if word != head:
            graph.add_edge(head, word, weight=1000.0 * bool(head) + 100 + float(arcs[word - 1, head]))
    best = nx.maximum_spanning_arborescence(graph)
    expected = [next(best.predecessors(word)) for word in range(1, words + 1)]
    heads = best_tree(arcs)
    assert is_tree(heads)
    assert total(arcs, heads) == pytest.approx(total(arcs, expected))


@given(st.integers(1, 5), seeds)
def test_marginals_match_counting_every_tree(words, seed):
    arcs = random_arcs(words, seed)
    expected = np.zeros(arcs.shape)
    for heads in filter(is_tree, product(range(words + 1), repeat=words)):
        expected[range(words), heads] += np.exp(total(arcs, heads))
    assert marginals(arcs) == pytest.approx(expected / expected[0].sum(), abs=1e-5)


@given(st.integers(2, 60), seeds, st.sampled_from([1.0, 30.0]))
def test_forced_arcs_are_kept_and_certain(words, seed, spread):
    arcs = random_arcs(words, seed, spread)
    forced = dict(list(enumerate(best_tree(random_arcs(words, seed + 1))))[::2])
    for word, head in forced.items():
        arcs[word, np.arange(words + 1) != head] = -np.inf
    heads, shares = best_tree(arcs), marginals(arcs)
    assert is_tree(heads)
    assert all(heads[word] == head and shares[word, head] == 1 for word, head in forced.items())
    assert shares.sum(1) == pytest.approx(1, abs=1e-4)
    assert shares[:, 0].sum() == pytest.approx(1, abs=0.02)


def test_there_is_a_tree_even_when_every_arc_is_forbidden():
    assert is_tree(best_tree(np.full((4, 5), -np.inf, np.float32)))


def test_decoding_and_finding_models_need_no_torch():
    modules = "kathdesk.parser.decoding, kathdesk.parser.loading, kathdesk.cli.train_command"
    code = f"import sys, {modules}; assert 'torch' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
