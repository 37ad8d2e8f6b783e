"""kathnlp's JSONL: one sentence a line."""

import json
import math
import re
from collections.abc import Iterable
from typing import Any

from kathdesk.errors import UserError
from kathdesk.treebank.conllu_format import parse_conllu
from kathdesk.treebank.sentence import EMPTY, Sentence, Token

_COMMENTS = ("sent_id", "text", "annotator", "source_sheet", "source_row")
_NEVER_NULL = ("id", "form", "lemma", "upos")
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


def looks_like_jsonl(text: str) -> bool:
    return re.match(r'\s*(\[\s*)?\{\s*"', text) is not None


def parse_json(text: str, source: str, first_line: int = 1) -> Any:
    try:
        content = json.loads(text)
        if _SURROGATE.search(text):
            json.dumps(content, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise UserError(f"{source}, line {line}: this is not valid JSON ({error.msg}).") from error
    except (RecursionError, ValueError) as error:
        raise UserError(f"{source}, line {first_line}: this JSON is damaged or too deep to read.") from error
    return content


def parse_jsonl(text: str, source: str) -> list[Sentence]:
    if text.lstrip().startswith("[") and looks_like_jsonl(text):
        rows = enumerate(parse_json(text, source), 1)
        return [_sentence(row, f"{source}, sentence {number}") for number, row in rows]
    lines = enumerate((line.lstrip("\ufeff") for line in re.split("\r*\n|\r", text)), 1)
    sentences = [
        _sentence(parse_json(line, source, number), f"{source}, line {number}")
        for number, line in lines
        if line.strip()
    ]
    if not sentences:
        raise UserError(f"{source}: the file holds no sentences.")
    return sentences


def format_jsonl(sentences: Iterable[Sentence], more_comments: Iterable[str] = ()) -> str:
    keys = (*_COMMENTS, *more_comments)
    return "".join(json.dumps(_row(sentence, keys), ensure_ascii=False) + "\n" for sentence in sentences)


def _sentence(row: Any, where: str) -> Sentence:
    tokens = row.get("tokens") if isinstance(row, dict) else None
    if (
        not tokens
        or not isinstance(tokens, list)
        or not all(isinstance(t, dict) and "form" in t for t in tokens)
    ):
        raise UserError(f"{where}: a sentence needs `tokens`, each with an `id` and a `form`.")
    comments = [
        f"# {'_'.join(key.split())} = {_cell(value)}"
        for key, value in (dict.fromkeys(_COMMENTS) | dict(sorted(row.items()))).items()
        if isinstance(value, str | int | float) and _cell(value) != EMPTY
    ]
    lines = ["\t".join(_cell(token.get(field)) for field in Token._fields) for token in tokens]
    try:
        [sentence] = parse_conllu("\n".join(lines), "")
    except (UserError, ValueError) as error:
        cause = str(error).partition(": ")[2] if isinstance(error, UserError) else "the word numbers restart."
        raise UserError(f"{where}: {cause}") from error
    return Sentence(tuple(comments), sentence.tokens)


def _cell(value: object) -> str:
    if isinstance(value, dict):
        value = "|".join(f"{key}={each}" for key, each in value.items())
    elif isinstance(value, float):
        # pandas writes a column of whole numbers that has a gap as 3.0, and the gap as NaN.
        value = int(value) if value.is_integer() else None if math.isnan(value) else value
    return EMPTY if value is None else re.sub("[\t\r\n]+", " ", str(value)).strip(" ") or EMPTY


def _row(sentence: Sentence, keys: Iterable[str]) -> dict[str, object]:
    row: dict[str, object] = {key: sentence.comment(key) or "" for key in keys}
    row["source_row"] = _number(sentence.comment("source_row") or "")
    row["tokens"] = [
        {
            field: value if value != EMPTY or field in _NEVER_NULL else None
            for field, value in token._asdict().items()
        }
        | {"head": _number(token.head)}
        for token in sentence.tokens
    ]
    return row


def _number(cell: str) -> int | None:
    return int(cell) if cell.isdecimal() and len(cell) < 19 else None
