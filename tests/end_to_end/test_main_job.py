import subprocess
import sys

from kathdesk.project.records import ADJUDICATED
from kathdesk.treebank.conllu_format import read_conllu
from kathdesk.ui.file_menu import export_to
from tests.ui.driver import Driver
from tests.ui.perfect_annotator import correct, labels_of, mend_with_keys, mend_with_mouse

VALIDATOR = "import sys; from udtools.cli import main; sys.exit(main())"


def test_raw_text_is_parsed_corrected_and_exported_as_valid_conllu(qapp, tmp_path, sample):
    gold = sample[1:7]
    text = tmp_path / "ἐρώτησις.txt"
    text.write_text(" ".join(sentence.text for sentence in gold), "utf-8")
    driver = Driver(text, with_parser=True)
    try:
        driver.wait(lambda: driver.window.page_name == "import" and driver.is_idle())
        driver.press("Return")
        driver.wait(lambda: driver.desk.project.path.stem == text.stem)
        for number, sentence in enumerate(gold[:-1]):
            driver.wait_for_advice()
            assert driver.sentence.forms == sentence.forms
            # However good the parser is, there is something to correct.
            driver.drag(1, len(sentence.words) - 1)
            driver.pick("upos", "SYM")
            correct(driver, labels_of(sentence), mend_with_keys if number % 2 else mend_with_mouse)
            driver.press("Return")
        export_to(driver.window, out := tmp_path / "checked.conllu", ADJUDICATED)
        driver.wait(lambda: "Left out: 1 not confirmed yet" in driver.message)
    finally:
        driver.close()

    assert list(map(labels_of, read_conllu(out))) == list(map(labels_of, gold[:-1]))
    command = [sys.executable, "-X", "utf8", "-c", VALIDATOR, "--lang", "el", "--level", "3", out]
    verdict = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (verdict.returncode, "PASSED" in verdict.stdout + verdict.stderr) == (0, True), verdict.stderr
