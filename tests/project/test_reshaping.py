import tempfile
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from kathdesk.errors import UserError
from kathdesk.project.adjudication import Standing, verdict_on
from kathdesk.project.exporting import export_layer
from kathdesk.project.importing import import_sources
from kathdesk.project.records import Status
from kathdesk.project.reshaping import carry_layers, join_with_next, split_at
from kathdesk.project.store import Project
from kathdesk.project.undo import redo, undo
from kathdesk.project.work import open_work, revision_change
from kathdesk.treebank.checks.official import validate
from kathdesk.treebank.conllu_format import format_conllu, parse_conllu, read_conllu
from kathdesk.treebank.source import Document, Source, Split
from kathdesk.treebank.structure import nodes, words
from kathdesk.treebank.structure.fields import set_form
from kathdesk.treebank.structure.renumbering import unchanged
from tests.project.team import project_of, save
from tests.treebank.structure.sentences import arcs, short

TWO = short(
    "Ἡ/DET/2/det ὁδός/NOUN/3/nsubj κλείει~/VERB/0/root ./PUNCT/3/punct Ὁ/DET/6/det δῆμος/NOUN/7/nsubj"
    " ζητεῖ~/VERB/3/parataxis ./PUNCT/3/punct"
)
# Rules about the choice of labels, which only a person can satisfy.
LINGUISTIC = ("leaf-", "punct-", "rel-upos", "upos-rel", "too-many", "obl-should", "right-to-left")


def split(project, key, after, person="first"):
    shown = open_work(project, key, person).sentence
    return split_at(project, key, shown, after, person, "split").details["children"]


def restructure(project, key, edit, person="first"):
    draft = open_work(project, key, person).draft
    change = revision_change(key, person, edit(draft.sentence).draft_from(draft), Status.IN_PROGRESS)
    project.commit([change], person, "edit")


@pytest.fixture
def project(tmp_path):
    with project_of(tmp_path / "p.kathdesk", [TWO, short("Ναί/INTJ/0/root", "t")]) as project:
        yield project


def test_a_split_carries_every_layer_and_is_one_undo(project):
    key = project.sentence_keys()[0]
    save(project, key, "second", word=6, lemma="δῆμος", deprel="obj")
    left, right = split(project, key, 4)
    assert project.sentence_keys()[:2] == [left, right]
    theirs = open_work(project, right, "second")
    assert arcs(theirs.sentence) == [
        ("Ὁ", 2, "det"),
        ("δῆμος", 3, "obj"),
        ("ζητεῖ", 0, "root"),
        (".", 3, "punct"),
    ]
    assert theirs.draft.decided == {(2, "lemma"), (2, "deprel")}
    assert (theirs.status, theirs.sentence.sent_id, theirs.sentence.text) == (
        "in progress",
        "s-b",
        "Ὁ δῆμος ζητεῖ.",
    )
    undo(project, "first")
    assert verdict_on(project, project.sentence_keys()[0]).standing == Standing.ADJUDICATED
    redo(project, "first")
    assert open_work(project, right, "second") == theirs


def test_a_layer_with_other_word_boundaries_is_split_at_the_same_letter(project):
    key = project.sentence_keys()[0]
    restructure(project, key, lambda sentence: words.merge_words(sentence, 4), "second")
    halves = [open_work(project, child, "second").sentence for child in split(project, key, 4)]
    assert [half.text for half in halves] == ["Ἡ ὁδός κλείει.", "Ὁ δῆμος ζητεῖ."]


def test_two_people_who_make_the_same_split_make_the_same_sentences(project, tmp_path):
    key = project.sentence_keys()[0]
    with project_of(tmp_path / "other.kathdesk", [TWO]) as other:
        restructure(other, key, lambda sentence: words.insert_word(sentence, 1, "νέα"), "second")
        children = split(other, key, 5, "second")
        assert split(project, key, 4) == children
        assert [project.revisions(c)["source"] for c in children] == [
            other.revisions(c)["source"] for c in children
        ]


def test_splitting_again_after_an_undo_carries_the_newer_work(project):
    key = project.sentence_keys()[0]
    save(project, key, "first", word=2, lemma="ὁδός")
    left, _ = split(project, key, 4)
    save(project, left, "first", word=2, lemma="undone")
    undo(project, "first"), undo(project, "first")
    save(project, key, "first", word=2, lemma="newer")
    split(project, key, 4)
    assert [tip.sentence.word(2).lemma for tip in project.tips(left) if tip.layer == "first"] == ["newer"]
    undo(project, "first"), undo(project, "first"), undo(project, "first")
    split(project, key, 4)
    assert list(project.revisions(left)) == ["source"]


def test_late_work_on_the_parent_reaches_the_children_once(project):
    key = project.sentence_keys()[0]
    reshape = split_at(project, key, TWO, 4, "first", "split")
    save(project, key, "second", word=2, lemma="ὁδός")
    carry_layers(project, reshape)
    count = len(list(project.all_records()))
    carry_layers(project, reshape)
    assert len(list(project.all_records())) == count
    assert open_work(project, reshape.details["children"][0], "second").sentence.word(2).lemma == "ὁδός"


def test_a_join_follows_the_page_across_files_and_test_beats_train(tmp_path):
    one, two, ten = (short(f"λέξις{n}/NOUN/0/root", f"1977-14-{n}") for n in (1, 2, 10))
    sources = [
        Source("train", (Document("d", (one, ten)),), Split.TRAIN),
        Source("test", (Document("d", (two,)),), Split.TEST),
    ]
    with Project(tmp_path / "p.kathdesk", create=True) as project:
        import_sources(project, sources)
        first, last, middle = project.sentence_keys()
        save(project, middle, "second", Status.FLAGGED, word=1, reason="cut short", lemma="λέξις")
        (child,) = join_with_next(project, first, "first", "join").details["children"]
        assert (project.entry(child).name, project.entry(child).split) == ("1977-14-1+2", Split.TEST)
        theirs = open_work(project, child, "second")
        assert arcs(theirs.sentence) == [("λέξις1", 0, "root"), ("λέξις2", 1, "parataxis")]
        assert (theirs.status, theirs.reason, theirs.draft.decided) == (
            "flagged",
            "cut short",
            {(2, "lemma")},
        )
        with pytest.raises(UserError, match="last sentence"):
            join_with_next(project, last, "first", "join")


EDITS = [
    lambda s, w, n: words.split_word(s, w, n),
    lambda s, w, n: words.merge_words(s, w),
    lambda s, w, n: words.insert_word(s, w - n % 2, ["νῦν", ",", "«", "ὡς ἄνω"][n % 4]),
    lambda s, w, n: words.delete_word(s, w),
    lambda s, w, n: nodes.make_multiword(s, w, w + n % 3),
    lambda s, w, n: nodes.expand_word(s, w, ["σ", "τόν", "γε"][: n + 1]),
    lambda s, w, n: nodes.dissolve_multiword(s, w),
    lambda s, w, n: nodes.add_empty_node(s, w),
    lambda s, w, n: nodes.remove_empty_node(s, next((t.id for t in s.tokens if t.is_empty_node), "")),
    lambda s, w, n: unchanged(set_form(s, str(w), "ἄλλο")),
]
STEP = st.tuples(st.integers(0, len(EDITS) + 2), st.integers(0, 5), st.integers(0, 40), st.integers(1, 4))


@settings(max_examples=30, phases=[Phase.generate])
@given(st.integers(0, 39), st.lists(STEP, min_size=4, max_size=14))
def test_random_edits_stay_valid_and_undo_to_the_original_bytes(sample_path, inputs, start, steps):
    sentences = [
        *read_conllu(inputs / "kept" / "multiword-and-empty.conllu"),
        read_conllu(sample_path)[start],
    ]
    with (
        tempfile.TemporaryDirectory() as folder,
        project_of(Path(folder) / "p.kathdesk", sentences) as project,
    ):
        save(project, project.sentence_keys()[1], "second", word=1, lemma="theirs")
        theirs = export_layer(project, "second").conllu
        for kind, place, word, amount in steps:
            key = project.sentence_keys()[place % len(project.sentence_keys())]
            word = word % len(open_work(project, key, "first").sentence.words) + 1
            try:
                if kind < len(EDITS):
                    restructure(project, key, lambda s: EDITS[kind](s, word, amount))  # noqa: B023
                elif kind == len(EDITS):
                    join_with_next(project, key, "first", "join")
                else:
                    split(project, key, word)
            except UserError:
                continue
            for layer in project.layers():
                if exported := export_layer(project, layer).conllu:
                    for sentence in parse_conllu(exported, layer):
                        faults = [f for f in validate([sentence])[0] if f.is_error]
                        assert [f for f in faults if not f.rule.startswith(LINGUISTIC)] == [], format_conllu(
                            [sentence]
                        )
            assert "\ttheirs\t" in export_layer(project, "second").conllu
        while undo(project, "first"):
            pass
        shown = [open_work(project, key, "first").sentence for key in project.sentence_keys()]
        assert format_conllu(shown) == export_layer(project, "source").conllu == format_conllu(sentences)
        assert export_layer(project, "second").conllu == theirs
