import pytest

from kathdesk.project import search_shortcut
from kathdesk.project.blind import BLIND, UNAIDED_SHARE
from kathdesk.project.precedents import guess_morphology, precedents_of
from kathdesk.project.records import Status
from kathdesk.project.rulings import open_case
from kathdesk.project.search_index import SearchIndex, Trust, View
from kathdesk.project.searching import preview_rewrite, rewrite_changes, search
from kathdesk.project.store import setting_change
from kathdesk.project.undo import undo
from kathdesk.project.work import open_work, store_analyses
from kathdesk.treebank.analysis import Analysis, Confidence
from kathdesk.treebank.search.query import parse_query
from kathdesk.treebank.search.rewriting import Rewrite
from tests.project.team import project_of, save
from tests.project.test_reshaping import split
from tests.treebank.structure.sentences import short

GOES = [short("πάει/VERB/0/root εἰς/ADP/3/case πόλιν/NOUN/1/obl/Case=Acc", f"s{n}") for n in range(4)]
RAW = short("πάει εις πολιν", "raw")


@pytest.fixture
def project(tmp_path):
    with project_of(tmp_path / "p.kathdesk", [*GOES, RAW]) as project:
        yield project


def parse_raw(project):
    analysis = Analysis(
        ("VERB", "ADP", "NOUN"), (0, 3, 1), ("root", "case", "iobj"), (Confidence(1, 1, 1),) * 3
    )
    store_analyses(project, "model", [(project.sentence_keys()[-1], RAW, analysis)])


def relations(project, index):
    return [hit.deprel for hit in search(project, index, parse_query("πολιν"))]


def usages(project, person="first", **options):
    index = SearchIndex(person, View.SETTLED)
    found = precedents_of(project, index, project.sentence_keys()[0], GOES[0], 3, **options)
    assert [u.by_trust for u in found.same_construction] == [u.by_trust for u in found.same_word]
    return {usage.deprel: dict(usage.by_trust) for usage in found.same_word}


def test_the_index_follows_edits_the_parser_undo_and_splits(project):
    index, keys = SearchIndex("first", View.MINE), project.sentence_keys()
    assert relations(project, index) == ["obl", "obl", "obl", "obl", "_"]
    save(project, keys[1], "first", word=3, deprel="obj")
    save(project, keys[2], "second", word=3, deprel="nmod")
    parse_raw(project)
    assert relations(project, index) == ["obl", "obj", "obl", "obl", "iobj"]
    undo(project, "first")
    split(project, keys[0], 1)
    assert relations(project, index) == ["root", "obl", "obl", "obl", "iobj"]
    project.commit([setting_change(UNAIDED_SHARE, 1)], "lead", "blind")
    assert relations(project, index) == ["_"] * 5


def test_the_shortcut_to_first_hits_loses_none_and_repeats_none(project, monkeypatch):
    monkeypatch.setattr(search_shortcut, "LARGE_PROJECT", 0)
    keys, index = project.sentence_keys(), SearchIndex("first", View.MINE)
    save(project, keys[0], "first", word=3, form="ὁδόν")
    save(project, keys[1], "first", word=1, form="πόλιν")
    split(project, keys[2], 1)
    hits = search(project, index, parse_query("ΠΟΛ*"))
    first = next(hits)
    assert not index.is_read
    assert sorted([first, *hits]) == sorted(search(project, index, parse_query("ΠΟΛ*")))
    assert [hit.key for hit in search(project, SearchIndex("first", View.MINE), parse_query("οδον"))] == keys[
        :1
    ]


def test_a_bulk_change_is_previewed_skips_what_changed_meanwhile_and_is_one_undo(project):
    keys, pattern = project.sentence_keys(), parse_query("N [upos=NOUN, Case=Acc]; N -[case]-> P")
    save(project, keys[0], "first", word=1)
    hits = list(search(project, SearchIndex("first", View.MINE), pattern))
    rewrite = Rewrite("N", "feats", "Number=Sing|Case=")
    proposals = preview_rewrite(project, "first", pattern, hits, rewrite)
    assert [proposal.differences for proposal in proposals] == [
        (("πόλιν", "feats", "Case=Acc", "Number=Sing"),)
    ] * 4
    save(project, keys[3], "first", word=3, feats="Case=Dat")
    project.commit(rewrite_changes(project, "first", pattern, hits, rewrite), "first", "bulk")
    works = [open_work(project, key, "first") for key in keys[:4]]
    assert [work.sentence.word(3).feats for work in works] == [*["Number=Sing"] * 3, "Case=Dat"]
    assert [work.status for work in works[:2]] == [Status.CONFIRMED, Status.IN_PROGRESS]
    undo(project, "first")
    assert [open_work(project, key, "first").sentence for key in keys[:3]] == GOES[:3]


def test_precedents_count_imports_confirmations_and_rulings_but_no_guess_and_nothing_hidden(project):
    keys = project.sentence_keys()
    parse_raw(project)
    save(project, keys[1], "first", word=3, deprel="obj")
    save(project, keys[2], "second", word=3, deprel="nmod")
    case = open_case(project, keys[3])
    project.commit([case.change(case.draft, Status.CONFIRMED)], "lead", "rule")
    assert usages(project) == {"obl": {Trust.IMPORTED: 2}, "obj": {Trust.CONFIRMED: 1}}
    assert usages(project, people_only=True) == {"obj": {Trust.CONFIRMED: 1}}
    project.commit([setting_change(BLIND, False)], "lead", "open")
    assert usages(project) == {
        "obl": {Trust.RULED: 1},
        "obj": {Trust.CONFIRMED: 1},
        "nmod": {Trust.CONFIRMED: 1},
    }


def test_lemma_and_features_are_guessed_from_the_same_form_and_tag(project):
    keys = project.sentence_keys()
    for key in keys[:3]:
        save(project, key, "first", word=3, lemma="πόλις")
    parse_raw(project)
    index, sentence = SearchIndex("first", View.SETTLED), open_work(project, keys[-1], "first").sentence
    assert guess_morphology(project, index, keys[-1], sentence) == {3: ("πόλις", "Case=Acc", 3)}
    as_verb = sentence.with_tokens([sentence.word(3)._replace(upos="VERB")])
    assert guess_morphology(project, index, keys[-1], as_verb) == {}
