import pytest

from kathdesk.errors import UserError
from kathdesk.project import blind
from kathdesk.project.adjudication import Standing, verdict_on, verdicts
from kathdesk.project.assignments import assign, assignments, keys_assigned_to
from kathdesk.project.progress import team_progress
from kathdesk.project.records import Status
from kathdesk.project.rulings import keys_to_rule, open_case
from kathdesk.project.rulings.patterns import Pattern, find_patterns, is_current, plan_batch
from kathdesk.project.rulings.precedents import precedents_for
from kathdesk.project.store import setting_change
from kathdesk.project.undo import redo, undo
from kathdesk.project.work import open_work, revision_change
from kathdesk.treebank.comparison import take_whole
from kathdesk.treebank.draft import Draft
from kathdesk.treebank.edits import set_relation
from kathdesk.treebank.source import Split
from tests.project.team import project_of, save


@pytest.fixture
def project(tmp_path, sample):
    with project_of(tmp_path / "team.kathdesk", sample[:8], Split.TRAIN) as made:
        yield made


@pytest.fixture
def key(project):
    return project.sentence_keys()[0]


def standing(project, key):
    verdict = verdict_on(project, key)
    assert verdict == verdicts(project)[key]
    assert (verdict.draft is not None) == (verdict.standing == Standing.ADJUDICATED)
    return verdict.standing


def dispute(project, key):
    save(project, key, "first", deprel="nmod")
    save(project, key, "second", deprel="obl")


def rule(project, key, side, status=Status.CONFIRMED, reason=""):
    case = open_case(project, key)
    project.commit([case.change(take_whole(case.draft, case.sides, side), status, reason)], "lead", "rule")


def test_agreement_adjudicates_a_dispute_waits_and_a_flag_blocks(project, key):
    assert standing(project, key) == Standing.OPEN
    save(project, key, "first", deprel="obl")
    assert standing(project, key) == Standing.ADJUDICATED
    save(project, key, "second")
    assert (standing(project, key), keys_to_rule(project)) == (Standing.DISPUTED, [key])
    save(project, key, "second", deprel="obl")
    assert verdict_on(project, key).checked_by == ("first", "second")
    save(project, key, "third", Status.FLAGGED)
    assert standing(project, key) == Standing.FLAGGED
    save(project, key, "third", Status.EXCLUDED, reason="noise")
    assert standing(project, key) == Standing.DISPUTED


def test_a_ruling_records_who_and_why_and_a_later_change_reopens_it(project, key):
    dispute(project, key)
    rule(project, key, "second", reason="adverbial")
    verdict = verdict_on(project, key)
    assert (verdict.draft.sentence.word(4).deprel, verdict.ruled_by, verdict.reason) == (
        "obl",
        "lead",
        "adverbial",
    )
    undo(project, "lead")
    assert standing(project, key) == Standing.DISPUTED
    redo(project, "lead")
    save(project, key, "first", word=1, upos="PROPN")
    assert standing(project, key) == Standing.REOPENED
    assert [1] in [dispute.words for dispute in open_case(project, key).open_disputes]
    undo(project, "first")
    assert standing(project, key) == Standing.ADJUDICATED


def test_confirming_again_does_not_overturn_a_ruling(project, key):
    save(project, key, "first", deprel="obl")
    case = open_case(project, key, ["source"])
    project.commit([case.change(case.sides["source"], Status.CONFIRMED)], "lead", "rule")
    save(project, key, "first", lemma="ὁδός")
    assert standing(project, key) == Standing.REOPENED


def test_work_that_arrives_while_the_lead_is_ruling_is_not_overruled_unseen(project, key):
    dispute(project, key)
    case = open_case(project, key)
    save(project, key, "third", deprel="appos")
    project.commit([case.change(case.draft, Status.CONFIRMED)], "lead", "rule")
    assert standing(project, key) == Standing.REOPENED


def test_a_ruling_settles_a_flag_or_excludes_and_an_unfinished_one_waits(project, key):
    save(project, key, "first", Status.FLAGGED, reason="unclear")
    assert open_case(project, key).remarks == (("first", Status.FLAGGED, "unclear"),)
    for status, expected in (
        (Status.IN_PROGRESS, Standing.DISPUTED),
        (Status.CONFIRMED, Standing.ADJUDICATED),
        (Status.EXCLUDED, Standing.EXCLUDED),
    ):
        rule(project, key, "first", status)
        assert standing(project, key) == expected


def test_lemmas_are_combined_until_two_people_differ_and_guesses_are_dropped(project, key):
    save(project, key, "first", word=1, lemma="ἐρώτησις")
    save(project, key, "second", feats="Case=Gen")
    agreed = verdict_on(project, key).draft
    assert (agreed.sentence.word(1).lemma, agreed.sentence.word(4).feats) == ("ἐρώτησις", "Case=Gen")
    assert agreed.decided == {(1, "lemma"), (4, "feats")}
    sentence = open_work(project, key, "third").sentence
    guess = Draft(
        sentence.with_tokens([sentence.word(2)._replace(lemma="x")]), guessed=frozenset({(2, "lemma")})
    )
    project.commit([revision_change(key, "third", guess, Status.CONFIRMED)], "third", "confirm")
    assert verdict_on(project, key).draft.sentence.word(2).lemma == "_"
    save(project, key, "first", feats="Case=Dat")
    assert standing(project, key) == Standing.DISPUTED
    rule(project, key, "second")
    assert verdict_on(project, key).draft.sentence == agreed.sentence


def test_assignments_are_balanced_and_a_share_needs_two_people(project):
    with pytest.raises(UserError, match="two people"):
        assign(project, ["d0"], ["first"], 0.5, "lead")
    assign(project, ["d0", "d1", "d2", "d3"], ["first", "second"], 0.5, "lead")
    first, second = keys_assigned_to(project, "first"), keys_assigned_to(project, "second")
    assert (len(first | second), len(first & second)) == (8, 4)
    assert abs(len(first) - len(second)) <= 2
    twice, once = min(first & second), min(first - second)
    for key in (twice, once):
        save(project, key, "first")
    assert (standing(project, twice), standing(project, once)) == (Standing.HALF_DONE, Standing.ADJUDICATED)
    save(project, twice, "second")
    assert standing(project, twice) == Standing.ADJUDICATED
    assign(project, ["d0"], [], 0, "lead")
    assert set(assignments(project)) == {"d1", "d2", "d3"}


def test_a_ruling_is_a_precedent_for_the_same_question(project):
    ruled, asked, unlike = project.sentence_keys()[:3]
    dispute(project, ruled)
    dispute(project, asked)
    save(project, unlike, "first", deprel="nmod")
    save(project, unlike, "second", deprel="obj")
    rule(project, ruled, "second", reason="adverbial")
    found = []
    for key in (asked, unlike):
        case = open_case(project, key)
        found.append(precedents_for(project, key, case.draft.sentence, case.disputes[0]))
    assert [[(p.form, p.chosen, p.author, p.reason) for p in each] for each in found] == [
        [("ὁδοῦ", "obl", "lead", "adverbial")],
        [],
    ]


def test_a_batch_ruling_finishes_only_what_has_no_other_dispute_and_is_one_undo(project):
    keys = project.sentence_keys()[:3]
    for key in keys:
        dispute(project, key)
    save(project, keys[2], "second", word=1, upos="SYM")
    assert not find_patterns(project, "lead", "first", "second")
    project.append([setting_change(blind.LEADS, ["lead"])])
    instances = find_patterns(project, "lead", "first", "second")[Pattern("deprel", "nmod", "obl")]
    batch = plan_batch(instances, "second")
    assert (batch.disputes, batch.finished, is_current(project, instances)) == (3, 2, True)
    project.commit(batch.changes, "lead", "batch")
    assert (keys_to_rule(project), is_current(project, instances)) == (keys[2:], False)
    assert verdict_on(project, keys[0]).draft.sentence.word(4).deprel == "obl"
    undo(project, "lead")
    assert keys_to_rule(project) == keys


def test_others_are_hidden_until_one_has_confirmed_or_leads(project, key):
    save(project, key, "second", Status.IN_PROGRESS, deprel="obl")
    save(project, key, "first")
    project.append([setting_change(blind.LEADS, ["lead"])])
    assert [blind.may_see_people(project, key, name) for name in ("first", "second", "lead")] == [
        True,
        False,
        True,
    ]
    project.append([setting_change(blind.BLIND, False)])
    assert blind.may_see_people(project, key, "second")


def test_the_unaided_share_is_seeded_and_the_test_split_can_be_unaided(tmp_path, sample):
    with project_of(tmp_path / "blind.kathdesk", sample, Split.TEST) as project:
        chosen = []
        for setting in (
            (blind.UNAIDED_SHARE, 0),
            (blind.UNAIDED_SHARE, 0.25),
            (blind.UNAIDED_SHARE, 0.5),
            (blind.UNAIDED_TEST, True),
        ):
            project.append([setting_change(*setting)])
            chosen.append({key for key in project.sentence_keys() if blind.is_unaided(project, key)})
    assert set() == chosen[0] < chosen[1] < chosen[2] < chosen[3]
    assert len(chosen[3]) == len(sample)


def test_progress_counts_people_documents_and_agreement(project, key):
    dispute(project, key)
    save(project, key, "third", deprel="obl")
    save(project, project.sentence_keys()[2], "first")
    found = team_progress(project)
    assert found.people["first"].by_day.total() == found.people["first"].statuses[Status.CONFIRMED] == 2
    assert found.documents["d0"] == {Standing.DISPUTED: 1, Standing.OPEN: 1}
    assert (found.pairs["first", "second"].las, found.pairs["second", "third"].las) == (7 / 8, 1)
    assert found.alphas["upos_alpha"] == 1 > found.alphas["deprel_alpha"]


def test_a_lead_who_confirms_the_imported_labels_does_not_undo_the_ruling(project):
    key = project.sentence_keys()[0]
    case = open_case(project, key)
    ruled = case.draft.edited(set_relation(case.draft.sentence, 4, "appos"))
    project.commit([case.change(ruled, Status.CONFIRMED)], "lead", "rule")
    save(project, key, "lead")
    assert verdict_on(project, key).standing == Standing.REOPENED
    assert open_case(project, key).changed_by == ("lead",)
    save(project, key, "lead", deprel="conj")
    assert verdict_on(project, key).draft.sentence.word(4).deprel == "conj"
