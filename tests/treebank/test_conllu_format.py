import pickle
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kathdesk.cli.main import main
from kathdesk.errors import UserError
from kathdesk.treebank.conllu_format import format_conllu, format_sentence, parse_conllu, restore_sentence
from kathdesk.treebank.sentence import Sentence

INPUTS = Path(__file__).parent.parent / "inputs"
CLEAN = (INPUTS / "clean.conllu").read_text(encoding="utf-8")
MULTIWORD = (INPUTS / "kept" / "multiword-and-empty.conllu").read_text(encoding="utf-8")


def each_in(folder):
    return pytest.mark.parametrize("path", sorted((INPUTS / folder).iterdir()), ids=lambda path: path.name)


def imported_twice_and_exported(path, tmp_path):
    project, output = str(tmp_path / "p.kathdesk"), tmp_path / "out.conllu"
    assert main(["import", project, str(path)]) == main(["import", project, str(path)]) == 0
    assert main(["export", project, "--layer", "source", "-o", str(output)]) == 0
    return output.read_bytes()


@each_in("same")
def test_same_files_export_as_the_clean_one(path, tmp_path):
    assert imported_twice_and_exported(path, tmp_path) == CLEAN.encode()


@each_in("kept")
def test_kept_files_export_as_their_own_bytes(path, tmp_path):
    assert imported_twice_and_exported(path, tmp_path) == path.read_bytes()


@each_in("mendable")
def test_mendable_files_import_whole_with_distinct_ids(path, tmp_path):
    sentences = parse_conllu(imported_twice_and_exported(path, tmp_path).decode(), "out")
    assert len({sentence.sent_id for sentence in sentences} - {""}) == len(sentences) == 2


@each_in("refused")
def test_refused_files_get_one_line_and_change_nothing(path, tmp_path, capsys):
    project = tmp_path / "p.kathdesk"
    main(["import", str(project), str(INPUTS / "text" / "clean.txt")])
    before = project.read_bytes()
    capsys.readouterr()
    assert main(["import", str(project), str(INPUTS / "clean.conllu"), str(path)]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert (f"{path.name}, line " if path.stat().st_size else path.name) in line
    assert project.read_bytes() == before


@pytest.mark.parametrize("seam", ["\n", "\n\ufeff", "\n\n\ufeff"])
def test_joined_files(seam):
    assert format_conllu(parse_conllu(CLEAN.rstrip("\n") + seam + CLEAN, "f")) == CLEAN * 2


@pytest.mark.parametrize("line_end", ["\r", "\r\n", "\r\r\n"])
def test_line_ends(line_end):
    assert format_conllu(parse_conllu(CLEAN.replace("\n", line_end), "f")) == CLEAN


def test_a_spreadsheets_quotation_marks_are_undone():
    [sentence] = parse_conllu('"# text = ""α"""\n1\t""""\t"α"\t_\t_\t_\t_\t_\t_\t"Note=""α"""\n', "f")
    word = sentence.word(1)
    assert (sentence.text, word.form, word.lemma, word.misc) == ('"α"', '"', '"α"', 'Note="α"')


@given(
    st.lists(st.tuples(st.integers(0, 500), st.integers(0, 12), st.text('\t\n\r#-."_ 0129²α')), max_size=3)
)
def test_a_damaged_file_is_refused_or_read_for_good(damages):
    text = MULTIWORD
    for place, length, inserted in damages:
        text = text[:place] + inserted + text[place + length :]
    try:
        sentences = parse_conllu(text, "f")
    except UserError as error:
        assert "\n" not in str(error)
        return
    for sentence in sentences:
        assert restore_sentence(format_sentence(sentence)) == sentence
        assert sentence.spelled_text
        assert len(sentence.heads) == len(sentence.words)


def test_a_sentence_as_read_behaves_as_any_other():
    read = parse_conllu(CLEAN, "f")[0]
    built = Sentence(read.comments, read.tokens)
    assert read == built and built == read and len({read, built}) == 1
    assert pickle.loads(pickle.dumps(parse_conllu(CLEAN, "f")[0])) == built
    changed = [read.word(1)._replace(upos="X")]
    assert format_sentence(read.with_tokens(changed)) == format_sentence(built.with_tokens(changed))


def test_an_invisible_character_in_a_word_number_is_spelled_out():
    with pytest.raises(UserError, match=r"line 5: “3\\u2028” is not a word number"):
        parse_conllu(CLEAN.replace("\n3\t", "\n3\u2028\t"), "f")
