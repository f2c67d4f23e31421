"""Where the multilingual model's files are. They are fetched when a text first needs them."""

import logging
import math
import time
from pathlib import Path

from huggingface_hub import constants

from shortlist.errors import UserError
from shortlist.settings import Settings
from shortlist.workers import kept_alive

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
WEIGHTS, TOKENIZER = FILES = ("model.safetensors", "tokenizer.json")
SUBFOLDER = "multilingual"  # Of SHORTLIST_MODEL_DIR.
PAGE = f"https://huggingface.co/{MODEL}/tree/{REVISION}"
RETRY_SECONDS = 600  # Or a machine with no internet would wait for the hub at every CV.

log = logging.getLogger(__name__)
_next_try = -math.inf


def folder() -> Path:
    if chosen := Settings().model_dir:
        return chosen / SUBFOLDER
    repository = "models--" + MODEL.replace("/", "--")
    return Path(constants.HF_HUB_CACHE, repository, "snapshots", REVISION)


def is_present() -> bool:
    place = folder()
    return all((place / name).is_file() for name in FILES)


def how_to_add() -> str:
    files = f"{' and '.join(FILES)} from {PAGE}"
    if Settings().model_dir:
        return f"Copy {files} to {folder()}, or build the Docker image with MULTILINGUAL=1."
    return f"Connect to the internet, or copy {files} to SHORTLIST_MODEL_DIR/{SUBFOLDER}."


def is_available() -> bool:
    """Downloads the model if it must. A machine that cannot get it says so in its log."""
    global _next_try
    if is_present():
        return True
    if time.monotonic() < _next_try:
        return False
    try:
        ensure_present()
    except UserError as error:
        log.warning("%s Until then, other languages are ranked by their words alone.", error)
        _next_try = time.monotonic() + RETRY_SECONDS
        return False
    return True


def ensure_present() -> None:
    if is_present():
        return
    if Settings().model_dir:
        raise UserError(f"SHORTLIST_MODEL_DIR lacks the multilingual model. {how_to_add()}")
    try:
        with kept_alive():
            _download()
    except Exception as error:  # The hub's, the HTTP client's and the disk's share no base.
        raise UserError(
            f"The multilingual model could not be downloaded ({type(error).__name__}). "
            + how_to_add()
        ) from error


def _download() -> None:
    from filelock import FileLock
    from huggingface_hub import hf_hub_download  # Slow to load.

    lock = Path(constants.HF_HUB_CACHE, ".locks", "shortlist-multilingual.lock")
    lock.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(lock):  # One process tells the user and fetches, while the others wait.
        if is_present():
            return
        log.warning(
            "A text is not in English. Downloading the model %s (480 MB), once. "
            "No CV leaves this machine.",
            MODEL,
        )
        for name in FILES:
            hf_hub_download(MODEL, name, revision=REVISION)
