import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch

from kathdesk.errors import UserError
from kathdesk.parser.loading import load_parser
from kathdesk.treebank.tree import is_tree
from tests.tiny_models import FORMAT_1

FORMS = ["Τό", "Ὑπουργεῖον", "δέν", "ἐνέκρινε", "τήν", "δαπάνην", "τοῦ", "ἔργου", "."]


@pytest.fixture
def own(tmp_path):
    return shutil.copytree(FORMAT_1, tmp_path / "model")


@pytest.fixture
def published(tmp_path, kathnlp_checkpoint):
    return shutil.copytree(kathnlp_checkpoint, tmp_path / "model")


def change_heads(folder, change):
    torch.save(change(torch.load(folder / "parser_heads.pt")), folder / "parser_heads.pt")


def test_a_model_of_the_first_format_still_gives_its_answers():
    [analysis] = load_parser(str(FORMAT_1)).parse([FORMS])
    assert analysis.heads == (2, 4, 4, 0, 6, 4, 8, 6, 4)
    assert " ".join(analysis.relations) == "det nsubj advmod root det obj det nmod punct"
    assert [word.upos for word in analysis.confidence[:4]] == pytest.approx(
        [0.997, 0.957, 0.970, 0.523], abs=0.002
    )


@pytest.mark.parametrize(
    ("file", "damage", "message"),
    [
        ("weights.safetensors", lambda data: data[:-100], "damaged"),
        ("weights.safetensors", lambda data: data[:-100] + b"\xff" * 100, "not all numbers"),
        ("kathdesk.json", lambda data: data[:50], "cannot be read"),
        ("kathdesk.json", lambda data: data.replace(b'"format": 1', b'"format": 99'), "newer kathdesk"),
        (
            "kathdesk.json",
            lambda data: data.replace(b'"ADJ", ', b""),
            "tagger.bias is missing or does not fit",
        ),
    ],
)
def test_damage_is_named(own, file, damage, message):
    (own / file).write_bytes(damage((own / file).read_bytes()))
    with pytest.raises(UserError, match=message):
        load_parser(str(own))


def test_a_folder_without_a_model_is_named(tmp_path):
    with pytest.raises(UserError, match="is not a parser"):
        load_parser(str(tmp_path))
    with pytest.raises(UserError, match="no such model folder"):
        load_parser(str(tmp_path / "missing"))


def test_the_kathnlp_recipe_writes_the_published_layout(kathnlp_checkpoint, tiny_encoder):
    metadata = json.loads((kathnlp_checkpoint / "metadata.json").read_bytes())
    tags, relations = len(metadata["upos_labels"]), len(metadata["deprel_labels"])
    tensors = torch.load(kathnlp_checkpoint / "parser_heads.pt")
    assert {name: tuple(tensor.shape) for name, tensor in tensors.items() if "bias" not in name} == {
        "upos_classifier.weight": (tags, 32),
        "dep_arc.0.weight": (16, 32),
        "head_arc.0.weight": (16, 32),
        "root_arc": (16,),
        "root_rel": (32,),
        "rel_classifier.0.weight": (32, 64),
        "rel_classifier.3.weight": (relations, 32),
    }
    assert Path(metadata["train_config"]["encoder_name"]) == tiny_encoder.resolve()


def test_a_kathnlp_checkpoint_is_scored_on_the_first_subwords_of_the_raw_words(kathnlp_checkpoint):
    from transformers import AutoModel, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(kathnlp_checkpoint / "tokenizer")
    pieces = [tokenizer(form, add_special_tokens=False)["input_ids"] for form in FORMS]
    ids = [tokenizer.cls_token_id, *(piece for word in pieces for piece in word), tokenizer.sep_token_id]
    states = AutoModel.from_pretrained(kathnlp_checkpoint / "encoder")(torch.tensor([ids])).last_hidden_state
    words = states[0, np.cumsum([1, *map(len, pieces[:-1])])].detach()
    heads = torch.load(kathnlp_checkpoint / "parser_heads.pt")

    def layer(name, inputs):
        return inputs @ heads[f"{name}.weight"].T + heads[f"{name}.bias"]

    candidates = torch.cat([heads["root_arc"][None], layer("head_arc.0", words).relu()])
    arcs = (layer("dep_arc.0", words).relu() @ candidates.T).numpy()
    np.fill_diagonal(arcs[:, 1:], -np.inf)
    relation = layer("rel_classifier.3", layer("rel_classifier.0", torch.cat([words[0], words[1]])).relu())
    scores = load_parser(str(kathnlp_checkpoint), "cpu", exact=True).score(FORMS)
    relation[scores.relation_names.index("root")] = -torch.inf
    assert scores.arcs == pytest.approx(arcs, abs=1e-4)
    assert scores.tags == pytest.approx(layer("upos_classifier", words).softmax(1).numpy(), abs=1e-4)
    assert scores.relations[0, 2] == pytest.approx(relation.softmax(0).numpy(), abs=1e-4)


def test_fewer_bits_give_nearly_the_same_scores_and_long_sentences_are_whole(kathnlp_checkpoint):
    fast, exact = (load_parser(str(kathnlp_checkpoint), "cpu", exact=exact) for exact in (False, True))
    assert fast.score(FORMS * 9).tags == pytest.approx(exact.score(FORMS * 9).tags, abs=0.02)
    [analysis] = fast.parse([FORMS * 9])
    assert len(analysis.heads) == 81
    assert is_tree(analysis.heads)


def test_a_local_kathnlp_run_also_holds_the_encoder(published):
    change_heads(published, lambda heads: heads | {"encoder.pooler.dense.bias": torch.zeros(32)})
    assert is_tree(load_parser(str(published)).parse([FORMS])[0].heads)


def test_a_missing_head_is_refused(published):
    change_heads(published, lambda heads: {name: t for name, t in heads.items() if name != "root_rel"})
    with pytest.raises(UserError, match="root_rel is missing"):
        load_parser(str(published))


def test_a_checkpoint_cannot_run_code(published, tmp_path):
    class Intruder:
        def __reduce__(self):
            return open, (str(tmp_path / "written"), "w")

    change_heads(published, lambda heads: heads | {"extra": Intruder()})
    with pytest.raises(UserError, match="damaged"):
        load_parser(str(published))
    assert not (tmp_path / "written").exists()
