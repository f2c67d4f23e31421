"""Meaning as vectors: static token vectors for every sentence, MiniLM for a few short texts."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shortlist.errors import UserError
from shortlist.text.gender import ungendered
from shortlist.text.model_files import (
    MODEL,
    MODEL_FILES,
    ensure_model,
    model_folder,
    package_folder,
)
from shortlist.text.words import key, plain_words

Vectors = NDArray[np.float32]

STATIC_SIZE, MINILM_SIZE = 256, 384


def static(texts: Sequence[str]) -> Vectors:
    """A unit vector for each text. Case, numbers and repeated words make no difference."""
    table = _static_model()[1]
    sums = np.zeros((len(texts), STATIC_SIZE), np.float32)
    for row, text in enumerate(texts):
        once = dict.fromkeys(word.lower() for word in plain_words(text) if key(word))
        tokens = [token for word in once if not word.isdigit() for token in _tokens(word)]
        sums[row] = table[tokens].sum(0, dtype=np.float32)
    return unit(sums)


def minilm(texts: Sequence[str]) -> Vectors:
    """The batch can move a vector's last digits, so never mix the texts of two CVs in one."""
    once = {text: row for row, text in enumerate(dict.fromkeys(texts))}
    if not once:
        return np.zeros((0, MINILM_SIZE), np.float32)
    tokenizer, session = _minilm_model()
    encoded = [tokenizer.encode(ungendered(text.lower())).ids for text in once]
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
    if all((model_folder() / name).is_file() for name in MODEL_FILES):
        _minilm_model()


@lru_cache(maxsize=100_000)
def _tokens(word: str) -> list[int]:
    return list(_static_model()[0].encode(ungendered(word[:40]), add_special_tokens=False).ids)


@cache
def _static_model() -> tuple[Any, NDArray[np.float16]]:
    from safetensors.numpy import load_file
    from tokenizers import Tokenizer

    folder = package_folder("wordllama")
    tokenizer = Tokenizer.from_file(str(folder / "tokenizers/l2_supercat_tokenizer_config.json"))
    table = load_file(folder / "weights/l2_supercat_256.safetensors")["embedding.weight"]
    return tokenizer, table


@cache
def _minilm_model() -> tuple[Any, Any]:
    import onnxruntime
    from tokenizers import Tokenizer

    ensure_model()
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
