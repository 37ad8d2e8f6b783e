import csv
import io
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import accuracy_score, cohen_kappa_score

from kathdesk.treebank.agreement import agreement, alphas, cohen_kappa, krippendorff_alpha
from kathdesk.treebank.conllu_format import read_conllu
from kathdesk.treebank.csv_table import to_csv
from kathdesk.treebank.sentence import Sentence, Token


def sentence(*words):
    return Sentence(
        (), tuple(Token(str(n), f, upos="X", head=str(h), deprel="dep") for n, (f, h) in enumerate(words, 1))
    )


def test_figures_match_scikit_learn(sample, sample_path):
    second = read_conllu(sample_path.with_name("sample-second.conllu"))
    ours, theirs = ([word for s in layer for word in s.words] for layer in (sample, second))

    def both(*fields):
        return ([" ".join(getattr(w, field) for field in fields) for w in words] for words in (ours, theirs))

    figures = agreement(zip(sample, second, strict=True)).figures
    assert figures["las"] < 1
    assert figures == pytest.approx(
        {
            "upos": accuracy_score(*both("upos")),
            "uas": accuracy_score(*both("head")),
            "las": accuracy_score(*both("head", "deprel")),
            "upos_kappa": cohen_kappa_score(*both("upos")),
            "deprel_kappa": cohen_kappa_score(*both("deprel")),
        }
    )


@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from("abcd")), min_size=1))
def test_kappa_matches_scikit_learn(pairs):
    one_label = len({label for pair in pairs for label in pair}) == 1
    expected = 1 if one_label else cohen_kappa_score(*zip(*pairs, strict=True))
    assert cohen_kappa(Counter(pairs)) == pytest.approx(expected)


def test_alpha_matches_the_published_example():
    # Krippendorff (2011), "Computing Krippendorff's alpha-reliability": four observers, missing data.
    observers = ["123321412...", "1233224125.3", ".3332342251.", "12332441251."]
    units = [[value for value in unit if value != "."] for unit in zip(*observers, strict=True)]
    assert krippendorff_alpha(units) == pytest.approx(0.743, abs=0.0005)


def test_identical_annotations_have_alpha_one(sample):
    assert alphas([s, s, s] for s in sample) == {"upos_alpha": 1, "deprel_alpha": 1}


def test_heads_are_compared_across_different_word_boundaries():
    whole = sentence(("ὅ,τι", 3), ("δέν", 3), ("ἔγινε", 0))
    cut = sentence(("ὅ", 5), (",", 1), ("τι", 1), ("δέν", 5), ("ἔγινε", 0))
    assert agreement([(whole, cut)]).uas == 2 * 2 / (3 + 5)


@pytest.mark.parametrize("cell", ["=1+1", "+A1", "-A1", "@SUM(A1)", " =1", "\t=1", "＝1", "a;=1", "a\n=1"])
def test_no_cell_can_act_as_a_formula(cell):
    for delimiter in ",;\t":
        for row in csv.reader(io.StringIO(to_csv([["x", cell], [cell]])[1:]), delimiter=delimiter):
            assert not any(read.lstrip().startswith(tuple("=+-@＝")) for read in row)


def test_numbers_and_plain_text_are_written_as_they_are():
    assert to_csv([["ἀπό-φασις", -0.25, None]]) == "\ufeffἀπό-φασις,-0.25,\r\n"
