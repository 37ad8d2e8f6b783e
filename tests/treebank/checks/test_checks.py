import unicodedata
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from kathdesk.treebank.checks import Mend, check_sentence, check_treebank, mend, mends_needed, official_errors
from kathdesk.treebank.conllu_format import read_conllu
from kathdesk.treebank.scheme import default_scheme
from tests.treebank.structure.sentences import short

ROAD = short("Ἡ/DET/2/det ὁδός/NOUN/3/nsubj κλείει~/VERB/0/root ./PUNCT/3/punct")


def changed(sentence, word, **fields):
    return sentence.with_tokens([sentence.word(word)._replace(**fields)])


def errors(sentence):
    return [problem for problem in check_sentence(sentence) if problem.is_error]


def test_the_sample_has_no_errors_and_needs_no_mends(sample):
    assert not any(problem.is_error for problems in check_treebank(sample) for problem in problems)
    assert [mend(sentence) for sentence in sample] == sample


@pytest.mark.parametrize(
    ("name", "words", "said"),
    [
        ("cycle", [1, 2], "depends on itself"),
        ("two-roots", [3, 4], "more than one root"),
        ("head-out-of-range", [4], "not in the sentence"),
        ("relation-without-head", [1], "no head"),
        ("text-mismatch", [4], "SpaceAfter=No"),
        ("unknown-labels", [1, 4], "of Universal Dependencies"),
    ],
)
def test_a_fault_is_told_on_its_word(inputs, name, words, said):
    found = official_errors(read_conllu(inputs / "mendable" / f"{name}.conllu")[0])
    assert [problem.word for problem in found] == words
    assert all(said in problem.message for problem in found)


@pytest.mark.parametrize(
    ("faulty", "word"),
    [
        (changed(ROAD, 2, feats="NumType=Card|Number=Sing"), 2),
        (changed(ROAD, 3, misc="_"), 3),
        (changed(ROAD, 1, misc="SpaceAfter=No"), 1),
        (changed(ROAD, 1, misc="SpaceAfter=Yes"), 1),
        (changed(ROAD, 2, form="ὁδοί"), 2),
        (changed(ROAD, 2, upos="noun"), 2),
        (changed(ROAD, 3, deprel="conj"), 3),
        (changed(ROAD, 4, deprel="dep"), 4),
        (changed(ROAD, 4, upos="X"), 4),
        (ROAD.with_comment("text", None), 0),
        (short("ὡς/ADV/2/fixed ἄνω/ADV/0/root"), 1),
        (short("ἡ/DET/2/det ὁδός/NOUN/5/nsubj ,/PUNCT/1/punct νῦν/ADV/5/advmod κλείει/VERB/0/root"), 3),
    ],
)
def test_one_fix_leaves_no_error(faulty, word):
    problem = errors(faulty)[-1]
    assert problem.word == word
    assert errors(problem.fix) == []


def test_a_fault_with_several_mends_offers_none():
    (problem,) = errors(changed(ROAD, 1, upos="NOUN"))
    assert (problem.word, problem.fix) == (1, None)


def test_nfc_keeps_the_text_in_step_when_it_rewrites_the_stops():
    typed = short("τ\u1f77~/PRON/0/root \u0387/PUNCT/1/punct πῶς~/ADV/1/advmod \u037e/PUNCT/1/punct")
    assert mends_needed(typed) == [Mend.UNICODE]
    assert len(errors(typed)) == 1
    assert mend(typed).text == "τ\u03af\u00b7 πῶς;"
    assert official_errors(mend(typed)) == []


def test_words_and_text_in_different_unicode_forms_are_mended_without_losing_spaces():
    mixed = changed(ROAD, 1, misc="SpaceAfter=No").with_comment(
        "text", unicodedata.normalize("NFD", ROAD.text)
    )
    assert mend(mixed) == ROAD


def test_a_mend_leaves_a_text_that_says_something_else():
    assert mends_needed(changed(ROAD, 2, form="ὁδοί")) == []


def test_greek_warnings():
    clash = short("τόν/DET/2/det/Case=Acc|Gender=Masc|PronType=Art ὁδόν/NOUN/0/root/Case=Acc,Nom|Gender=Fem")
    (problem,) = check_sentence(clash)
    assert (problem.word, problem.is_error) == (1, False)
    assert "gender (Masc against Fem)" in problem.message and "case" not in problem.message

    (problem,) = check_sentence(short("Kράτoς/NOUN/0/root"))
    assert problem.fix.text == "Κράτος"
    assert check_sentence(short("NATO-Ἑλλάς/PROPN/0/root")) == []

    subjects = short("ὁδός/NOUN/3/nsubj πόλις/NOUN/3/nsubj κλείει/VERB/0/root")
    assert ["subject" in problem.message for problem in check_sentence(subjects)] == [True]
    # The validator gives up on a broken tree.
    assert "already has the subject" in check_sentence(changed(subjects, 3, head="_"))[-1].message


def test_labels_outside_the_projects_scheme_are_warnings():
    scheme = replace(default_scheme(), upos=("DET", "VERB", "PUNCT"))
    assert [(p.word, p.is_error) for p in check_sentence(ROAD, scheme)] == [(2, False)]


def test_what_the_validator_cannot_read_is_an_error_not_a_crash():
    assert errors(replace(ROAD, comments=(*ROAD.comments, "# json_x = {"))) != []


def test_missing_relations_beside_a_nonsensical_one_are_errors_not_a_crash():
    assert errors(short("α/NOUN/2/_ β/VERB/0/root γ/NOUN/2/-1")) != []


def test_threads_do_not_mix_their_findings(sample):
    faulty = [changed(sentence, len(sentence.words) - 1, feats="Number=Sing|Case=Nom") for sentence in sample]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(check_sentence, faulty * 3)) == list(map(check_sentence, faulty)) * 3


def test_only_a_word_with_some_features_is_asked_for_its_prontype():
    begun = changed(ROAD, 2, feats="Case=Nom")
    assert check_sentence(begun) == []
    (problem,) = check_sentence(changed(begun, 1, feats="Case=Nom"))
    assert (problem.word, problem.message) == (1, "A DET should have the feature PronType.")
