import unicodedata
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kathdesk.errors import UserError
from kathdesk.treebank.conllu_format import format_sentence, read_conllu
from kathdesk.treebank.greek import APOSTROPHES
from kathdesk.treebank.search.matching import Matcher
from kathdesk.treebank.search.query import parse_query
from kathdesk.treebank.search.table import Vocabularies, tabulate
from tests.treebank.structure.sentences import short

ASKED = short(
    "Ἐρωτᾶται/VERB/0/root ὁ/DET/4/det/Case=Nom κ./NOUN/4/nmod Ὑπουργός/NOUN/1/nsubj:pass/Case=Nom"
    " ὑπ'/ADP/6/case ἐμοῦ~/PRON/1/obl/Case=Gen ,/PUNCT/9/punct τήν/DET/9/det/Case=Acc"
    " ὁδοῦ~/NOUN/1/obj/Case=Gen \u037e/PUNCT/1/punct"
)


def found(query, *sentences, **options):
    table = tabulate([format_sentence(sentence) for sentence in sentences or [ASKED]], Vocabularies())
    return [match.words for match in Matcher(parse_query(query, **options)).matches(table)]


@pytest.mark.parametrize(
    "query",
    [
        "υπουργος",
        "ΥΠΟΥΡΓΟΣ",
        "Ὑπουργ\u1f79ς",
        unicodedata.normalize("NFD", "Ὑπουργός"),
        " υπουρ* ",
        "Yπουργoς",
    ],
)
def test_accents_breathings_case_oxia_and_look_alikes_make_no_difference(query):
    assert found(query) == [(4,)]


@pytest.mark.parametrize("apostrophe", APOSTROPHES)
def test_every_mark_of_elision_is_the_same(apostrophe):
    assert found(f"υπ{apostrophe} εμου") == [(5, 6)]


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("ο κ. υπουργος", [(2, 3, 4)]),
        ("ἐμοῦ, τήν", [(6, 7, 8)]),
        ("οδου;", [(9, 10)]),
        ("ο υπουργος", []),
        ("pattern { V [upos=VERB]; V -[obj|obl]-> X }", [(1, 6), (1, 9)]),
        ("V -[nsubj]-> S", []),
        ("V -[1=nsubj]-> S", [(1, 4)]),
        ("V -[nsubj:pass]-> S", [(1, 4)]),
        ("V [upos=VERB]; V -[^punct|obj|obl]-> X", [(1, 4)]),
        ('N [form=re"Ὑπ.*ός"]', [(4,)]),
        ("N [upos=NOUN, !Case]", [(3,)]),
        ("N [upos=NOUN, Case<>Nom]", [(9,)]),
        ("N -[det]-> D; N.Case <> D.Case", [(9, 8)]),
        ("N -[det]-> D; N.Case = D.Case; D << N", [(4, 2)]),
        ("N -[det]-> D; N > D", [(9, 8)]),
        ("V [deprel=root]; V ->> D; D.upos = DET", [(1, 2), (1, 8)]),
        ("pattern { N [Case=Gen] } without { N -[case]-> * }", [(9,)]),
        ("pattern { N [Case=Gen] } without { N [upos=NOUN] }", [(6,)]),
        ("N [SpaceAfter=No]", [(6,), (9,)]),
    ],
)
def test_queries(query, words):
    assert found(query) == words


def test_a_tag_and_a_relation_narrow_the_first_word():
    assert found("", tag="NOUN", relation="obj") == [(9,)]
    assert found("ο*", tag="DET") == [(2,)]


def test_a_multiword_token_is_found_as_written_and_by_its_words(inputs):
    sentence = read_conllu(inputs / "kept" / "multiword-and-empty.conllu")[0]
    assert found("παει στον νομαρχην", sentence) == [(1, 3, 4)]
    assert found("τον", sentence) == [(3,)]


def test_no_match_runs_across_sentences_or_hangs_on_a_cycle():
    assert found("α β", short("α"), short("β")) == []
    assert found("A ->> B; A [form=γ]", short("α/X/2/dep β/X/1/dep γ/X/9/dep")) == []


def test_matches_are_those_of_a_plain_loop(sample):
    expected = [
        (a, b, c)
        for s in sample
        for a, b, c in permutations(range(1, len(s.words) + 1), 3)
        if s.heads[b - 1] == a == s.heads[c - 1] and s.word(b).upos == "NOUN" and b < c
    ]
    assert found("A -> B; A -> C; B [upos=NOUN]; B << C", *sample) == expected != []


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("pattern { V [upos=VERB]", "} at its end"),
        ("V [pos=VERB]", "no field"),
        ('V [form=re"("]', "not a regular expression"),
        ('V [form=re"(.*)*x"]', "repeats too much"),
        ("A []; B []; C []; D []; E []; F []; G []; H []", "too many ways"),
        ("", "Type a word"),
    ],
)
def test_a_bad_query_is_explained(query, said):
    with pytest.raises(UserError, match=said):
        found(query)


PIECES = [
    *'{}[];,|=<>!^.*"\\% ',
    "pattern",
    "without",
    "A",
    "B",
    "upos",
    "Case",
    "form",
    "-[",
    "]->",
    "->",
    "->>",
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from([*PIECES, "A [", "A.Case", 're"', "1=", "NOUN", "ὁ"]) | st.text(max_size=2)))
def test_any_query_is_answered_or_refused_in_words(pieces):
    try:
        assert all(1 <= word <= 10 for words in found("".join(pieces)) for word in words)
    except UserError as error:
        assert str(error).endswith((".", "}"))
