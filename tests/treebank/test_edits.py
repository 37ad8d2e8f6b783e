from hypothesis import given
from hypothesis import strategies as st

from kathdesk.treebank.alignment import align_words
from kathdesk.treebank.conllu_format import read_conllu
from kathdesk.treebank.draft import Draft, without_labels
from kathdesk.treebank.edits import attach, set_root, set_tag
from kathdesk.treebank.greek import fold, letters
from kathdesk.treebank.tree import Flaw, confirmation_obstacles, is_tree, tree_faults


@given(data=st.data())
def test_any_run_of_attachments_leaves_a_tree_with_the_asked_arc(sample, data):
    sentence = data.draw(st.sampled_from(sample))
    count = len(sentence.words)
    for word, head in data.draw(
        st.lists(st.tuples(st.integers(1, count), st.integers(0, count)), max_size=8)
    ):
        sentence = attach(sentence, word, head)
        assert not confirmation_obstacles(sentence)
        assert word == head or sentence.heads[word - 1] == head


def test_attaching_a_head_under_its_dependent_turns_the_arc_round(sample):
    turned = attach(sample[0], 4, 5)
    assert (turned.word(4).head, turned.word(4).deprel) == ("5", "nmod")
    assert turned.word(5).head == "1"


def test_a_new_root_takes_the_old_one_as_its_dependent(sample):
    rooted = set_root(sample[0], 4)
    assert [(w.head, w.deprel) for w in (rooted.word(1), rooted.word(4))] == [("4", "nmod"), ("0", "root")]


def test_broken_trees_name_their_faults_and_one_edit_mends_two_roots(inputs):
    def flaws(name):
        return {f.flaw for s in read_conllu(inputs / "mendable" / f"{name}.conllu") for f in tree_faults(s)}

    assert flaws("cycle") == {Flaw.CYCLE}
    assert flaws("head-out-of-range") == {Flaw.HEAD_OUTSIDE}
    assert flaws("relation-without-head") == {Flaw.NO_HEAD}
    broken = next(filter(tree_faults, read_conllu(inputs / "mendable" / "two-roots.conllu")))
    assert is_tree(set_root(broken, tree_faults(broken)[0].word).heads)


def test_guesses_fill_only_what_nobody_has_set(sample):
    bare = Draft(without_labels(sample[0]))
    draft = bare.edited(set_tag(bare.sentence, 2, "X")).with_guesses(sample[0])
    assert [word.upos for word in draft.sentence.words[:3]] == ["NOUN", "X", "DET"]
    assert draft.decided == {(2, "upos")}
    assert Draft(sample[0]).with_guesses(set_tag(sample[0], 1, "X")).sentence == sample[0]


def test_words_align_by_their_letters():
    assert align_words(["εἰς", "τήν", "πόλιν"], ["εἰστήν", "πόλιν"]) == {3: 2}
    assert align_words(["ἡ", "ὁδος", "αὕτη"], ["ἡ", "δίοδος", "αὕτη"]) == {1: 1, 2: 2, 3: 3}


def test_folding_ignores_what_cannot_be_seen():
    assert fold("\u1f71λλος") == fold("ΑΛΛΟΣ") == fold("Aλλος")
    assert len({letters(f"ὑπ{mark} ἀριθ.") for mark in "'\u2019\u1fbd\u1fbf\u0384\u02bc\u0313"}) == 1
