import pytest

from kathdesk.errors import UserError
from kathdesk.treebank.checks import official_errors
from kathdesk.treebank.conllu_format import read_conllu
from kathdesk.treebank.draft import Draft
from kathdesk.treebank.structure.fields import free_comments, set_comments, set_field
from kathdesk.treebank.structure.nodes import (
    add_empty_node,
    dissolve_multiword,
    expand_word,
    make_multiword,
    remove_empty_node,
)
from kathdesk.treebank.structure.words import delete_word, insert_word, merge_words, split_word
from tests.treebank.structure.sentences import arcs, short

ROAD = short("Ἡ/DET/2/det ὁδός/NOUN/3/nsubj/Case=Nom κλείει~/VERB/0/root ./PUNCT/3/punct")


@pytest.fixture
def gapped(inputs):
    return read_conllu(inputs / "kept" / "multiword-and-empty.conllu")[0]


def ids(sentence):
    return " ".join(token.id for token in sentence.tokens)


def test_a_split_keeps_the_features_the_decisions_and_the_text():
    run_together = short("Ἡὁδός/NOUN/2/nsubj/Case=Nom κλείει/VERB/0/root")
    before = Draft(run_together, frozenset({(1, "upos"), (1, "head"), (2, "upos")}))
    after = split_word(run_together, 1, 1).draft_from(before)
    assert arcs(after.sentence) == [("Ἡ", 2, "dep"), ("ὁδός", 3, "nsubj"), ("κλείει", 0, "root")]
    assert after.sentence.word(2).feats == "Case=Nom"
    assert after.sentence.text == after.sentence.spelled_text == run_together.text
    assert after.decided == {(2, "upos"), (2, "head"), (3, "upos")}
    assert after.guessed == {(1, "upos"), (1, "head"), (1, "deprel")}


def test_a_letter_is_not_split_from_its_accent():
    with pytest.raises(UserError):
        split_word(short("ο\u0314δός/NOUN/0/root"), 1, 1)


def test_a_merge_closes_the_gap_and_the_higher_word_keeps_its_labels():
    broken = short("ἡ/DET/2/det ὁ/NOUN/4/nsubj δός/X/2/dep κλείει/VERB/0/root")
    merged = merge_words(broken, 2).sentence
    assert arcs(merged) == [("ἡ", 2, "det"), ("ὁδός", 3, "nsubj"), ("κλείει", 0, "root")]
    assert merged.text == "ἡ ὁδός κλείει"


@pytest.mark.parametrize(
    ("after", "form", "text"),
    [
        (3, "νῦν", "Ἡ ὁδός κλείει νῦν."),
        (2, ",", "Ἡ ὁδός, κλείει."),
        (1, "«", "Ἡ «ὁδός κλείει."),
        (0, "Νῦν", "Νῦν Ἡ ὁδός κλείει."),
    ],
)
def test_insert_and_delete_space_the_text_and_undo_each_other(after, form, text):
    inserted = insert_word(ROAD, after, form).sentence
    assert inserted.text == text
    assert official_errors(inserted) == []
    assert delete_word(inserted, after + 1).sentence == ROAD


def test_a_wrong_space_after_does_not_get_into_the_text():
    wrong = ROAD.with_tokens([ROAD.word(1)._replace(misc="SpaceAfter=No")])
    assert insert_word(wrong, 3, "νῦν").sentence.text == "Ἡ ὁδός κλείει νῦν."


def test_inserting_a_word_that_the_text_has_mends_the_mismatch():
    lacking = ROAD.with_comment("text", "Ἡ ὁδός δέν κλείει.")
    assert official_errors(insert_word(lacking, 2, "δέν").sentence) == []


def test_deleting_the_root_promotes_a_content_word():
    assert arcs(delete_word(ROAD, 3).sentence) == [("Ἡ", 2, "det"), ("ὁδός", 0, "root"), (".", 2, "punct")]


def test_a_head_outside_the_sentence_does_not_come_to_point_at_a_word():
    outside = ROAD.with_tokens([ROAD.word(1)._replace(head="5")])
    assert insert_word(outside, 2, "νῦν").sentence.heads[0] is None


def test_inserting_renumbers_deps_ranges_and_empty_nodes(gapped):
    inserted = insert_word(gapped, 0, "Νῦν").sentence
    assert ids(inserted) == "1 2 3-4 3 4 5 6 7 7.1 8-9 8 9 10 11"
    assert [inserted.word(n).deps for n in (1, 3, 7)] == ["2:dep", "5:case", "7.1:nsubj"]
    assert official_errors(inserted) == []


def test_a_multiword_token_of_three_parts_leaves_no_range_behind():
    word = short("κἀγώ/PRON/2/nsubj λέγω/VERB/0/root")
    three = expand_word(word, 1, ["καί", "ἐγώ", "γε"]).sentence
    assert (ids(three), three.text, three.spelled_text) == ("1-3 1 2 3 4", word.text, word.text)
    assert all(head is not None for head in three.heads)
    two = delete_word(three, 3).sentence
    assert ids(two) == "1-2 1 2 3"
    assert merge_words(two, 1).sentence == word
    assert dissolve_multiword(two, 1).sentence.text == "καί ἐγώ λέγω"


def test_making_and_undoing_a_multiword_token(gapped):
    plain = dissolve_multiword(gapped, 2).sentence
    assert (plain.text, plain.word(2).space_after) == (gapped.text, False)
    assert make_multiword(plain, 2, 3).sentence == gapped
    with pytest.raises(UserError, match="multiword"):
        insert_word(gapped, 2, "νῦν")


def test_empty_nodes_keep_the_enhanced_graph_whole(gapped):
    assert official_errors(add_empty_node(ROAD, 3, "κλείει").sentence) == []
    assert ids(add_empty_node(gapped, 6).sentence) == "1 2-3 2 3 4 5 6 6.1 6.2 7-8 7 8 9 10"
    removed = remove_empty_node(gapped, "6.1").sentence
    assert (removed.word(6).deps, official_errors(removed)) == ("1:conj", [])


def test_no_enhanced_orphan_stays_beside_a_new_empty_node(gapped):
    orphaned = remove_empty_node(gapped, "6.1").sentence
    assert orphaned.word(9).deps == "6:orphan"
    assert official_errors(add_empty_node(orphaned, 6).sentence) == []


def test_typed_fields_are_tidied_or_refused():
    assert set_field(ROAD, "2", "feats", " Number = Sing Case=Gen").word(2).feats == "Case=Gen|Number=Sing"
    assert set_field(ROAD, "2", "lemma", "ὁδός\t\n").word(2).lemma == "ὁδός"
    assert set_field(ROAD, "2", "form", "πύλη").text == "Ἡ πύλη κλείει."
    assert set_field(ROAD, "3", "misc", "").text == "Ἡ ὁδός κλείει ."
    for field, typed in [("feats", "gen"), ("feats", "Case=Gen|Case=Nom"), ("deps", "9:obj"), ("form", " ")]:
        with pytest.raises(UserError):
            set_field(ROAD, "2", field, typed)


def test_comments_that_stay_keep_their_bytes_and_places(inputs):
    sentence = read_conllu(inputs / "kept" / "comments.conllu")[0]
    typed = "\n".join(free_comments(sentence))
    assert set_comments(sentence, typed) == sentence
    assert set_comments(sentence, typed + "\nseen = yes").comments == (*sentence.comments, "# seen = yes")
    with pytest.raises(UserError):
        set_comments(sentence, "sent_id = other")
