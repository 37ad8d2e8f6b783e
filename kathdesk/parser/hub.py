"""Finding a model's folder: on this computer, or on the Hugging Face Hub. It needs no torch."""

import re
import shutil
from fnmatch import fnmatch
from pathlib import Path

from kathdesk.errors import UserError
from kathdesk.files import new_folder
from kathdesk.locations import user_folder
from kathdesk.parser.description import BUILT_IN_NAME, built_in_folder
from kathdesk.progress import Cancelled, Progress, unwatched

_HUB_ID = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?", re.ASCII)
_FOLDERS = ("", "encoder", "tokenizer", "transformer")
_FILES = ("*.json", "*.safetensors", "*.model", "vocab.txt", "merges.txt", "parser_heads.pt", "README.md")
_PICKLED = "pytorch_model.bin"


def local_folder(model: str | None) -> Path | None:
    """Where the model is, if it can be had without the network."""
    if model in (None, BUILT_IN_NAME):
        return built_in_folder()
    folder = Path(str(model)).expanduser()
    if folder.is_dir():
        return folder
    if not _HUB_ID.fullmatch(str(model)):
        return None
    if _download_folder(str(model)).is_dir():
        return _download_folder(str(model))

    from huggingface_hub import try_to_load_from_cache

    # What other programs have fetched is whole only if its weights and tokenizer are there.
    for needs in (
        ("config.json", "model.safetensors", "tokenizer.json"),
        ("metadata.json", "parser_heads.pt", "encoder/model.safetensors", "tokenizer/tokenizer.json"),
    ):
        try:
            found = [try_to_load_from_cache(str(model), name) for name in needs]
        except ValueError:
            return None
        if all(isinstance(path, str) for path in found):
            return Path(str(found[0])).parent
    return None


def model_folder(model: str | None, progress: Progress = unwatched) -> Path:
    """Download the model if need be. Progress is in kilobytes."""
    if folder := local_folder(model):
        return folder
    name = str(model)
    if Path(name).is_file():
        raise UserError(f"{name} is a file. A model is a folder, or an id on the Hugging Face Hub.")
    if not _HUB_ID.fullmatch(name) or ("/" in name and Path(name).parent.is_dir()):
        raise UserError(f"{name}: there is no such model folder.")
    _download(name, progress)
    return _download_folder(name)


def require_space(folder: Path, size: int) -> None:
    existing = next(place for place in (folder.absolute(), *folder.absolute().parents) if place.exists())
    free = shutil.disk_usage(existing).free
    if free < size:
        raise UserError(
            f"The disk of {existing} has {free / 1e6:,.0f} MB free; {size / 1e6:,.0f} MB are needed."
        )


def _download_folder(name: str) -> Path:
    return user_folder("downloads") / name.replace("/", "--")


def _download(name: str, progress: Progress) -> None:
    """Streamed here because the Hub's own downloader cannot be stopped in the middle of a file."""
    from huggingface_hub import HfApi, get_session, get_token, hf_hub_url, hf_raise_for_status

    try:
        listing = HfApi().model_info(name, files_metadata=True, timeout=20)
        sizes = _needed({file.rfilename: file.size or 0 for file in listing.siblings or ()})
        headers = {"Authorization": f"Bearer {token}"} if (token := get_token()) else {}
        total, done = sum(sizes.values()), 0
        require_space(_download_folder(name), total)
        with new_folder(_download_folder(name)) as folder:
            for file, size in sizes.items():
                (folder / file).parent.mkdir(exist_ok=True)
                url = hf_hub_url(name, file, revision=listing.sha)
                with (
                    get_session().stream(
                        "GET", url, headers=headers, timeout=30, follow_redirects=True
                    ) as reply,
                    (folder / file).open("wb") as copy,
                ):
                    hf_raise_for_status(reply)
                    for chunk in reply.iter_bytes(1 << 18):
                        done += copy.write(chunk)
                        progress(done >> 10, max(done, total) >> 10)
                    if copy.tell() < size:
                        raise UserError(f"The download of {name} was cut short. Try again.")
    except (UserError, Cancelled):
        raise
    except Exception as error:
        raise UserError(f"{name} cannot be downloaded: {_reason(error)}") from error


def _needed(sizes: dict[str, int]) -> dict[str, int]:
    def is_needed(file: str) -> bool:
        folder, _, name = file.rpartition("/")
        if folder not in _FOLDERS or not re.fullmatch(r"[\w.-]+", name):
            return False
        if name == _PICKLED:
            return file.replace(_PICKLED, "model.safetensors") not in sizes
        return any(fnmatch(name, pattern) for pattern in _FILES)

    return {file: size for file, size in sizes.items() if is_needed(file)}


def _reason(error: Exception) -> str:
    status = getattr(getattr(error, "response", None), "status_code", None)
    if status in (401, 403, 404):
        return (
            f"it is not a folder here, and the Hub has no such model or refuses access to it (HTTP {status})."
        )
    if isinstance(error, OSError) and error.strerror:
        return f"{error.strerror}."
    detail = str(error).strip().partition("\n")[0][:120] or type(error).__name__
    return f"the Hugging Face Hub cannot be reached ({detail})."
