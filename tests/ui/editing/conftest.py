import pytest

from kathdesk.treebank.conllu_format import read_conllu
from tests.treebank.structure.sentences import short


@pytest.fixture
def road():
    return short("Ἡὁδός/NOUN/2/nsubj/Case=Nom κλείει~/VERB/0/root ./PUNCT/2/punct", "road")


@pytest.fixture
def town():
    return short("Ὁ/DET/2/det δῆμος/NOUN/3/nsubj ζητεῖ~/VERB/0/root ./PUNCT/3/punct", "town")


@pytest.fixture
def gapped(inputs):
    return read_conllu(inputs / "kept" / "multiword-and-empty.conllu")[0]


@pytest.fixture
def at(drive):
    """A window on some sentences, with a word selected and the validator loaded."""

    def start(sentences, word=1):
        driver = drive(list(sentences))
        driver.wait(lambda: driver.desk.checker.__name__ != "check_tree")
        driver.desk.select(word)
        driver.write = lambda text: driver.window.focusWidget().insert(text)
        driver.answer = lambda text: (driver.press("Ctrl+A"), driver.write(text), driver.press("Return"))
        return driver

    return start
