"""Meaning as vectors that some fifty languages share.

The weights are the makers' own file. `multilingual.onnx` is only the encoder's graph. It gets them
as it loads, rounded to small integers for speed. `training/multilingual.py` writes it.
"""

import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shortlist.errors import UserError
from shortlist.text import multilingual_files as files
from shortlist.text.gender import ungendered
from shortlist.text.vectors import Vectors, unit
from shortlist.workers import keep_alive, kept_alive

SIZE = 384
GRAPH = Path(__file__).with_suffix(".onnx")
_MOST_TOKENS = 128  # As it was trained.
_LARGEST_WEIGHT = 63  # With all 8 bits, sums overflow on processors that lack VNNI.
_CHECKSUMS = {files.WEIGHTS: 0xEBA3DD09, files.TOKENIZER: 0x7ED9CD30}


def embed(texts: Sequence[str]) -> Vectors:
    """A unit vector for each text, or zeros for an empty one.

    Each text is run alone, since the rounding inside the model depends on all that it is given.
    """
    encoder = _encoder(files.folder())
    vectors = np.zeros((len(texts), SIZE), np.float32)
    for row, text in enumerate(texts):
        if plain := _plain(text):
            vectors[row] = encoder.read(plain)
            keep_alive()
    return vectors


def _plain(text: str) -> str:
    """The model heeds capitals, which German nouns need, but makes little of a line in capitals."""
    words = (text.capitalize() if text.isupper() else text).split()
    return " ".join(map(_ungendered, words))


def _ungendered(word: str) -> str:
    if (same := ungendered(word.lower())) == word.lower():
        return word
    return same.capitalize() if word[0].isupper() else same


class _Encoder:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(folder / files.TOKENIZER))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._file = _open_weights(folder)
        # Most of the file is this table. It stays on disk, and only the rows in use are read.
        self._words = self._file.get_slice("embeddings.word_embeddings.weight")
        self._places = self._file.get_tensor("embeddings.position_embeddings.weight")
        self._places += self._file.get_tensor("embeddings.token_type_embeddings.weight")[0]
        self._weights = dict(self._graph_weights())  # The session points into them.
        self._session = _session(self._weights)

    def _graph_weights(self) -> Iterator[tuple[str, NDArray[Any]]]:
        for name in self._file.keys():  # noqa: SIM118  (It is no dict.)
            if not name.startswith(("encoder.", "embeddings.LayerNorm.")):
                continue
            values = self._file.get_tensor(name)
            if values.ndim == 2:
                scale = np.abs(values).max(1) / np.float32(_LARGEST_WEIGHT)
                yield name.replace(".weight", ".scale"), scale
                values = np.ascontiguousarray(np.rint(values.T / scale), np.int8)
            yield name, values

    def read(self, text: str) -> Vectors:
        ids = self._tokenizer.encode(text).ids
        tokens = np.vstack([self._words[id : id + 1] for id in ids]) + self._places[: len(ids)]
        return unit(self._session.run(None, {"tokens": tokens[None]})[0][0].sum(0))


def _open_weights(folder: Path) -> Any:
    from safetensors import safe_open

    return safe_open(folder / files.WEIGHTS, "numpy")


def _session(weights: dict[str, NDArray[Any]]) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # The work is spread over processes instead.
    values = [onnxruntime.OrtValue.ortvalue_from_numpy(array) for array in weights.values()]
    options.add_external_initializers(list(weights), values)
    return onnxruntime.InferenceSession(GRAPH.read_bytes(), options, ["CPUExecutionProvider"])


@cache
def _encoder(folder: Path) -> _Encoder:
    with kept_alive():  # A slow disk is no fault of the CV in hand.
        for name, expected in _CHECKSUMS.items():
            if _checksum(folder / name) != expected:
                raise UserError(
                    f"The multilingual model in {folder} is damaged, or another version. Delete "
                    f"it and fetch it again from {files.PAGE}."
                )
        return _Encoder(folder)


def _checksum(file: Path) -> int:
    checksum = 0
    try:
        with file.open("rb") as opened:
            while block := opened.read(2**20):
                checksum = zlib.crc32(block, checksum)
    except OSError as error:
        raise UserError(f"The multilingual model cannot be read: {error}.") from error
    return checksum
