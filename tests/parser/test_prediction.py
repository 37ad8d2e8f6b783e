import unicodedata

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kathdesk.errors import UserError
from kathdesk.parser.decoding import analyse
from kathdesk.parser.loading import load_parser
from kathdesk.parser.spelling import monotonic
from kathdesk.parser.subwords import windows
from kathdesk.progress import Cancelled
from kathdesk.treebank.scores import accuracy, paired
from kathdesk.treebank.tree import is_tree


def assert_sound(analysis, words):
    assert len(analysis.heads) == words
    assert is_tree(analysis.heads)
    assert [head == 0 for head in analysis.heads] == [name == "root" for name in analysis.relations]
    assert all(0 <= value <= 1 for word in analysis.confidence for value in word)


def test_the_built_in_model_parses_the_sample_well(built_in, sample):
    scores = accuracy(paired(sample, built_in.annotate(sample)))
    assert scores.upos > 0.85
    assert scores.las > 0.6


@settings(max_examples=25)
@given(st.lists(st.text(max_size=8) | st.sampled_from([",", ".", "καί", "τοῦ"]), min_size=1, max_size=12))
def test_any_words_get_a_tree(built_in, forms):
    assert_sound(built_in.parse([forms])[0], len(forms))


def test_punctuation_and_direction_follow_universal_dependencies(built_in, sample):
    for analysis in built_in.parse([sentence.forms[::-1] for sentence in sample]):
        for word, (tag, head, relation) in enumerate(
            zip(analysis.tags, analysis.heads, analysis.relations, strict=True), 1
        ):
            assert (tag == "PUNCT") == (relation == "punct")
            assert head == 0 or analysis.tags[head - 1] != "PUNCT"
            assert head < word or relation not in ("conj", "flat", "fixed", "appos")


def test_a_sentence_gets_the_same_answer_alone_in_a_batch_and_from_its_scores(built_in, sample):
    sentences = [sentence.forms for sentence in sample[:12]]
    for forms, together in zip(sentences, built_in.parse(sentences), strict=True):
        alone = analyse(built_in.score(forms))
        assert (alone.tags, alone.heads, alone.relations) == (
            together.tags,
            together.heads,
            together.relations,
        )
        assert np.array(alone.confidence) == pytest.approx(np.array(together.confidence), abs=1e-3)


def test_a_very_long_sentence_is_whole(built_in, sample):
    forms = [form for sentence in sample for form in sentence.forms][:400]
    [analysis] = built_in.parse([forms])
    assert_sound(analysis, 400)
    assert analyse(built_in.score(forms)).relations == analysis.relations


def test_differences_that_cannot_be_seen_change_nothing(built_in, sample):
    forms = sample[1].forms
    decomposed = [unicodedata.normalize("NFD", form) for form in forms]
    assert built_in.parse([decomposed]) == built_in.parse([forms])


def test_parsing_stops_when_cancelled(built_in, sample):
    def cancel(done, total):
        assert done < total
        raise Cancelled

    with pytest.raises(Cancelled):
        built_in.parse([sentence.forms for sentence in sample] * 10, cancel)


def test_a_missing_device_is_named():
    with pytest.raises(UserError, match="no device “tpu”"):
        load_parser(device="tpu")


@pytest.mark.parametrize(
    ("word", "modern"),
    [
        ("Ὑπουργὸς", "Υπουργός"),
        ("τῆς", "της"),
        ("καὶ", "και"),
        ("ἢ", "ή"),
        ("ἡ", "η"),
        ("ἀναλάβῃ", "αναλάβη"),
    ],
)
def test_encoders_get_modern_spelling(word, modern):
    assert monotonic(word) == modern


@given(st.lists(st.integers(1, 10), max_size=80))
def test_windows_keep_every_word_once_and_fit(sizes):
    found = list(windows(sizes, 20))
    assert [word for window in found for word in window.kept] == list(range(len(sizes)))
    assert all(sum(sizes[word] for word in window.read) <= 20 for window in found)
    assert all(set(window.kept) <= set(window.read) for window in found)
    assert len(found) <= 1 or sum(sizes) > 20
