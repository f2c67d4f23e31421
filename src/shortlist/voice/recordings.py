"""Decoding what a browser records."""

import io
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shortlist.errors import UserError

MAX_BYTES, MAX_SECONDS = 25 * 10**6, 5 * 60
RATE = 16_000  # Whisper's.
# FFmpeg also reads playlists, which would make it open other files and addresses.
_TYPES = {"matroska": "webm", "ogg": "ogg", "mov": "mp4", "wav": "wav", "mp3": "mpeg"}
_NOT_AUDIO = "That is not a sound recording. Record it again, or type your answer."


class Audio(NamedTuple):
    seconds: float
    media_type: str


def inspect(content: bytes) -> Audio:
    samples, media_type = decode(content)
    return Audio(len(samples) / RATE, media_type)


def decode(content: bytes) -> tuple[NDArray[np.float32], str]:
    """The length is counted, since a browser writes none, and a file's own may be false."""
    if len(content) > MAX_BYTES:
        raise UserError("A recording can have 25 MB. Record a shorter one, or type your answer.")
    parts, length, media_type = [], 0, ""
    for media_type, part in _parts(content):  # noqa: B007
        parts.append(part)
        if (length := length + len(part)) > (MAX_SECONDS + 1) * RATE:
            raise UserError("A recording can last 5 minutes. Record a shorter one, or type.")
    if not length:
        raise UserError(_NOT_AUDIO)
    return np.concatenate(parts), media_type


def _parts(content: bytes) -> Iterator[tuple[str, NDArray[np.float32]]]:
    import av

    options = {"format_whitelist": ",".join(_TYPES)}
    try:
        with av.open(io.BytesIO(content), "r", options=options, metadata_errors="ignore") as file:
            if not file.streams.audio or file.streams.video:
                raise UserError(_NOT_AUDIO)
            media_type = "audio/" + _TYPES[file.format.name.split(",")[0]]
            resampler = av.AudioResampler("flt", "mono", RATE)
            for frame in file.decode(audio=0):
                for part in resampler.resample(frame):
                    yield media_type, part.to_ndarray()[0].astype(np.float32)
    except (av.FFmpegError, ValueError) as error:
        raise UserError(_NOT_AUDIO) from error
