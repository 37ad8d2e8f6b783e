import json
import shutil
import sys
from pathlib import Path

import pytest

from kathdesk.errors import UserError
from kathdesk.parser.description import fingerprint
from kathdesk.project.importing import import_sources
from kathdesk.project.records import Status
from kathdesk.treebank.source import Document, Source, Split
from kathdesk.workflows.child_process import run_in_child
from kathdesk.workflows.retraining_comparison import Decision, compare, decide
from kathdesk.workflows.retraining_data import project_material
from kathdesk.workflows.retraining_models import copy_model, list_models, models_folder
from tests.project.team import project_of, save
from tests.tiny_models import FORMAT_1


def texts(sentences):
    return {sentence.text for sentence in sentences}


def with_record(folder, **fields):
    shutil.copytree(FORMAT_1, folder)
    (folder / "training.json").write_text(json.dumps(fields))
    return str(folder)


def test_only_adjudicated_sentences_are_learnt_unless_the_unchecked_are_asked_for(tmp_path, sample):
    with project_of(tmp_path / "p.kathdesk", sample[:20], Split.TRAIN) as project:
        keys = project.sentence_keys()
        import_sources(project, [Source("test", (Document("held", tuple(sample[20:24])),), Split.TEST)])
        save(project, keys[0], "first", upos="X")
        save(project, keys[1], "first", Status.EXCLUDED, reason="garbled")
        save(project, keys[2], "first", Status.FLAGGED)
        save(project, project.sentence_keys()[-1], "first")
        checked, everything = (project_material(project, unchecked) for unchecked in (False, True))
    [learnt] = checked.train + checked.dev
    assert learnt.word(4).upos == "X"
    assert texts(checked.held_out) == texts(sample[23:24])
    assert texts(checked.barred) == texts(sample[20:24])
    assert checked.tally() == (0, 0, 4, 17, 0)
    assert texts(everything.train + everything.dev) == texts([sample[0], *sample[3:20]])


def test_a_comparison_leaves_out_what_a_model_has_learnt(tmp_path, sample):
    rival = with_record(tmp_path / "rival", seen=[fingerprint(sentence.forms) for sentence in sample[:4]])
    comparison = compare([rival, None], sample[:20])
    assert (comparison.sentences, comparison.left_out) == (16, 4)
    weak, strong = sorted(comparison.results, key=lambda result: result.scores.las)
    assert comparison.winner == strong
    assert weak.scores.words == sum(len(sentence.words) for sentence in sample[4:20])
    assert (decide(weak, strong), decide(strong, weak)) == (Decision.ADOPT, Decision.KEEP)
    assert decide(weak, strong._replace(marked=True)) == Decision.ASK
    assert decide(strong._replace(marked=True), weak) == Decision.ASK


def test_a_model_that_may_have_learnt_everything_never_wins(tmp_path, sample):
    for name, record in (("a", {"unlisted_text": True}), ("b", {"seen": [fingerprint(sample[0].forms)]})):
        comparison = compare([with_record(tmp_path / name, **record)], sample[:1])
        assert comparison.results[0].marked
        assert comparison.winner is None


def test_runs_are_listed_and_copied_whole(tmp_path):
    run = with_record(models_folder() / "run", start="built-in")
    with_record(models_folder() / ".half-written")
    listed = list_models([str(tmp_path / "gone")])
    assert [model.name for model in listed] == ["built-in", "gmikros/kathnlp-xlmr", "run"]
    copy_model(run, tmp_path / "copy")
    assert {f.name: f.read_bytes() for f in (tmp_path / "copy").iterdir()} == {
        f.name: f.read_bytes() for f in Path(run).iterdir()
    }


def test_a_child_that_dies_is_reported():
    with pytest.raises(UserError, match="stopped unexpectedly"):
        run_in_child(sys.exit, lambda: None)


def test_a_tie_has_no_winner(sample):
    assert compare([None, None], sample[:3]).winner is None
