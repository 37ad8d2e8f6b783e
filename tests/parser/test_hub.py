import json
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from kathdesk.errors import UserError
from kathdesk.locations import user_folder
from kathdesk.parser.hub import local_folder, model_folder
from kathdesk.parser.loading import load_parser
from kathdesk.progress import Cancelled

MODEL, COMMIT = "team/parser", "a" * 40


@pytest.fixture
def served(tmp_path, monkeypatch, kathnlp_checkpoint):
    """The model's files, behind a Hub on the loopback interface."""
    files = shutil.copytree(kathnlp_checkpoint, tmp_path / MODEL / "resolve" / COMMIT)
    (files / "script.py").write_text("print()")
    siblings = [
        {"rfilename": file.relative_to(files).as_posix(), "size": file.stat().st_size}
        for file in files.rglob("*.*")
    ] + [{"rfilename": "../outside.json", "size": 1}]
    listing = tmp_path / "api" / "models" / MODEL
    listing.parent.mkdir(parents=True)
    listing.write_text(json.dumps({"id": MODEL, "sha": COMMIT, "siblings": siblings}))
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        template = address + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr("huggingface_hub.constants.ENDPOINT", address)
        monkeypatch.setattr("huggingface_hub.constants.HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
        monkeypatch.setenv("HF_TOKEN", "none")
        yield files
        server.shutdown()


def test_a_model_is_downloaded_once_with_progress_and_without_other_files(served):
    reports = []
    assert load_parser(MODEL, progress=lambda *report: reports.append(report)).name == MODEL
    assert reports == sorted(reports)
    assert reports[-1][0] == reports[-1][1] > 0
    shutil.rmtree(served)
    assert not (model_folder(MODEL) / "script.py").exists()
    assert [path.name for path in user_folder("downloads").iterdir()] == ["team--parser"]


def test_a_cancelled_download_leaves_nothing(served):
    def cancel(done, total):
        raise Cancelled

    with pytest.raises(Cancelled):
        model_folder(MODEL, cancel)
    assert not list(user_folder("downloads").iterdir())


def test_a_download_that_is_cut_short_is_not_kept(served):
    (served / "parser_heads.pt").write_bytes(b"PK")
    with pytest.raises(UserError, match="cut short"):
        model_folder(MODEL)
    assert local_folder(MODEL) is None


def test_an_unknown_model_is_named(served):
    with pytest.raises(UserError, match=r"team/other cannot be downloaded.*404"):
        model_folder("team/other")
