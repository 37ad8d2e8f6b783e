import zipfile
from pathlib import Path

import docx
import openpyxl
import pytest
from docx.oxml import parse_xml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kathdesk import files
from kathdesk.errors import UserError
from kathdesk.progress import Cancelled
from kathdesk.treebank.importers import limits, read_source, source_from_text
from kathdesk.treebank.importers.preview import Request, make_preview
from kathdesk.treebank.jsonl_format import format_jsonl
from tests.upstream_layout import write_upstream_treebank

TEXTS = Path(__file__).parents[2] / "inputs" / "text"
EXPECTED = (TEXTS / "expected.tokens").read_text(encoding="utf-8").splitlines()
FIRST, SECOND = "Ερωτάται ο κ. Υπουργός, εάν ισχύει;", "Διατί δεν εξετελέσθη, ως έδει, το έργον;"


def texts(source):
    return [sentence.text for sentence in source.sentences]


def saved(folder, name, content):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / name


@pytest.mark.parametrize("column", [None, "Answer Files"])
@pytest.mark.parametrize("path", sorted(TEXTS.iterdir()), ids=lambda path: path.name)
def test_each_text_gives_the_expected_words(path, column):
    assert [" ".join(s.forms) for s in read_source(path, column=column).sentences] == EXPECTED


@pytest.mark.parametrize("text", ["Κατ’ έτος", "Το Άρθρον ορίζει ρητώς ότι ο Άγγελος ψηφίζει κατ’ έτος."])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1253", "iso8859_7"])
def test_encodings(text, encoding, tmp_path):
    source = read_source(saved(tmp_path, "Ἐρώτησις 1.TXT", text.encode(encoding)))
    assert texts(source) == [text]
    assert source.sentences[0].sent_id == "Ἐρώτησις_1-1"


def test_an_encoding_can_be_named(tmp_path):
    assert texts(read_source(saved(tmp_path, "dos.txt", FIRST.encode("cp737")), encoding="cp737")) == [FIRST]


@pytest.mark.parametrize(
    "table",
    [
        f'No,Text\n1,"{FIRST}"\n2,"{SECOND}"\n',
        f'sep=;\r\nNo;Text\r\n1;"{FIRST}"\r\n;\r\n2;"{SECOND}"',
        f"Ερωτήσεις των βουλευτών του έτους 1977, τόμος πρώτος\n\nNo\tText\n1\t{FIRST}\n2\t{SECOND}\n",
        f'No, Text\r1, "{FIRST}"\r\ufeffNo, Text\r2, "{SECOND}"\r',
        f"Text\n{FIRST}\n{SECOND}\n",
    ],
)
@pytest.mark.parametrize("column", [None, " text"])
def test_tables_as_people_save_them(table, column, tmp_path):
    assert texts(read_source(saved(tmp_path, "t.csv", table), column=column)) == [FIRST, SECOND]


def test_a_sheet_saved_as_text_is_a_table_and_a_list_is_not(tmp_path):
    sheet = f'Ερωτήσεις 1977\t\r\nNo\tText\r\n1\t"{FIRST}"\r\n2\t{SECOND}\r\n'
    assert texts(read_source(saved(tmp_path, "t.txt", sheet.encode("utf-16")))) == [FIRST, SECOND]
    listed = read_source(saved(tmp_path, "l.txt", f"α)\tΣκοπός\nβ)\t{FIRST}\n"))
    assert texts(listed) == ["α) Σκοπός", f"β) {FIRST}"]


def test_a_table_without_headings_loses_no_row(tmp_path):
    path = saved(tmp_path, "t.csv", f'1,"{FIRST}"\n2,"{SECOND}"\n')
    assert texts(read_source(path)) == texts(read_source(path, column="B")) == [FIRST, SECOND]


def test_a_workbook_gives_every_sheet_with_the_column(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["notes"])
    for year, text in (("1976", FIRST), ("1977", SECOND)):
        sheet = book.create_sheet(year)
        sheet.append(["Serial No", "Answer Files", "Answer Files Reconstructed"])
        sheet.append([7.0, text.upper(), text.replace(" το", "_x000D_\nτο")])
    book.save(path := tmp_path / "questions.xlsx")
    source = read_source(path, column="Answer Files Reconstructed")
    assert texts(source) == [FIRST, SECOND]
    assert [document.name for document in source.documents] == ["1976-2", "1977-2"]
    assert source.sentences[0].comment("meta::Serial_No") == "7"
    assert texts(read_source(path, column="C", sheet="1977")) == [SECOND]
    with pytest.raises(UserError, match=r"which column .*“Answer Files”, “Answer Files Reconstructed”"):
        read_source(path)
    with pytest.raises(UserError, match="no sheet “1978”"):
        read_source(path, sheet="1978")


def test_a_word_file_is_read_with_its_tables_and_tracked_changes(tmp_path):
    namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    document = docx.Document()
    paragraph = document.add_paragraph("Ο νόμος ")._p
    paragraph.append(parse_xml(f"<w:del {namespace}><w:r><w:delText>λείπει</w:delText></w:r></w:del>"))
    paragraph.append(parse_xml(f"<w:ins {namespace}><w:r><w:t>ισχύει</w:t></w:r></w:ins>"))
    document.add_table(1, 1).cell(0, 0).text = FIRST
    document.save(tmp_path / "misnamed.txt")
    assert texts(read_source(tmp_path / "misnamed.txt")) == ["Ο νόμος ισχύει", FIRST]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("scan.txt", b"%PDF-1.4", "PDF"),
        ("old.doc", b"\xd0\xcf\x11\xe0", "old or password-protected"),
        ("cut.docx", (TEXTS / "word.docx").read_bytes()[:9000], "damaged"),
        ("cut.txt", (FIRST * 3).encode()[:-2], "cut off"),
        ("mixed.txt", f"{FIRST}\n".encode() + SECOND.encode("cp1253"), "line 2: this is not text"),
        ("zeros.txt", bytes(100), "not text"),
        ("blank.txt", " \n", "no text"),
        ("spaces.txt", "1 Ναί ναί INTJ _ _ 0 root _ _\n", "separated by tabs"),
        ("open.csv", f'No,Text\n1,"{FIRST}\n2,{SECOND}', "line 2: a cell's quotation marks"),
        ("bare.csv", f'No,Text\n1,"{FIRST}"\n2,{SECOND}', "row 3: it has 4 cells under 2"),
        ("a.jsonl", '{"tokens": [{"id": "1", "form": "α"}]}\n{"tok', "line 2: this is not valid JSON"),
        ("b.jsonl", '{"tokens": [{"id": "2", "form": "α"}]}', "line 1: word 1 should come next"),
        ("c.jsonl", '{"tokens": [{"id": "1", "form": "\\ud800"}]}', "damaged"),
        ("d.jsonl", '{"a":' + "[" * 100_000, "too deep"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 12 else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(name, content, cause, tmp_path):
    with pytest.raises(UserError, match=f"^{name}.*{cause}"):
        read_source(saved(tmp_path, name, content))


def test_limits(tmp_path, monkeypatch):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(files.LARGEST_FILE + 1)
    with pytest.raises(UserError, match="larger than 500 MB"):
        read_source(tmp_path / "huge.txt")
    with pytest.raises(UserError, match="20,000,000 characters"):
        source_from_text("α " * 10_000_001, "pasted")
    monkeypatch.setattr(limits, "LARGEST_UNPACKED", 1 << 20)
    with zipfile.ZipFile(tmp_path / "bomb.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", bytes(2 << 20))
    with pytest.raises(UserError, match="unpacks to more than 1 MB"):
        read_source(tmp_path / "bomb.docx")


@pytest.mark.parametrize("name", ["clean.txt", "sheet-with-title.xlsx"])
def test_reading_can_be_cancelled(name):
    def cancel(done, total):
        raise Cancelled

    with pytest.raises(Cancelled):
        read_source(TEXTS / name, progress=cancel)


def test_pasted_conllu_keeps_its_labels(sample, sample_path):
    source = source_from_text(sample_path.read_text(encoding="utf-8"), "pasted")
    assert source.sentences == sample and not source.tokenised


DAMAGES = st.lists(st.tuples(st.integers(0, 40_000), st.integers(0, 9), st.binary(max_size=4)), max_size=3)


@pytest.mark.parametrize(
    "name", ["utf16.txt", "semicolons.csv", "sheet-with-title.xlsx", "word.docx", "s.jsonl"]
)
@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(damages=DAMAGES)
def test_a_damaged_file_is_read_or_refused_in_one_line(name, damages, sample, tmp_path):
    content = format_jsonl(sample[:1]).encode() if name == "s.jsonl" else (TEXTS / name).read_bytes()
    for place, length, inserted in damages:
        place %= len(content)
        content = content[:place] + inserted + content[place + length :]
    try:
        assert read_source(saved(tmp_path, name, content)).sentences
    except UserError as error:
        assert str(error).startswith(name) and "\n" not in str(error)


@pytest.mark.parametrize("error", ["#N/A", "#VALUE!", "#Δ/Υ", "#ΤΙΜΗ!", "#DIV/0!"])
def test_a_failed_formula_is_not_a_sentence_and_the_preview_names_its_row(tmp_path, error):
    book = openpyxl.Workbook()
    for row in (["No", "Text"], [1, FIRST], [2, error], [3, None]):
        book.active.append(row)
    book.save(tmp_path / "q.xlsx")
    preview = make_preview(Request("q", (tmp_path / "q.xlsx",)))
    assert (texts(preview.sources[0]), preview.empty_rows) == ([FIRST], ("Sheet-3", "Sheet-4"))


def test_the_preview_names_the_files_that_a_folder_import_passes_over(tmp_path):
    for name in ("a.txt", "b.csv", "LICENSE.txt"):
        (tmp_path / name).write_text(FIRST, encoding="utf-8")
    assert make_preview(Request("f", (tmp_path,))).unread_files == ("b.csv",)
    (tmp_path / "c.conllu").write_text("1\tΝόμος\t_\tNOUN\t_\t_\t0\troot\t_\t_\n\n", encoding="utf-8")
    assert make_preview(Request("f", (tmp_path,))).unread_files == ("a.txt", "b.csv")


def test_train_and_test_picked_together_are_read_as_their_folder_is(tmp_path, sample):
    folder = write_upstream_treebank(tmp_path / "v0.1", sample)
    picked = (*folder.glob("*.jsonl"), *folder.glob("*.conllu"))
    assert make_preview(Request("f", picked)).sources == (read_source(folder),)


def test_a_short_utf16_file_with_no_mark_may_hold_a_foreign_word(tmp_path):
    text = "Ἡ λέξις պետք εἶναι ἀρμενική καί ὄχι ἑλληνική."
    (tmp_path / "a.txt").write_bytes(text.encode("utf-16-le"))
    assert texts(read_source(tmp_path / "a.txt")) == [text]
