"""Whether spoken answers can be taken, and where the speech model is."""

import importlib.util
import logging
from pathlib import Path
from urllib.parse import urlsplit

from shortlist.errors import UserError
from shortlist.settings import Connections

log = logging.getLogger(__name__)


def unavailable(origin: str | None = None) -> str | None:
    """The reason, if there is one. `origin` is where candidates reach the app."""
    if not importlib.util.find_spec("faster_whisper"):
        return "The `voice` extra is not installed, so candidates can only type."
    url = urlsplit(origin or "https://")
    if url.scheme != "https" and url.hostname not in ("localhost", "127.0.0.1", "::1"):
        return "Browsers allow a microphone only over HTTPS, so candidates can only type."
    return None


def model_folder() -> Path:
    """It is downloaded the first time."""
    name = Connections().voice_model
    if (folder := Path(name).expanduser()).is_dir():
        return folder
    from faster_whisper.utils import download_model

    try:
        found = Path(download_model(name, local_files_only=True))
        if (found / "model.bin").is_file():
            return found
    except (OSError, ValueError):
        pass
    log.warning("Downloading the speech model %s, once. No recording leaves this machine.", name)
    try:
        return Path(download_model(name))
    except Exception as error:  # The hub's, the HTTP client's and the disk's share no base.
        raise UserError(
            f"The speech model “{name}” could not be downloaded ({type(error).__name__}). Connect "
            "to the internet, or set SHORTLIST_VOICE_MODEL to a folder with a faster-whisper model."
        ) from error
