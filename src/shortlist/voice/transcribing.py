"""Speech to words, on this machine."""

from functools import cache
from pathlib import Path
from typing import Any

from shortlist.errors import UserError
from shortlist.voice.recordings import decode
from shortlist.workers import keep_alive


def transcribe(content: bytes, model: Path) -> str:
    """Whisper makes up a stock phrase for silence, so it hears only where a voice is detected."""
    samples, _ = decode(content)
    parts, _ = _model(model).transcribe(
        samples, vad_filter=True, beam_size=1, temperature=0, condition_on_previous_text=False
    )
    words = []
    for part in parts:
        words += part.text.split()
        keep_alive()
    return " ".join(words)


@cache
def _model(folder: Path) -> Any:
    from faster_whisper import WhisperModel

    try:
        # One thread, so that pages still have a core.
        return WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=1)
    except (RuntimeError, ValueError, OSError) as error:
        raise UserError(
            "SHORTLIST_VOICE_MODEL does not lead to a faster-whisper model. Correct it, and retry."
        ) from error
