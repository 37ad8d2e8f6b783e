import os
from pathlib import Path

import pytest
from hypothesis import settings

from kathdesk.locations import resource
from kathdesk.treebank.conllu_format import read_conllu

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("KATHDESK_HOME", str(tmp_path_factory.mktemp("home")))


@pytest.fixture(scope="session")
def inputs():
    return Path(__file__).parent / "inputs"


@pytest.fixture(scope="session")
def sample_path():
    return resource("sample", "sample.conllu")


@pytest.fixture(scope="session")
def sample(sample_path):
    return read_conllu(sample_path)
