"""The Katharevousa fields of a word. They live in MISC, so they follow the word through every edit."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple
from urllib.parse import quote, unquote

from kathdesk.errors import UserError
from kathdesk.treebank.sentence import EMPTY, Sentence, Token

SIDECAR_SUFFIX = ".sidecar.json"


class Extensions(NamedTuple):
    archaic_lexeme_class: str | None = None
    orthography_source: str | None = None
    legacy_morphology_flags: tuple[str, ...] = ()
    legal_register_markers: tuple[str, ...] = ()
    notes: str | None = None


LIST_FIELDS = ("legacy_morphology_flags", "legal_register_markers")
MISC_KEYS = {
    "archaic_lexeme_class": "ArchaicLexemeClass",
    "orthography_source": "OrthographySource",
    "legacy_morphology_flags": "LegacyMorphologyFlags",
    "legal_register_markers": "LegalRegisterMarkers",
    "notes": "KatharevousaNotes",
}
_RESERVED = re.compile(r"[%|=,\s\x00-\x1f\x7f-\x9f]")


def extensions_of(word: Token) -> Extensions:
    if word.misc == EMPTY:
        return Extensions()
    misc = {key: value for key, _, value in (entry.partition("=") for entry in word.misc.split("|"))}
    lexeme, orthography, flags, markers, notes = (misc.get(key, "") for key in MISC_KEYS.values())
    return Extensions(
        unquote(lexeme) or None,
        unquote(orthography) or None,
        tuple([unquote(flag) for flag in flags.split(",") if flag]),
        tuple([unquote(marker) for marker in markers.split(",") if marker]),
        unquote(notes) or None,
    )


def with_extensions(word: Token, extensions: Extensions) -> Token:
    """The rest of MISC stays as it is."""
    if extensions == extensions_of(word):
        return word
    ours = MISC_KEYS.values()
    entries = [e for e in word.misc.split("|") if e != EMPTY and e.partition("=")[0] not in ours]
    for key, value in zip(ours, extensions, strict=True):
        if value:
            parts = [value] if isinstance(value, str) else value
            entries.append(f"{key}={','.join(_RESERVED.sub(lambda m: quote(m[0]), p) for p in parts)}")
    return word._replace(misc="|".join(entries) or EMPTY)


def to_sidecar(sentences: Iterable[Sentence]) -> list[dict[str, object]]:
    return [
        {
            "sent_id": sentence.sent_id,
            "text": sentence.text,
            "metadata": _metadata(sentence),
            "tokens": [_sidecar_word(word) for word in sentence.words],
        }
        for sentence in sentences
    ]


def from_sidecar(content: object, source: str) -> dict[str, dict[str, Extensions]]:
    """The fields of a parsed sidecar file, by sentence id and word id."""
    try:
        if not isinstance(content, list):
            raise TypeError
        return {
            str(entry["sent_id"]): {
                str(word["token_id"]): _read_fields(word["katharevousa"])
                for word in entry["tokens"]
                if word.get("katharevousa")
            }
            for entry in content
        }
    except (TypeError, KeyError, AttributeError) as error:
        raise UserError(
            f"{source}: a sidecar file should list sentences, each with sent_id and tokens."
        ) from error


def with_sidecar(sentence: Sentence, fields: Mapping[str, Extensions]) -> Sentence:
    changed = [with_extensions(word, fields[word.id]) for word in sentence.words if word.id in fields]
    return sentence.with_tokens(changed) if changed else sentence


def _metadata(sentence: Sentence) -> dict[str, str]:
    pairs = (line[1:].partition("=") for line in sentence.comments)
    return {key.strip(): value.strip() for key, _, value in pairs if key.strip() not in ("sent_id", "text")}


def _sidecar_word(word: Token) -> dict[str, object]:
    extensions = extensions_of(word)
    return {"token_id": int(word.id)} | ({"katharevousa": extensions._asdict()} if any(extensions) else {})


def _read_fields(fields: Mapping[str, str | list[str] | None]) -> Extensions:
    def listed(name: str) -> tuple[str, ...]:
        value = fields.get(name) or []
        return tuple([str(part) for part in (value if isinstance(value, list) else [value]) if part])

    lexeme, orthography, flags, markers, notes = map(listed, Extensions._fields)
    return Extensions(
        " ".join(lexeme) or None, " ".join(orthography) or None, flags, markers, " ".join(notes) or None
    )
