from pathlib import Path

import pytest

from kathdesk.errors import UserError
from kathdesk.progress import Cancelled
from kathdesk.treebank.conllu_format import format_conllu
from kathdesk.treebank.extensions import extensions_of
from kathdesk.treebank.importers import read_source
from kathdesk.treebank.importers.hub import download_treebank
from kathdesk.treebank.importers.splits import split_from_name
from tests.upstream_layout import loopback_hub, write_upstream_treebank


@pytest.fixture
def upstream(tmp_path, sample):
    return write_upstream_treebank(tmp_path / "treebank", sample)


def splits(source):
    return {sentence.sent_id: source.split_of(sentence) for sentence in source.sentences}


def test_a_folder_brings_its_splits_documents_scheme_and_sidecars(upstream):
    source = read_source(upstream)
    assert [s.sent_id for s in source.sentences] == [
        f"1977-{r}-{n}" for r in range(1, 6) for n in range(1, 9)
    ]
    assert [name for name, split in splits(source).items() if split == "test"][:2] == ["1977-1-4", "1977-1-8"]
    assert {document.name for document in source.documents} == {f"1977-{row}" for row in range(1, 6)}
    assert source.settings["scheme"]["ud"]["deprel"] == ["preconj"]
    assert extensions_of(source.sentences[0].word(2)).notes == "a | b"


def test_jsonl_gives_what_conllu_gives(upstream):
    from_conllu = read_source(upstream)
    for path in upstream.glob("*.conllu"):
        path.unlink()
    assert read_source(upstream) == from_conllu


def test_split_json_overrules_a_files_name(upstream):
    source = read_source((upstream / "test.conllu").rename(upstream / "my-train.conllu"))
    assert set(splits(source).values()) == {"test"}


@pytest.mark.parametrize(
    ("name", "split"),
    [("el_gud-ud-test", "test"), ("Train (1)", "train"), ("dev2", "dev"), ("latest", None), ("device", None)],
)
def test_split_from_a_name(name, split):
    assert split_from_name(Path(f"{name}.conllu")) == split


@pytest.mark.parametrize("sent_id", ["1", None])
def test_files_that_share_ids_keep_their_own_splits(sent_id, sample, tmp_path):
    for name, sentence in zip(("train", "test"), sample, strict=False):
        (tmp_path / f"{name}.conllu").write_bytes(
            format_conllu([sentence.with_comment("sent_id", sent_id)]).encode()
        )
    assert list(splits(read_source(tmp_path)).values()) == ["train", "test"]


def test_the_hub_download_gives_what_the_folder_gives(upstream):
    with loopback_hub(upstream) as endpoint:
        downloaded = read_source(download_treebank(endpoint=endpoint))
    local = read_source(upstream)
    assert (downloaded.documents, downloaded.splits, downloaded.settings) == (
        local.documents,
        local.splits,
        local.settings,
    )


def test_a_download_can_fail_or_be_cancelled(upstream):
    def cancel(done, total):
        if done:
            raise Cancelled

    with loopback_hub(upstream) as endpoint:
        with pytest.raises(UserError, match="no public dataset first/missing"):
            download_treebank("first/missing", endpoint=endpoint)
        with pytest.raises(Cancelled):
            download_treebank(progress=cancel, endpoint=endpoint)
    with pytest.raises(UserError, match="could not be downloaded"):
        download_treebank(endpoint=endpoint)
