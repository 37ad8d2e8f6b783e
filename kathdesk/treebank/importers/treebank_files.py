"""Annotated files, one or a folder of them, with the split, scheme and sidecar files that go with them."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from kathdesk.files import read_text
from kathdesk.progress import Progress
from kathdesk.treebank.conllu_format import looks_like_conllu, parse_conllu
from kathdesk.treebank.extensions import SIDECAR_SUFFIX, Extensions, from_sidecar, with_sidecar
from kathdesk.treebank.importers.documents import group_documents, in_page_order, one_line
from kathdesk.treebank.importers.splits import split_from_name, splits_in
from kathdesk.treebank.jsonl_format import looks_like_jsonl, parse_json, parse_jsonl
from kathdesk.treebank.scheme import SCHEME_FILE, SCHEME_SETTING, read_scheme
from kathdesk.treebank.sentence import Sentence
from kathdesk.treebank.source import Document, Source, Split
from kathdesk.treebank.tokeniser import id_from

# Where a folder has a file in both forms, the first is read: JSONL drops most comments.
TREEBANK_SUFFIXES = (".conllu", ".conll", ".jsonl")


def is_annotated(text: str, suffix: str = "") -> bool:
    return suffix.lower() in TREEBANK_SUFFIXES or looks_like_jsonl(text) or looks_like_conllu(text)


def parse_annotated(text: str, name: str, progress: Progress) -> list[Sentence]:
    if looks_like_jsonl(text) or (name.lower().endswith(".jsonl") and not looks_like_conllu(text)):
        return parse_jsonl(text, name)
    return parse_conllu(text, name, progress)


def treebank_file(path: Path, text: str, progress: Progress) -> Source:
    sentences = parse_annotated(text, path.name, progress)
    fields = _sidecars([path.with_name(path.stem + SIDECAR_SUFFIX)])
    documents = _documents(sentences, path, fields)
    return Source(path.name, documents, split_from_name(path), splits_in(path.parent), _settings(path.parent))


def treebank_files_in(folder: Path) -> list[Path]:
    return _each_once(files_in(folder, *TREEBANK_SUFFIXES))


def parts_of_one_treebank(paths: Sequence[Path]) -> list[Path]:
    """Train and test, picked side by side, are read as their folder is. Any other choice gives nothing."""
    parts = _each_once(paths)
    splits = {split_from_name(path) for path in parts} - {None}
    together = all(p.suffix.lower() in TREEBANK_SUFFIXES and p.parent == paths[0].parent for p in paths)
    return parts if together and 1 < len(parts) == len(splits) else []


def _each_once(paths: Sequence[Path]) -> list[Path]:
    """Train, then dev, then test."""
    by_stem: dict[str, Path] = {}
    for suffix in TREEBANK_SUFFIXES:
        for path in paths:
            if path.suffix.lower() == suffix:
                by_stem.setdefault(path.stem, path)
    order = [None, *Split]
    return sorted(by_stem.values(), key=lambda path: (order.index(split_from_name(path)), path.name))


def files_in(folder: Path, *endings: str) -> list[Path]:
    """Without hidden files, and without the lock files that Word and Excel leave."""
    paths = (path for path in folder.iterdir() if path.name.lower().endswith(endings))
    return sorted(path for path in paths if path.is_file() and not path.name.startswith((".", "~$")))


def treebank_folder(folder: Path, paths: list[Path], encoding: str | None, progress: Progress) -> Source:
    fields = _sidecars(
        [*sorted(folder.glob(f"[!.]*/[!.]*{SIDECAR_SUFFIX}")), *files_in(folder, SIDECAR_SUFFIX)]
    )
    documents: list[Document] = []
    splits: dict[str, Split] = {}
    texts: dict[str, str] = {}
    for done, path in enumerate(paths):

        def within(part: int, whole: int, done: int = done) -> None:
            progress(100 * done + 100 * part // whole, 100 * len(paths))

        within(0, 1)
        sentences = parse_annotated(read_text(path, encoding).text, path.name, within)
        if len(paths) > 1:
            sentences = [_named_apart(each, path, number, texts) for number, each in enumerate(sentences, 1)]
        texts.update((sentence.sent_id, sentence.text) for sentence in sentences)
        if split := split_from_name(path):
            splits.update((sentence.sent_id, split) for sentence in sentences)
        documents += _documents(sentences, path, fields)
    name = folder.resolve().name
    return Source(name, in_page_order(documents), None, splits | splits_in(folder), _settings(folder))


def _named_apart(sentence: Sentence, path: Path, number: int, earlier: dict[str, str]) -> Sentence:
    """Splits go by id, so files that have none, or that each count from 1, need ids of their own."""
    if sentence.sent_id and earlier.get(sentence.sent_id, sentence.text) == sentence.text:
        return sentence
    return sentence.with_comment("sent_id", f"{id_from(one_line(path.stem))}-{sentence.sent_id or number}")


def _documents(
    sentences: list[Sentence], path: Path, fields: dict[str, dict[str, Extensions]]
) -> tuple[Document, ...]:
    if fields:
        sentences = [with_sidecar(sentence, fields.get(sentence.sent_id, {})) for sentence in sentences]
    return group_documents(sentences, one_line(path.stem))


def _sidecars(paths: Iterable[Path]) -> dict[str, dict[str, Extensions]]:
    fields: dict[str, dict[str, Extensions]] = {}
    for path in filter(Path.is_file, paths):
        fields |= from_sidecar(parse_json(read_text(path).text, path.name), path.name)
    return fields


def _settings(folder: Path) -> dict[str, object]:
    path = folder / SCHEME_FILE
    return {SCHEME_SETTING: read_scheme(path).to_setting()} if path.is_file() else {}
