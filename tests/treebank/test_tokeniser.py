import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kathdesk.errors import UserError
from kathdesk.treebank.conllu_format import format_conllu, parse_conllu
from kathdesk.treebank.greek import APOSTROPHES
from kathdesk.treebank.tokeniser import has_look_alike, original_of, tokenise


def cut(text, abbreviations=()):
    return " ‖ ".join(" ".join(sentence.forms) for sentence in tokenise(text, "t", abbreviations))


TRAPS = [
    ("Οἱ κ.κ. Ὑπουργοί καί ὁ κ. Πρόεδρος.", "Οἱ κ.κ. Ὑπουργοί καί ὁ κ. Πρόεδρος ."),
    ("ἡ ὑπ' ἀριθ. 5 τοῦ Ν.Δ. 96/1974.", "ἡ ὑπ' ἀριθ. 5 τοῦ Ν.Δ. 96/1974 ."),
    ("ὁδοί, γέφυραι κ.λπ. Τα λοιπά μένουν.", "ὁδοί , γέφυραι κ.λπ. ‖ Τα λοιπά μένουν ."),
    ("ἐστοίχισε 50.000,00 δρχ. Ποῖος πταίει;", "ἐστοίχισε 50.000,00 δρχ. ‖ Ποῖος πταίει ;"),
    ("ὁρίζει ἡ Δ.Ε. Ἀποφασίζει δέ ἡ Ἱ. Σύναξις.", "ὁρίζει ἡ Δ.Ε. ‖ Ἀποφασίζει δέ ἡ Ἱ. Σύναξις ."),
    ("ἐν τῇ Ἱ. Συνάξει καί τό Ὑπουργ. Παιδείας.", "ἐν τῇ Ἱ. Συνάξει καί τό Ὑπουργ. Παιδείας ."),
    ("πρός τό Ἰσραήλ. Ἀπήντησε.", "πρός τό Ἰσραήλ . ‖ Ἀπήντησε ."),
    ("τῆς Δ/νσεως Θεσ/νίκης ἤ/καί τοῦ Η/Υ", "τῆς Δ/νσεως Θεσ/νίκης ἤ / καί τοῦ Η/Υ"),
    ("ὁ ὑπ/λος, πρωτ. Ε1/2345/76, τό '77 στάς 10.30΄", "ὁ ὑπ/λος , πρωτ. Ε1/2345/76 , τό '77 στάς 10.30΄"),
    ("2 δισ. Δραχμῶν ἐδόθησαν δίς. Τέλος", "2 δισ. Δραχμῶν ἐδόθησαν δίς . ‖ Τέλος"),
    ("τῆς παρ.3 τοῦ ν.2676/1999", "τῆς παρ. 3 τοῦ ν. 2676/1999"),
    ("τό ἔργον του.Ὁ νόμος", "τό ἔργον του . ‖ Ὁ νόμος"),
    ("καθ'ἣν ἀλλ ’ οὔτε ἀπ 'αὐτά 'ς τὸν", "καθ' ἣν ἀλλ’ οὔτε ἀπ' αὐτά 'ς τὸν"),
    ("ὁ λεγόμενος 'νόμος' ἰσχύει", "ὁ λεγόμενος ' νόμος ' ἰσχύει"),
    ("(Α΄ 239) καί Β’ τάξις, ὁ δ' ἄλλος", "( Α΄ 239 ) καί Β’ τάξις , ὁ δ' ἄλλος"),
    ("διατί; διότι θέλει. Τίς\u037e Οὐδείς.", "διατί ; διότι θέλει . ‖ Τίς \u037e ‖ Οὐδείς ."),
    ("ἦλθε\u00b7 εἶδε\u0387 Ἐνίκησε\u02d9 τέλος", "ἦλθε \u00b7 εἶδε \u0387 Ἐνίκησε \u02d9 τέλος"),
    ("ὅ,τι 3190/1955, 17.3.2004 τῆς 15ης,ὅτι", "ὅ,τι 3190/1955 , 17.3.2004 τῆς 15ης , ὅτι"),
    ("τρυ- φερὰ Οἰκονόμοι-Ὑπεύθυνοι", "τρυφερὰ Οἰκονόμοι - Ὑπεύθυνοι"),
    ("ἐνδο- καί ἐξω, ἐργένης- γιά", "ἐνδο - καί ἐξω , ἐργένης - γιά"),
    ("ἡ δημοσί-\r\nευσίν του ΚΑΝΟ-\nΝΙΣΜΟΣ ἀπό\u00adφασις", "ἡ δημοσίευσίν του ΚΑΝΟΝΙΣΜΟΣ ἀπόφασις"),
    ("τοῦ Ἰωαννίνων-\nΠραμάντων", "τοῦ Ἰωαννίνων - Πραμάντων"),
    ("Ἦλθε. ∆εύτερον τό Kράτος τόv εἶδε.", "Ἦλθε . ‖ ∆εύτερον τό Kράτος τόv εἶδε ."),
    ("ἐν ᾿Αθήναις. ΄Αρθρον", "ἐν ᾿Αθήναις . ‖ ΄Αρθρον"),
    ("ἐξῆς: α. Σύστασις, β. ποινή. γ) Τέλος.", "ἐξῆς : α . Σύστασις , β . ποινή . ‖ γ ) Τέλος ."),
    ("ἰσχύει. Άρθρον 8 1. Ἡ ἕδρα μένει.", "ἰσχύει . ‖ Άρθρον 8 ‖ 1 . Ἡ ἕδρα μένει ."),
    ("ΚΕΦΑΛΑΙΟΝ Α’ Ἡ ἕδρα μένει.", "ΚΕΦΑΛΑΙΟΝ Α’ ‖ Ἡ ἕδρα μένει ."),
    ("Σκοποί\nἩ Μονή ἔχει σκοπόν τήν ἀνάπτυξιν.", "Σκοποί ‖ Ἡ Μονή ἔχει σκοπόν τήν ἀνάπτυξιν ."),
    (
        "Ἡ κατάργησις τοῦ Δημοτικοῦ\nΣχολείου τοῦ χωρίου μας.",
        "Ἡ κατάργησις τοῦ Δημοτικοῦ Σχολείου τοῦ χωρίου μας .",
    ),
    ("Ἐρώτησις\n\nΤά ἔσοδα τοῦ\n\nΤαμείου\n\nμένουν.", "Ἐρώτησις ‖ Τά ἔσοδα τοῦ Ταμείου μένουν ."),
    ("Εἶπε: «Φύγε!» Ἔφυγα . . . Τέλος.", "Εἶπε : « Φύγε ! » ‖ Ἔφυγα ... ‖ Τέλος ."),
]


@pytest.mark.parametrize(("text", "expected"), TRAPS)
def test_traps_composed_and_decomposed(text, expected):
    assert cut(text) == expected
    assert cut(unicodedata.normalize("NFD", text)) == unicodedata.normalize("NFD", expected)


@pytest.mark.parametrize("apostrophe", APOSTROPHES)
def test_every_apostrophe_stays_with_its_word(apostrophe):
    assert cut(f"ὑπ{apostrophe} ὄψιν κατ{apostrophe}ἔτος") == f"ὑπ{apostrophe} ὄψιν κατ{apostrophe} ἔτος"


def test_the_sample_comes_back_from_its_running_text(sample):
    found = tokenise(" ".join(sentence.text for sentence in sample), "sample")
    assert [(s.forms, s.text) for s in found] == [(s.forms, s.text) for s in sample]


def test_a_project_can_add_abbreviations():
    assert cut("ὁ Παπα. Νικόλαος") == "ὁ Παπα . ‖ Νικόλαος"
    assert cut("ὁ Παπα. Νικόλαος", ["παπά."]) == "ὁ Παπα. Νικόλαος"


def test_a_joined_word_keeps_its_original_and_ids_hold_no_spaces():
    [sentence] = tokenise("ἡ ἀπό-\nφασις.", "Ἐρωτήσεις 1/2")
    assert (sentence.sent_id, sentence.text) == ("Ἐρωτήσεις_1_2-1", "ἡ ἀπόφασις.")
    assert [original_of(word) for word in sentence.words] == [None, "ἀπό-\nφασις", None]


def test_look_alikes_are_flagged():
    words = ["Kράτος", "τόv", "∆ῆμος", "Εὐρω?παϊκός", "Κράτος", "CD"]
    assert list(map(has_look_alike, words)) == [True, True, True, True, False, False]


def test_limits():
    with pytest.raises(UserError, match="t, line 2: a sentence has more than 2,000 words"):
        cut("Τέλος.\nΚαί " + "λέξις " * 2001)
    with pytest.raises(UserError, match="a word has more than"):
        cut("α" * 100_000)
    with pytest.raises(UserError, match="a word has more than"):
        cut("α-\n" * 100_000)
    assert len(tokenise("λέξις λέξις\n" * 1500, "t")) > 1


FRAGMENTS = [
    *"αΑςδΔ.,;·-'’΄᾿()«»/1_#|\\ \n\t\r\u0313\u0301\u2028\x00\u00ad",
    "κ.",
    "ὅ,τι",
    "ἀλλ",
    "φερά",
    "Άρθρον",
]


@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=2), max_size=60).map("".join))
def test_no_character_is_lost_and_the_result_is_conllu(text):
    def visible(characters):
        return [c for c in characters if not c.isspace() and unicodedata.category(c) not in ("Cc", "Cf")]

    sentences = tokenise(text, "t")
    typed = "".join(original_of(word) or word.form for sentence in sentences for word in sentence.words)
    assert visible(typed) == visible(text)
    if sentences:
        written = format_conllu(sentences)
        assert parse_conllu(written, "t") == sentences
        assert written.splitlines() == written.split("\n")[:-1]


def test_the_lines_of_a_letterhead_are_sentences():
    head = ["ΒΟΥΛΗ ΤΩΝ ΕΛΛΗΝΩΝ", "Ἀριθ. Πρωτ. 1234/12.3.77", "Ἐν Ἀθήναις τῇ 14ῃ Μαρτίου 1977"]
    body = "Εἰς ἀπάντησιν τῆς ἐρωτήσεως τοῦ κ. Εὐ. Νικολάου γνωρίζομεν ὅτι τό ἔργον βαίνει εὖ."
    sentences = tokenise("\n".join([*head, "", body]), "t")
    assert [sentence.text for sentence in sentences] == [*head, body]
    assert sentences[-1].forms[-1] == "."
