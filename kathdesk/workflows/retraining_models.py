"""The models on this workstation, and copies of them for another."""

import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from kathdesk.errors import UserError
from kathdesk.files import new_folder
from kathdesk.locations import user_folder
from kathdesk.parser.description import KATHNLP_XLMR, RECORD_FILE, Record, read_record
from kathdesk.parser.hub import local_folder
from kathdesk.parser.loading import display_name


class ListedModel(NamedTuple):
    # What `load_parser` takes.
    model: str | None
    name: str
    # None until it is downloaded.
    record: Record | None


def models_folder() -> Path:
    return user_folder("models")


def list_models(others: Iterable[str | None] = ()) -> list[ListedModel]:
    """The built-in model, the published one, the runs, newest first, and what is left of `others`."""
    records = sorted(models_folder().glob(f"[!.]*/{RECORD_FILE}"), key=lambda file: -file.stat().st_mtime)
    listed: list[ListedModel] = []
    for model in dict.fromkeys([None, KATHNLP_XLMR, *(str(file.parent) for file in records), *others]):
        folder = local_folder(model)
        if folder is None and Path(str(model)).is_absolute():
            continue
        try:
            record = read_record(folder) if folder else None
        except UserError:
            # Choosing it will say what is wrong with it.
            record = Record(unlisted_text=True)
        name = display_name(model)
        if folder and any(name == earlier.name for earlier in listed):
            name = f"{name} ({folder.parent.name})"
        listed.append(ListedModel(model, name, record))
    return listed


def copy_model(model: str | None, destination: Path) -> None:
    folder = local_folder(model)
    if folder is None:
        raise UserError(f"{model} is not on this computer yet.")
    if destination.resolve().is_relative_to(folder.resolve()):
        raise UserError("A model cannot be saved inside itself. Choose another folder.")
    with new_folder(destination) as copy:
        shutil.copytree(folder, copy, dirs_exist_ok=True)
