import json

from kathdesk.cli.main import main
from kathdesk.treebank.conllu_format import format_conllu, parse_conllu, read_conllu


def run(capsys, *words):
    status = main(list(map(str, words)))
    return status, *capsys.readouterr()


def test_agree_matches_sentences_in_any_order_with_or_without_ids(capsys, tmp_path, sample_path):
    second_path = sample_path.with_name("sample-second.conllu")
    expected = json.loads(run(capsys, "agree", sample_path, second_path, "--json")[1])
    assert expected["sentences"] == 40 and 0.9 < expected["las"] < 1
    shuffled = tmp_path / "shuffled.conllu"
    nameless = [sentence.with_comment("sent_id", None) for sentence in reversed(read_conllu(second_path))]
    shuffled.write_text(format_conllu(nameless), encoding="utf-8")
    assert json.loads(run(capsys, "agree", sample_path, shuffled, "--json")[1]) == expected
    _, out, _ = run(capsys, "agree", sample_path, shuffled, second_path, "--csv", tmp_path / "table.csv")
    assert "Krippendorff" in out
    assert (
        (tmp_path / "table.csv").read_text(encoding="utf-8-sig").startswith("sample.conllu,shuffled.conllu,")
    )


def test_agree_reports_unmatched_sentences_and_refuses_unrelated_files(capsys, tmp_path, sample, sample_path):
    start, end = tmp_path / "start.conllu", tmp_path / "end.conllu"
    start.write_text(format_conllu(sample[:5]), encoding="utf-8")
    end.write_text(format_conllu(sample[-3:-1]), encoding="utf-8")
    assert "Left out 35 found only in sample.conllu" in run(capsys, "agree", sample_path, start)[2]
    status, out, err = run(capsys, "agree", start, end)
    assert (status, out) == (1, "") and "no labelled sentence in common" in err


def test_merged_copies_export_what_both_people_agree_on(capsys, tmp_path, sample, sample_path):
    files = {"first": sample_path, "second": sample_path.with_name("sample-second.conllu")}
    for person, file in files.items():
        run(capsys, "import", tmp_path / f"{person}.kathdesk", file, "--layer", person, "--confirmed")
    project, other = tmp_path / "first.kathdesk", tmp_path / "second.kathdesk"
    assert "second 40" in run(capsys, "merge", project, other)[2]
    assert "Nothing new" in run(capsys, "merge", project, other)[2]
    agreed = [a for a, b in zip(sample, read_conllu(files["second"]), strict=True) if a.tokens == b.tokens]
    assert parse_conllu(run(capsys, "export", project)[1], "export") == agreed
    status, _, err = run(capsys, "merge", project, sample_path)
    assert status == 1 and "sample.conllu: this is not a kathdesk project" in err
