"""Meaning as vectors: static token vectors for every sentence, MiniLM for a few short texts."""

import importlib.util
import logging
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shortlist.errors import UserError
from shortlist.matching.words import key, plain_words
from shortlist.settings import Settings

Vectors = NDArray[np.float32]

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
MODEL_FILES = ("onnx/model.onnx", "tokenizer.json")
STATIC_SIZE, MINILM_SIZE = 256, 384

log = logging.getLogger(__name__)


def static(texts: Sequence[str]) -> Vectors:
    """A unit vector for each text. Case, numbers and repeated words make no difference."""
    table = _static_model()[1]
    sums = np.zeros((len(texts), STATIC_SIZE), np.float32)
    for row, text in enumerate(texts):
        once = dict.fromkeys(word.lower() for word in plain_words(text) if key(word))
        tokens = [token for word in once if not word.isdigit() for token in _tokens(word)]
        sums[row] = table[tokens].sum(0)
    return unit(sums)


def minilm(texts: Sequence[str]) -> Vectors:
    """The batch can move a vector's last digits, so never mix the texts of two CVs in one."""
    once = {text: row for row, text in enumerate(dict.fromkeys(texts))}
    if not once:
        return np.zeros((0, MINILM_SIZE), np.float32)
    tokenizer, session = _minilm_model()
    encoded = [tokenizer.encode(text).ids for text in once]
    ids = np.zeros((len(once), max(map(len, encoded))), np.int64)
    for row, tokens in enumerate(encoded):
        ids[row, : len(tokens)] = tokens
    mask = (ids > 0).astype(np.int64)
    inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
    sums = (session.run(None, inputs)[0] * mask[..., None]).sum(1)
    return unit(sums)[[once[text] for text in texts]]


def unit(vectors: NDArray[Any]) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-9), np.float32)


def load_models() -> None:
    _static_model()
    _minilm_model()


def model_folder() -> Path:
    """Where MiniLM is. The first call on a machine downloads it."""
    if folder := Settings().model_dir:
        if missing := [name for name in MODEL_FILES if not (folder / name).is_file()]:
            raise UserError(
                f"SHORTLIST_MODEL_DIR ({folder}) lacks {' and '.join(missing)}. Copy that from "
                f"https://huggingface.co/{MODEL}, or unset the variable to download it."
            )
        return folder
    from huggingface_hub import constants  # The rest of the library is slow to load.

    repository = "models--" + MODEL.replace("/", "--")
    folder = Path(constants.HF_HUB_CACHE, repository, "snapshots", REVISION)
    if not all((folder / name).is_file() for name in MODEL_FILES):
        _download()
    return folder


def _download() -> None:
    from huggingface_hub import hf_hub_download

    log.warning("Downloading the text model %s (90 MB), once. No CV leaves this machine.", MODEL)
    try:
        for name in MODEL_FILES:
            hf_hub_download(MODEL, name, revision=REVISION)
    except Exception as error:  # The hub's, the HTTP client's and the disk's share no base.
        raise UserError(
            f"The text model could not be downloaded ({type(error).__name__}). Connect to the "
            f"internet and retry, or copy {' and '.join(MODEL_FILES)} from "
            f"https://huggingface.co/{MODEL} to a folder and set SHORTLIST_MODEL_DIR to it."
        ) from error


@lru_cache(maxsize=100_000)
def _tokens(word: str) -> list[int]:
    return list(_static_model()[0].encode(word[:40], add_special_tokens=False).ids)


@cache
def _static_model() -> tuple[Any, Vectors]:
    from safetensors.numpy import load_file
    from tokenizers import Tokenizer

    # Only the wheel's two data files are needed, and importing the package is slow.
    spec = importlib.util.find_spec("wordllama")
    assert spec and spec.origin
    folder = Path(spec.origin).parent
    tokenizer = Tokenizer.from_file(str(folder / "tokenizers/l2_supercat_tokenizer_config.json"))
    table = load_file(folder / "weights/l2_supercat_256.safetensors")["embedding.weight"]
    return tokenizer, table.astype(np.float32)


@cache
def _minilm_model() -> tuple[Any, Any]:
    import onnxruntime
    from tokenizers import Tokenizer

    onnxruntime.disable_telemetry_events()
    model, vocabulary = (model_folder() / name for name in MODEL_FILES)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # The work is spread over processes instead.
    try:
        tokenizer = Tokenizer.from_file(str(vocabulary))
        session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
    except Exception as error:  # Both libraries raise bare exceptions.
        raise UserError(
            f"The text model in {vocabulary.parent} is damaged. Delete it and fetch it again "
            f"from https://huggingface.co/{MODEL}."
        ) from error
    tokenizer.no_padding()
    tokenizer.enable_truncation(192)
    return tokenizer, session
