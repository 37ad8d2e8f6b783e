import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from kathdesk.parser.scores import Scores
from kathdesk.parser.suggestions import Advice, reconsider, rehang, take
from kathdesk.treebank.draft import Draft, without_labels
from kathdesk.treebank.tree import confirmation_obstacles

TAGS, RELATIONS = ("NOUN", "VERB", "DET"), ("root", "nmod", "obj", "det")


def random_scores(count, seed):
    random = np.random.default_rng(seed)
    relations = np.zeros((count, count + 1, len(RELATIONS)), np.float32)
    relations[:, 0, 0] = 1
    relations[:, 1:, 1:] = random.dirichlet(np.ones(3), (count, count))
    arcs = (3 * random.normal(size=(count, count + 1))).astype(np.float32)
    arcs[range(count), range(1, count + 1)] = -np.inf
    return Scores(TAGS, RELATIONS, random.dirichlet(np.ones(3), count).astype(np.float32), arcs, relations)


@given(data=st.data(), imported=st.booleans())
def test_every_alternative_gives_a_tree_and_second_thoughts_move_only_guesses(sample, data, imported):
    sentence = data.draw(st.sampled_from(sample[:4]))
    count = len(sentence.words)
    scores = random_scores(count, data.draw(st.integers(0, 99)))
    draft = Draft(sentence) if imported else reconsider(Draft(without_labels(sentence)), scores)
    for word in data.draw(st.lists(st.integers(1, count), min_size=1, max_size=5)):
        alternatives = Advice(draft, scores).alternatives(word)
        chosen = data.draw(st.sampled_from(alternatives))
        taken = take(draft, scores, word, chosen)
        draft = reconsider(taken, scores)
        token = draft.sentence.word(word)
        assert (token.upos, int(token.head), token.deprel) == chosen[:3]
        assert not confirmation_obstacles(draft.sentence)
        for number in range(1, count + 1):
            for field in ("upos", "head", "deprel"):
                if not taken.is_open(number, field):
                    assert getattr(draft.sentence.word(number), field) == getattr(
                        taken.sentence.word(number), field
                    )


def test_a_new_head_brings_its_likeliest_relation(sample):
    scores = random_scores(len(sample[0].words), 1)
    draft = reconsider(Draft(without_labels(sample[0])), scores)
    head = next(h for h in range(2, 8) if h != draft.sentence.heads[0])
    scores.relations[0, head] = [0, 0, 1, 0]
    assert reconsider(rehang(draft, scores, 1, head), scores).sentence.word(1).deprel == "obj"


def test_the_parsers_view_is_the_first_alternative_to_an_imported_label(sample):
    scores = random_scores(len(sample[0].words), 2)
    scores.tags[3], scores.arcs[3, 7], scores.relations[3, 7] = [1, 0, 0], 40, [0, 0, 1, 0]
    advice = Advice(Draft(sample[0]), scores)
    assert advice.alternatives(4)[0][:3] == ("NOUN", 7, "obj")
    assert advice.confidence[3].overall < 0.01


def test_a_guess_gives_way_to_a_decided_arc_that_it_would_cross(sample):
    count = len(sample[0].words)
    scores = random_scores(count, 3)
    scores.arcs[:] = -30
    scores.arcs[0, 0] = scores.arcs[1:, 1] = 0
    scores.arcs[2, 2] = -1
    draft = reconsider(Draft(without_labels(sample[0])), scores)
    assert draft.sentence.heads[2] == 1
    assert reconsider(rehang(draft, scores, 4, 2), scores).sentence.heads[2] == 2
