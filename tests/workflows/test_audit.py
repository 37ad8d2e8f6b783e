import json
from dataclasses import replace

import pytest

from kathdesk.cli.main import main
from kathdesk.errors import UserError
from kathdesk.parser import training
from kathdesk.project import blind
from kathdesk.project.records import Status
from kathdesk.project.store import setting_change
from kathdesk.treebank.conllu_format import format_conllu
from kathdesk.treebank.edits import set_relation
from kathdesk.treebank.source import Split
from kathdesk.treebank.tree import is_tree
from kathdesk.workflows.audit.findings import Finding, corrected
from kathdesk.workflows.audit.folds import AuditJob, plan_folds, run_audit
from kathdesk.workflows.audit.opinions import Labels
from kathdesk.workflows.audit.sources import job_for_project
from tests.benchmarks.audit import found_early, plant
from tests.project.team import project_of, save


def test_planted_errors_come_first_and_every_correction_leaves_a_tree(sample):
    sentences, planted = plant(sample, 0)
    suspects = run_audit(AuditJob(sentences)).suspects
    assert len(suspects) == sum(len(sentence.words) for sentence in sentences)
    assert len(found_early(suspects, planted)) > 0.8 * len(planted)
    for suspect in (suspect for suspect in suspects if suspect.correction):
        heads = list(sentences[suspect.sentence].heads)
        heads[suspect.word - 1] = suspect.correction.head
        assert is_tree(heads)


def test_the_command_names_a_phrase_that_is_analysed_otherwise(capsys, tmp_path, sample):
    copies = [sample[0].with_comment("sent_id", name) for name in "abc"]
    copies[1] = set_relation(copies[1], 2, "advmod")
    (tmp_path / "three.conllu").write_text(format_conllu(copies), encoding="utf-8")
    assert main(["audit", str(tmp_path / "three.conllu"), "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)
    assert [row["score"] for row in rows] == sorted((row["score"] for row in rows), reverse=True)
    worst = rows[0]
    assert (worst["sent_id"], worst["id"], worst["suggestion"]["deprel"]) == ("b", 2, "case")
    assert {"parser", "validator", "inconsistent"} <= set(worst["reasons"])
    assert main(["audit", str(tmp_path / "three.conllu"), "--top", "1"]) == 0
    assert "has case elsewhere (2×, as in a)" in capsys.readouterr().out


@pytest.mark.parametrize(
    "name", ["cycle", "head-out-of-range", "two-roots", "relation-without-head", "unknown-labels"]
)
def test_broken_trees_are_ranked_first_and_not_refused(capsys, inputs, name):
    assert main(["audit", str(inputs / "mendable" / f"{name}.conllu"), "--json"]) == 0
    assert "validator" in json.loads(capsys.readouterr().out)[0]["reasons"]


def test_a_fold_never_learns_what_it_judges_nor_a_copy_of_a_test_sentence(tmp_path, sample):
    with project_of(tmp_path / "p.kathdesk", sample[:3], Split.TEST) as project:
        _, held_out = job_for_project(project)
    assert not held_out.trainable
    sentences = [*sample, sample[10]]
    folds = plan_folds(AuditJob(sentences, frozenset(range(2, 41)), held_out.test_prints, folds=3))
    assert sorted(index for _, judged in folds for index in judged) == list(range(41))
    for learnt, judged in folds:
        assert min(learnt) > 2 and not {sentences[i] for i in learnt} & {sentences[i] for i in judged}


def test_folds_train_one_model_each_or_say_that_there_is_too_little(monkeypatch, sample):
    taught, fine_tune = [], training.fine_tune

    def watched(sentences, *rest, device, epochs):
        taught.append(sentences)
        return fine_tune(sentences[:2], *rest, device=device, epochs=1)

    monkeypatch.setattr(training, "fine_tune", watched)
    job = AuditJob(sample[:24], frozenset(range(22)), folds=2)
    assert len(run_audit(job).suspects) == sum(len(sentence.words) for sentence in sample[:24])
    assert len(taught) == 2 and {*taught[0], *taught[1]} == set(sample[:22])
    assert run_audit(replace(job, sentences=sample[:4], trainable=frozenset({0}))).too_few_to_train
    with pytest.raises(UserError, match="at least 2"):
        run_audit(replace(job, folds=1))


def test_a_persons_audit_shows_nothing_that_blind_work_hides(tmp_path, sample):
    with project_of(tmp_path / "p.kathdesk", sample[:3]) as project:
        keys = project.sentence_keys()
        save(project, keys[0], "first", deprel="appos")
        save(project, keys[1], "first", Status.EXCLUDED, reason="not Greek")
        assert job_for_project(project, "first")[1].sentences[0].word(4).deprel == "appos"
        assert job_for_project(project, "second")[1].sentences == [sample[0], sample[2]]
        project.append([setting_change(blind.UNAIDED_SHARE, 1)])
        assert job_for_project(project, "second")[0] == []


def test_a_correction_is_refused_once_it_no_longer_fits(sample):
    sentence = sample[0]
    labels = Labels("NOUN", 1, "nmod")
    finding = Finding("", "", 4, sentence.forms[3], labels, "", labels._replace(deprel="obl"), *[""] * 7)
    assert corrected(sentence, finding).word(4).deprel == "obl"
    with pytest.raises(UserError, match="changed since"):
        corrected(set_relation(sentence, 4, "appos"), finding)
    with pytest.raises(UserError, match="cycle"):
        corrected(sentence, finding._replace(correction=labels._replace(head=5)))


def test_a_second_audit_judges_the_persons_own_corrections(tmp_path, sample):
    with project_of(tmp_path / "p.kathdesk", sample[:2]) as project:
        begun, confirmed = project.sentence_keys()
        save(project, begun, "second", Status.IN_PROGRESS, deprel="appos")
        save(project, confirmed, "first", deprel="conj")
        save(project, confirmed, "second", deprel="appos")
        judged = job_for_project(project, "second")[1].sentences
        assert [sentence.word(4).deprel for sentence in judged] == ["appos", "appos"]
