"""Keeps each read CV by its content, so that a second job need not read it again.

An entry is a safetensors file: arrays and JSON, which cannot run code. The folder holds personal
data, so only its owner may open it.
"""

import contextlib
import hashlib
import importlib.util
import os
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import safetensors
import safetensors.numpy
from numpy.typing import NDArray
from pydantic import BaseModel

from shortlist.documents.model import Document
from shortlist.errors import UserError
from shortlist.matching.indexed import IndexedCV
from shortlist.profiles.model import ParsedCV, Span
from shortlist.screening.version import engine_version
from shortlist.settings import Settings


class _Text(BaseModel):
    document: Document
    parsed: ParsedCV
    keys: list[str]  # Those of one passage, with spaces between.
    instructions: list[Span]


@dataclass(frozen=True)
class Cache:
    """A cache that cannot be read or written only costs time."""

    folder: Path
    version: str

    @classmethod
    def at(cls, folder: Path | None = None) -> "Cache":
        ocr = importlib.util.find_spec("rapidocr") is not None  # It changes how scans are read.
        return cls(folder or _own_folder(), f"{engine_version()} {ocr}")

    def entry(self, data: bytes, name: str) -> Path:
        # The extension can decide between Markdown and plain text.
        digest = hashlib.sha256(f"{self.version} {Path(name).suffix.lower()} ".encode())
        digest.update(data)
        return self.folder / f"{digest.hexdigest()}.safetensors"

    def get(self, entry: Path) -> IndexedCV | None:
        try:
            arrays = safetensors.numpy.load(entry.read_bytes())
            text = _Text.model_validate_json(arrays["text"].tobytes())
            vectors = arrays["passages"], arrays["titles"]
        except (OSError, KeyError, ValueError, safetensors.SafetensorError):
            return None
        keys = [set(joined.split()) for joined in text.keys]
        return IndexedCV(
            text.document,
            text.parsed,
            keys,
            *vectors,
            text.instructions,
            multilingual_vectors=arrays.get("multilingual"),
        )

    def put(self, entry: Path, cv: IndexedCV) -> None:
        keys = list(map(" ".join, cv.passage_keys))
        text = _Text(
            document=cv.document, parsed=cv.parsed, keys=keys, instructions=cv.instructions
        )
        arrays: dict[str, NDArray[Any]] = {
            "text": np.frombuffer(text.model_dump_json(exclude_defaults=True).encode(), np.uint8),
            "passages": cv.passage_vectors,
            "titles": cv.title_vectors,
        }
        if cv.multilingual_vectors is not None:
            arrays["multilingual"] = cv.multilingual_vectors
        self.write(entry, safetensors.numpy.save(arrays))

    def write(self, entry: Path, content: bytes) -> None:
        with contextlib.suppress(OSError):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            handle, partial = tempfile.mkstemp(dir=self.folder)  # Readable by its owner alone.
            with os.fdopen(handle, "wb") as file:
                file.write(content)
            Path(partial).replace(entry)


@dataclass(frozen=True)
class CachedReplies:
    """A language model's. They quote CVs, so they are cleared with them."""

    cache: Cache | None

    def get(self, digest: str) -> str | None:
        entry = self.cache and self.cache.folder / f"{digest}.json"
        return entry.read_text(encoding="utf-8") if entry and entry.exists() else None

    def put(self, digest: str, reply: str) -> None:
        if self.cache:
            self.cache.write(self.cache.folder / f"{digest}.json", reply.encode())


def clear_cache() -> int:
    """Empty the cache, and return how many CVs it held."""
    folder = _own_folder()
    count = sum(1 for _ in folder.glob("*.safetensors"))
    try:
        if folder.exists():
            shutil.rmtree(folder)
    except OSError as error:
        raise UserError(f"{folder} could not be emptied: {error}. Delete it by hand.") from error
    return count


def _own_folder() -> Path:
    return Settings().home / "cache"
