import random

import pytest
from sklearn.metrics import f1_score

from kathdesk.errors import UserError
from kathdesk.treebank.scores import accuracy, bootstrap, by_length, by_relation, paired


def spoiled(sentences, seed):
    chance = random.Random(seed)

    def spoil(word):
        changes = {"upos": "X", "head": "1", "deprel": chance.choice(["obj", "nsubj:pass", "dep"])}
        return word._replace(**{field: value for field, value in changes.items() if chance.random() < 0.2})

    return [sentence.with_tokens(map(spoil, sentence.words)) for sentence in sentences]


@pytest.mark.parametrize("seed", range(3))
def test_weighted_f1_agrees_with_scikit_learn(sample, seed):
    predicted = spoiled(sample, seed)
    labels = [[word.deprel for sentence in side for word in sentence.words] for side in (sample, predicted)]
    expected = f1_score(*labels, average="weighted", zero_division=0)
    assert accuracy(paired(sample, predicted)).deprel_f1 == pytest.approx(expected)


def test_a_subtype_counts_except_in_the_conll_score(sample):
    gold = sample[0]
    word = gold.words[1]
    scores = accuracy([(gold, gold.with_tokens([word._replace(deprel=word.deprel + ":other")]))])
    assert (scores.upos, scores.uas, scores.conll18_las) == (1, 1, 1)
    assert scores.las == pytest.approx(1 - 1 / len(gold.words))


def test_sentences_pair_by_id_in_any_order_and_must_have_the_same_words(sample):
    assert accuracy(paired(sample, sample[::-1])).las == 1
    changed = sample[0].with_tokens([sample[0].words[0]._replace(form="ἄλλο")])
    with pytest.raises(UserError, match="different words"):
        paired(sample[:1], [changed])
    with pytest.raises(UserError, match="40 gold sentences and 39"):
        paired(sample, sample[1:])


def test_intervals_hold_the_score_and_narrow_with_more_text(sample):
    pairs = paired(sample, spoiled(sample, 0))
    few, many = bootstrap(pairs), bootstrap(pairs * 9)
    for name, (low, high) in few.items():
        assert low < many[name].low < getattr(accuracy(pairs), name) < many[name].high < high


def test_breakdowns_cover_every_word(sample):
    pairs = paired(sample, spoiled(sample, 0))
    words = accuracy(pairs).words
    assert sum(band.words for band in by_length(pairs).values()) == words
    assert sum(count for count, _ in by_relation(pairs).values()) == words
