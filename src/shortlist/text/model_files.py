"""Where the English text models' files are, and their download."""

import importlib.util
import logging
from pathlib import Path

from huggingface_hub import constants

from shortlist.errors import UserError
from shortlist.settings import Settings

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
MODEL_FILES = ("onnx/model.onnx", "tokenizer.json")

log = logging.getLogger(__name__)


def package_folder(name: str) -> Path:
    """For the data files of a package that is slow to import."""
    spec = importlib.util.find_spec(name)
    assert spec and spec.origin, f"{name} is not installed"
    return Path(spec.origin).parent


def model_folder() -> Path:
    repository = "models--" + MODEL.replace("/", "--")
    return Settings().model_dir or Path(constants.HF_HUB_CACHE, repository, "snapshots", REVISION)


def missing_model_files() -> list[str]:
    """Those to download. A folder that the user chose must hold them all."""
    folder = model_folder()
    missing = [name for name in MODEL_FILES if not (folder / name).is_file()]
    if missing and Settings().model_dir:
        raise UserError(
            f"SHORTLIST_MODEL_DIR ({folder}) lacks {' and '.join(missing)}. Copy that from "
            f"https://huggingface.co/{MODEL}, or unset the variable to download it."
        )
    return missing


def ensure_model() -> None:
    """Download MiniLM, unless it is there already."""
    if not (missing := missing_model_files()):
        return
    from huggingface_hub import hf_hub_download  # Slow to load.

    log.warning("Downloading the text model %s (90 MB), once. No CV leaves this machine.", MODEL)
    try:
        for name in missing:
            hf_hub_download(MODEL, name, revision=REVISION)
    except Exception as error:  # The hub's, the HTTP client's and the disk's share no base.
        raise UserError(
            f"The text model could not be downloaded ({type(error).__name__}). Connect to the "
            f"internet and retry, or copy {' and '.join(MODEL_FILES)} from "
            f"https://huggingface.co/{MODEL} to a folder and set SHORTLIST_MODEL_DIR to it."
        ) from error
