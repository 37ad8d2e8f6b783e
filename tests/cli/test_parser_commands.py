import json

import pytest

from kathdesk.cli.main import main
from kathdesk.parser.description import fingerprint, read_record
from kathdesk.treebank.conllu_format import format_conllu, read_conllu
from tests.tiny_models import FORMAT_1, questions


def run(*words):
    return main([str(word) for word in words])


def written(path, sentences):
    path.write_bytes(format_conllu(sentences).encode())
    return path


def test_parse_keeps_the_words_and_eval_scores_them(sample_path, sample, tmp_path, capsys):
    assert run("parse", sample_path, "-o", tmp_path / "out.conllu", "--model", FORMAT_1) == 0
    parsed = read_conllu(tmp_path / "out.conllu")
    assert [s.forms for s in parsed] == [s.forms for s in sample]
    assert run("eval", sample_path, tmp_path / "out.conllu", "--json") == 0
    heads = [
        a == b for s, t in zip(sample, parsed, strict=True) for a, b in zip(s.heads, t.heads, strict=True)
    ]
    assert json.loads(capsys.readouterr().out)["uas"] == pytest.approx(sum(heads) / len(heads))
    assert run("eval", sample_path, sample_path) == 0
    assert "CoNLL 2018 LAS  1.0000" in capsys.readouterr().out


def test_parse_cuts_up_plain_text_and_never_overwrites_it(inputs, capsys):
    text = inputs / "text" / "clean.txt"
    assert run("parse", text, "--model", FORMAT_1) == 0
    output = capsys.readouterr().out
    assert output.count("\t0\troot\t") == output.count("# text") > 1
    assert run("parse", text, "-o", text) == 1


def test_train_leaves_out_the_test_split_and_says_so(tmp_path, capsys):
    trees = questions(30)
    files = written(tmp_path / "train.conllu", trees), written(tmp_path / "test.conllu", trees[:5])
    assert run("train", *files, "-o", tmp_path / "run", "--from", FORMAT_1, "--epochs", 1) == 0
    assert "Leaving out the test split" in capsys.readouterr().err
    record = read_record(tmp_path / "run")
    assert len(record.seen) == 23
    assert not {fingerprint(sentence.forms) for sentence in trees[:5]} & set(record.seen)
    assert record.command == "kathdesk train train.conllu test.conllu -o run --from format-1 --epochs 1"


@pytest.mark.parametrize(
    ("file", "message"),
    [("mendable/cycle.conllu", "cycle.conllu, sentence q-1"), ("clean.conllu", "at least 10")],
)
def test_train_refuses_what_it_cannot_learn(inputs, tmp_path, capsys, file, message):
    assert run("train", inputs / file, "-o", tmp_path / "run") == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "run").exists()
