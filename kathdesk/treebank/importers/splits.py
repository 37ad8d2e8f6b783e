"""The split that a file's name or its split.json gives."""

import re
from pathlib import Path

from kathdesk.errors import UserError
from kathdesk.files import read_text
from kathdesk.treebank.jsonl_format import parse_json
from kathdesk.treebank.source import Split

SPLIT_FILE = "split.json"


def split_from_name(path: Path) -> Split | None:
    """el_gud-ud-test.conllu is a test split and latest.conllu is not. Of several, test wins."""
    words = re.findall(r"[^\W\d_]+", path.stem.lower())
    return next((split for split in (Split.TEST, Split.DEV, Split.TRAIN) if split in words), None)


def splits_in(folder: Path) -> dict[str, Split]:
    path = folder / SPLIT_FILE
    if not path.is_file():
        return {}
    listed = parse_json(read_text(path).text, path.name)
    splits = {}
    # Test comes last, so that a sentence listed twice is never trained on.
    for split in (Split.TRAIN, Split.DEV, Split.TEST):
        ids = listed.get(f"{split}_sent_ids", []) if isinstance(listed, dict) else None
        if not isinstance(ids, list):
            raise UserError(f"{path.name}: {split}_sent_ids should be a list of sentence ids.")
        splits.update(dict.fromkeys(map(str, ids), split))
    return splits
