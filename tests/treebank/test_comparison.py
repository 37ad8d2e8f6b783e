import unicodedata

from hypothesis import given, settings
from hypothesis import strategies as st

from kathdesk.treebank.comparison import Topic, find_disputes, first_draft, take_side, take_whole
from kathdesk.treebank.comparison.consensus import consensus, syntax_of
from kathdesk.treebank.draft import Draft
from kathdesk.treebank.edits import attach
from kathdesk.treebank.sentence import Sentence, Token
from kathdesk.treebank.tree import confirmation_obstacles


def version(text, **morphology):
    """Words are written form/head/relation."""
    words = [word.split("/") for word in text.split()]
    tokens = [
        Token(str(n), f, upos="X", head=h, deprel=r, **morphology) for n, (f, h, r) in enumerate(words, 1)
    ]
    return Draft(Sentence((f"# text = {' '.join(form for form, _, _ in words)}",), tuple(tokens)))


def groups(*versions):
    sides = {str(number): draft for number, draft in enumerate(versions)}
    return [(dispute.topic, dispute.words) for dispute in find_disputes(first_draft(sides, "0"), sides)]


@st.composite
def trees(draw, cut_anywhere):
    forms = []
    for word in ("αβ", "γδ", "εζ", "ηθ", "ικ", "λμ", "νξ"):
        fate = draw(st.integers(0, 11)) if cut_anywhere else 0
        forms += {11: list(word), 10: []}.get(fate, [word])
    order = draw(st.permutations(range(1, len(forms) + 2)))
    heads = {word: draw(st.sampled_from(order[:place])) for place, word in enumerate(order) if place}
    labels = [
        f"{form}/{heads[n]}/{draw(st.sampled_from(['obl', 'conj', 'cc']))}"
        if n in heads
        else f"{form}/0/root"
        for n, form in enumerate([*forms, "."], 1)
    ]
    return version(" ".join(labels))


@settings(max_examples=200)
@given(st.booleans().flatmap(lambda cut: st.lists(trees(cut), min_size=2, max_size=4)), st.randoms())
def test_any_choice_of_sides_gives_a_tree_even_between_free_edits(versions, random):
    sides = {str(number): draft for number, draft in enumerate(versions)}
    draft = first_draft(sides, "0")
    for _ in range(8):
        if disputes := find_disputes(draft, sides):
            draft = take_side(draft, sides, random.choice(disputes), random.choice(list(sides)))
        assert not confirmation_obstacles(draft.sentence)
        assert draft.sentence.text == draft.sentence.spelled_text
        if random.random() < 0.2:
            size = len(draft.sentence.words)
            draft = draft.edited(attach(draft.sentence, random.randint(1, size), random.randint(0, size)))


@given(st.booleans().flatmap(lambda cut: st.lists(trees(cut), min_size=2, max_size=3)))
def test_taking_a_whole_side_gives_that_side_and_settles_everything(versions):
    sides = {str(number): draft for number, draft in enumerate(versions)}
    taken = take_whole(first_draft(sides, "0"), sides, "1")
    assert syntax_of(taken.sentence) == syntax_of(versions[1].sentence)
    assert all(dispute.is_settled(taken) for dispute in find_disputes(taken, sides))


def test_unrelated_disputes_stay_apart():
    first = version("α/2/nsubj β/0/root γ/2/obj δ/3/nmod")
    assert groups(first, version("α/2/obj β/0/root γ/2/obj δ/2/obl")) == [
        (Topic.SYNTAX, [1]),
        (Topic.SYNTAX, [4]),
    ]


def test_a_different_root_takes_its_dependents_along():
    copula = version("α/3/nsubj β/3/cop γ/0/root ./3/punct")
    assert groups(copula, version("α/2/nsubj β/0/root γ/2/xcomp ./2/punct")) == [(Topic.SYNTAX, [1, 2, 3, 4])]


def test_a_reversed_arc_is_one_dispute():
    first = version("α/0/root β/1/obj γ/2/nmod")
    assert groups(first, version("α/0/root β/3/amod γ/1/obj")) == [(Topic.SYNTAX, [2, 3])]


def test_a_coordination_is_one_dispute():
    high = version("α/0/root β/1/nmod γ/1/conj καί/5/cc δ/1/conj")
    assert groups(high, version("α/0/root β/1/nmod γ/2/conj καί/5/cc δ/2/conj")) == [(Topic.SYNTAX, [3, 5])]


def test_unicode_form_and_feature_order_are_no_dispute():
    first = version("ὑπ'/2/case ἀριθμόν/0/root", feats="NumType=Card|Number=Sing")
    other = unicodedata.normalize("NFD", "ὑπ\u2019/2/case ἀριθμ\u1f79ν/0/root")
    second = version(other, feats="Number=Sing|NumType=Card")
    assert groups(first, second) == []
    assert consensus([first, second], first.sentence).sentence == first.sentence


def test_word_boundaries_are_a_dispute_of_their_own():
    sides = {
        "joined": version("καθ'ἣν/2/obl ἦλθε/0/root οὗτος/2/nsubj"),
        "cut": version("καθ'/2/case ἣν/3/obl ἦλθε/0/root οὗτος/3/obj"),
    }
    draft = first_draft(sides, "joined")
    boundaries, relation = find_disputes(draft, sides)
    assert (boundaries.topic, relation.words) == (Topic.BOUNDARIES, [3])
    taken = take_side(draft, sides, boundaries, "cut")
    assert syntax_of(taken.sentence) == syntax_of(
        version("καθ'/2/case ἣν/3/obl ἦλθε/0/root οὗτος/3/nsubj").sentence
    )
    assert [dispute.is_settled(taken) for dispute in find_disputes(taken, sides)] == [True, False]


def test_each_persons_spelling_correction_can_be_taken():
    sides = {
        "first": version("ἡ/2/det ὁδός/0/root ταυτη/2/det"),
        "second": version("η/2/det ὁδός/0/root αὕτη/2/det"),
    }
    draft = first_draft(sides, "first")
    assert take_side(draft, sides, find_disputes(draft, sides)[1], "second").sentence.text == "ἡ ὁδός αὕτη"


def test_a_missing_lemma_is_no_opinion_and_two_lemmas_are_a_dispute():
    bare, one, other = (version("ὁδοῦ/0/root", lemma=lemma) for lemma in ("_", "ὁδός", "ὅδε"))
    assert groups(bare, one) == []
    assert first_draft({"bare": bare, "one": one}, "bare").sentence == one.sentence
    assert groups(bare, one, other) == [(Topic.MORPHOLOGY, [1])]
