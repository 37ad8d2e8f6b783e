import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFileDialog, QLabel, QPushButton

from kathdesk.errors import UserError
from kathdesk.treebank.conllu_format import parse_conllu
from kathdesk.ui.appearance import LANGUAGE
from kathdesk.ui.language import tr, use_language
from kathdesk.ui.preferences import Preferences

EXTRACTOR = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "translations.py"))
NAMES = r"CoNLL-U|LaTeX|Hugging Face Hub|kathnlp|DEPS|MISC|XPOS|GB|Shift|Language"


@pytest.fixture(scope="module")
def wanted():
    return [(context, text) for context, texts in EXTRACTOR["wanted"]().items() for text in texts]


@pytest.fixture
def greek(qapp, private_home):
    Preferences().remember(LANGUAGE, "el")
    use_language("el")
    yield
    use_language("en")


def fields(text):
    return sorted(re.findall(r"\{\w[^}]*\}|%\d", text))


def test_every_text_has_greek_with_the_same_fields(wanted):
    known = EXTRACTOR["translations"]()
    assert len(wanted) > 1000
    assert [text for _, text in wanted if not known.get(text)] == [], "Run packaging/translations.py"
    assert [text for _, text in wanted if fields(text) != fields(known[text])] == []


def test_the_compiled_file_matches_its_source(greek, wanted):
    known = EXTRACTOR["translations"]()
    compiled = {text: QCoreApplication.translate(context, text) for context, text in wanted}
    assert compiled == {text: known.get(text) or text for text in compiled}


def test_no_message_is_taken_for_another(greek):
    def filled(template):
        return re.sub(r"\{(\w+)\}", r"<\1>", template)

    known = EXTRACTOR["translations"]()
    messages = [text for text, is_message in EXTRACTOR["wanted"]()["kathdesk"].items() if is_message]
    messages = [text for text in messages if known.get(text) and "}{" not in text]
    assert [tr(filled(text)) for text in messages] == [filled(known[text]) for text in messages]


@pytest.mark.parametrize(
    ("english", "expected"),
    [
        (
            "a.kathdesk: the disk reported an error, or is full.",
            "a.kathdesk: ο δίσκος ανέφερε σφάλμα ή είναι γεμάτος.",
        ),
        ("New project: there is no such project.", "New project: δεν υπάρχει τέτοιο έργο."),
        ("{x} File: there is no such project.", "{x} File: δεν υπάρχει τέτοιο έργο."),
        ("Something else: never {seen} before.", "Something else: never {seen} before."),
        (
            "It does not agree with “ὁδός” in case (Gen against Nom) and number (Plur against Sing).",
            "Δεν συμφωνεί με το «ὁδός» σε πτώση (Gen έναντι Nom) και αριθμό (Plur έναντι Sing).",
        ),
    ],
)
def test_the_parts_of_a_message_are_translated_and_users_text_is_not(greek, english, expected):
    assert tr(english) == expected
    use_language("en")
    assert tr(english) == english


def test_the_window_opens_in_greek_and_complains_in_greek(greek, drive):
    driver = drive()
    assert driver.window.menuBar().actions()[0].text() == "Αρχείο"
    texts = [text for action in driver.window.table for text in (action.title, action.hint)]
    assert len(texts) > 100
    assert [text for text in texts if re.search("[A-Za-z]{2}", re.sub(NAMES, "", text))] == []
    with pytest.raises(UserError) as raised:
        parse_conllu("1 λόγος\n", "a.conllu")
    driver.window.desk.complain(raised.value)
    assert driver.message.endswith(
        "a.conllu, γραμμή 1: μια λέξη χρειάζεται 10 στήλες, και η γραμμή έχει 1."
        " Οι στήλες πρέπει να χωρίζονται με στηλοθέτες (tab)."
    )


def test_qts_own_file_dialog_is_in_greek(greek, qtbot, tmp_path):
    dialog = QFileDialog(directory=str(tmp_path), options=QFileDialog.Option.DontUseNativeDialog)
    qtbot.addWidget(dialog)
    texts = [child.text() for kind in (QLabel, QPushButton) for child in dialog.findChildren(kind)]
    assert "Ακύρωση" in texts
    assert [text for text in texts if re.search("[a-z]", text)] == []


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the environment does not set the language.")
@pytest.mark.parametrize(("system", "expected"), [("el_GR", "el"), ("de_DE:el_GR", "el"), ("de_DE", "en")])
def test_the_systems_language_is_followed(system, expected):
    script = "from kathdesk.ui.language import *; "
    script += "app = QCoreApplication(); use_language(''); print(tr('en'))"
    shown = subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"LANGUAGE": system})
    assert shown.decode().strip() == expected
