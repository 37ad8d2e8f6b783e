import shutil

import pytest
import torch

from kathdesk.errors import UserError
from kathdesk.parser.description import fingerprint, read_record
from kathdesk.parser.fitting import evaluate
from kathdesk.parser.loading import load_parser
from kathdesk.parser.selection import held_apart
from kathdesk.parser.settings import SCRATCH, Settings, TrainingData, is_clearly_better
from kathdesk.parser.spelling import monotonic
from kathdesk.parser.training import train_model
from kathdesk.progress import Cancelled
from kathdesk.treebank.scores import Accuracy
from tests.tiny_models import FORMAT_1, questions, relabelled

TREES = questions(40)
DATA = TrainingData(TREES[:30], TREES[30:])


def train(folder, data=DATA, watch=lambda step: None, **settings):
    return train_model(data, Settings(**{"start": str(FORMAT_1), "epochs": 2} | settings), folder, watch)


def test_the_saved_model_has_the_last_scores_of_the_run_and_a_card(tmp_path):
    steps = []
    record = train(tmp_path / "run", watch=steps.append, epochs=3)
    scores = evaluate(load_parser(str(tmp_path / "run")).network, DATA.dev)
    assert scores._asdict() == record.dev_scores
    assert scores.las == pytest.approx(steps[-1].scores.las, abs=0.01)
    assert not any(is_clearly_better(step.scores, scores) for step in steps if step.scores)
    assert steps[-1].share_done == 1
    assert f"LAS {scores.las:.3f}" in (tmp_path / "run" / "README.md").read_text(encoding="utf-8")
    assert set(read_record(tmp_path / "run").seen) == {fingerprint(s.forms) for s in DATA.gold}


def test_an_earlier_checkpoint_must_lead_by_more_than_chance():
    def scored(las, words):
        return Accuracy(1, 1, 1, las, las, words)

    assert not is_clearly_better(scored(0.902, 786), scored(0.888, 786))
    assert is_clearly_better(scored(0.902, 4000), scored(0.888, 4000))
    assert not is_clearly_better(scored(1, 10), scored(1, 10))


def test_confidence_is_calibrated_only_where_the_dev_part_is_large_enough(tmp_path):
    train(tmp_path / "small", epochs=1)
    assert load_parser(str(tmp_path / "small")).temperatures == load_parser(str(FORMAT_1)).temperatures
    # The model is sure of these relations, and this dev part says that they are always wrong.
    contrary = relabelled(TREES[10:], det="dep", case="dep", nmod="dep", amod="dep")
    train(tmp_path / "large", TrainingData(TREES[:10], contrary), epochs=1)
    assert load_parser(str(tmp_path / "large")).temperatures.relations > 1.5


def test_a_seed_decides_the_run(tmp_path):
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        train(tmp_path / name, seed=seed, device="cpu")
    first, again, other = ((tmp_path / name / "weights.safetensors").read_bytes() for name in "abc")
    assert first == again != other


def test_the_built_in_model_learns_a_new_label(tmp_path):
    train(tmp_path / "run", TrainingData(relabelled(TREES[:12], case="case:new")), start=None, epochs=3)
    [analysis] = load_parser(str(tmp_path / "run")).parse([["Ἦλθεν", "εἰς", "τήν", "πόλιν", "."]])
    assert analysis.relations == ("root", "case:new", "det", "obl", "punct")


def test_a_student_learns_silver_labels_and_not_those_of_related_treebanks(tmp_path):
    silver, related = relabelled(TREES[4:8], det="det:silver"), relabelled(TREES[8:12], det="det:other")
    train(tmp_path / "run", TrainingData(TREES[:4], (), silver, related), start=SCRATCH, epochs=1)
    names = load_parser(str(tmp_path / "run")).network.relation_names
    assert "det:silver" in names
    assert "det:other" not in names


def test_a_kathnlp_encoder_starts_a_run_which_starts_another(tmp_path, kathnlp_checkpoint):
    copy = shutil.copytree(kathnlp_checkpoint, tmp_path / "published")
    (copy / "training.json").unlink()
    first = train(tmp_path / "first", start=str(copy), epochs=4)
    second = train(tmp_path / "second", start=str(tmp_path / "first"), epochs=1)
    assert min(first.dev_scores["upos"], second.dev_scores["upos"]) > 0.4
    assert second.unlisted_text
    assert not (tmp_path / "first" / "parser_heads.pt").exists()


def test_a_time_limit_hurries_the_schedule(tmp_path):
    steps = []
    train(tmp_path / "run", watch=steps.append, epochs=1000, minutes=1e-9)
    assert (steps[-1].epoch, steps[-1].share_done) == (1, 1)


def test_a_cancelled_run_leaves_nothing(tmp_path):
    def cancel(step):
        raise Cancelled

    with pytest.raises(Cancelled):
        train(tmp_path / "run", watch=cancel)
    assert not list(tmp_path.iterdir())


def test_what_would_waste_the_run_is_refused_before_it(tmp_path, monkeypatch):
    (tmp_path / "taken").mkdir()
    (tmp_path / "taken" / "work").touch()
    with pytest.raises(UserError, match="already exists"):
        train(tmp_path / "taken", watch=pytest.fail)
    with pytest.raises(UserError, match="kathnlp recipe starts from"):
        train(tmp_path / "run", watch=pytest.fail, recipe="kathnlp")
    full = shutil.disk_usage(tmp_path)._replace(free=10)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: full)
    with pytest.raises(UserError, match="MB free"):
        train(tmp_path / "run", watch=pytest.fail)


def test_a_batch_too_large_for_the_device_is_taken_in_parts(tmp_path, monkeypatch):
    from kathdesk.parser.network import Network

    encode, sizes = Network.encode, []

    def cramped(network, sentences, foreign=()):
        if len(sentences) > 3:
            raise torch.OutOfMemoryError("out of memory")
        sizes.append(len(sentences))
        return encode(network, sentences, foreign)

    monkeypatch.setattr(Network, "encode", cramped)
    # With this, the processor stands in for a GPU.
    for module in ("fitting", "prediction"):
        monkeypatch.setattr(f"kathdesk.parser.{module}.CPU", torch.device("cpu", 0))
    train(tmp_path / "run", TrainingData(DATA.gold), epochs=1, device="cpu")
    assert sum(sizes) == len(DATA.gold)
    assert all(
        load_parser(str(tmp_path / "run"), "cpu").parse([s.forms for s in DATA.dev])[n].heads
        for n in range(10)
    )


def test_no_spelling_of_a_held_out_sentence_is_learnt():
    respelt = [s.with_tokens(w._replace(form=monotonic(w.form).upper()) for w in s.words) for s in TREES[:5]]
    data = held_apart(TrainingData(TREES, silver=TREES, related=TREES), test=respelt)
    assert len(data.dev) == 4
    assert set(data.gold) == set(data.related) == set(TREES[5:]) - set(data.dev)
    assert not data.silver
    with pytest.raises(UserError, match="at least 10 sentences"):
        held_apart(TrainingData(TREES[:12]), test=respelt)
