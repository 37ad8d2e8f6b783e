"""What is known of a model without loading it. It needs no torch."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from kathdesk.errors import UserError
from kathdesk.locations import resource
from kathdesk.treebank.greek import letters

BUILT_IN_NAME = "built-in"
KATHNLP_XLMR = "gmikros/kathnlp-xlmr"
XLMR_BASE = "FacebookAI/xlm-roberta-base"
RECORD_FILE = "training.json"


def built_in_folder() -> Path:
    return resource("model")


def fingerprint(forms: Sequence[str]) -> str:
    """Equal for two sentences with the same letters, however they are spelt or cut into words."""
    bare = letters(" ".join(forms))
    return hashlib.sha256(("".join(filter(str.isalnum, bare)) or bare).encode()).hexdigest()[:12]


def checksum(folder: Path) -> str:
    """Tells apart two models of the same name, such as the built-in ones of two releases."""
    return hashlib.sha256(b"".join(map(Path.read_bytes, sorted(folder.glob("*.json"))))).hexdigest()[:8]


@dataclass(frozen=True)
class Record:
    """How a model was trained."""

    start: str = ""
    date: str = ""
    command: str = ""
    settings: dict[str, Any] = field(default_factory=dict)
    # Sentences and words of each kind of data.
    data: dict[str, list[int]] = field(default_factory=dict)
    dev_scores: dict[str, float] = field(default_factory=dict)
    seconds: float = 0.0
    # Fingerprints of what it, and the models that it started from, trained on.
    seen: tuple[str, ...] = field(default=(), repr=False)
    # True when it comes from a parser whose training text is not listed.
    unlisted_text: bool = False


def read_json(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (ValueError, TypeError) as error:
        raise UserError(f"{path}: the model is damaged, and this file cannot be read.") from error


def read_record(folder: Path) -> Record:
    if not (folder / RECORD_FILE).is_file():
        return Record(unlisted_text=True)
    fields = read_json(folder / RECORD_FILE)
    fields["seen"] = tuple(fields.get("seen", ()))
    return Record(**{name: fields[name] for name in asdict(Record()) if name in fields})


def write_json(path: Path, fields: dict[str, Any]) -> None:
    path.write_bytes(json.dumps(fields, ensure_ascii=False).encode() + b"\n")
