"""Fetching the kathnlp treebank from the Hugging Face Hub."""

import re
from pathlib import Path

from kathdesk.errors import UserError
from kathdesk.files import LARGEST_FILE
from kathdesk.locations import user_folder
from kathdesk.progress import Cancelled, Progress, unwatched
from kathdesk.treebank.extensions import SIDECAR_SUFFIX
from kathdesk.treebank.importers.splits import SPLIT_FILE
from kathdesk.treebank.importers.treebank_files import TREEBANK_SUFFIXES
from kathdesk.treebank.scheme import SCHEME_FILE

KATHNLP_TREEBANK = "gmikros/kathnlp-treebank"
_WANTED = (*TREEBANK_SUFFIXES, SIDECAR_SUFFIX, SPLIT_FILE, SCHEME_FILE)


def download_treebank(
    dataset: str = KATHNLP_TREEBANK, progress: Progress = unwatched, endpoint: str | None = None
) -> Path:
    """The folder that holds the dataset's newest version. What is there already is not fetched again."""
    from huggingface_hub import HfApi
    from huggingface_hub.errors import RepositoryNotFoundError
    from huggingface_hub.utils.tqdm import disable_progress_bars

    disable_progress_bars()
    hub = HfApi(endpoint=endpoint, token=False)
    try:
        listing = hub.dataset_info(dataset, files_metadata=True, timeout=20)
        files = [file for file in listing.siblings or () if _is_wanted(file.rfilename)]
        if not any(file.rfilename.endswith(TREEBANK_SUFFIXES) for file in files):
            raise UserError(f"{dataset} holds no CoNLL-U or JSONL files.")
        if any((file.size or 0) > LARGEST_FILE for file in files):
            raise UserError(f"{dataset} has a file larger than {LARGEST_FILE >> 20} MB, the limit.")
        for done, file in enumerate(files):
            progress(done, len(files))
            path = hub.hf_hub_download(
                dataset,
                file.rfilename,
                repo_type="dataset",
                revision=listing.sha,
                cache_dir=user_folder("hub"),
            )
    except (UserError, Cancelled):
        raise
    except RepositoryNotFoundError as error:
        raise UserError(f"The Hugging Face Hub has no public dataset {dataset}.") from error
    except Exception as error:
        # The Hub's HTTP client, and so its errors, change between versions.
        raise UserError(
            f"{dataset} could not be downloaded ({type(error).__name__}). "
            "Check the connection, or download it in a browser and import the folder."
        ) from error
    return Path(str(path)).parents[file.rfilename.count("/")]


def _is_wanted(name: str) -> bool:
    """Sidecar files may have a folder of their own."""
    is_plain = re.fullmatch(r"(\w[\w.-]*/)?\w[\w.-]*", name) is not None
    return is_plain and name.endswith(SIDECAR_SUFFIX if "/" in name else _WANTED)
