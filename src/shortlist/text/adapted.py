"""Runs a model that we fitted on top of MiniLM.

Its ONNX file holds our own weights only: a low-rank adapter and the layers above it. For MiniLM's
weights it points into the downloaded model, and ONNX Runtime merges the two as it loads.
"""

import zlib
from functools import cache
from pathlib import Path
from typing import Any

from shortlist.errors import UserError
from shortlist.text.model_files import MODEL, MODEL_FILES, REVISION, ensure_model, model_folder

BASE_NAME = "minilm.onnx"  # What our files call the downloaded one.
_BASE_CHECKSUM = 0xD89D07A7


def load_adapted(file: Path) -> Any:
    import onnxruntime

    ensure_model()
    base_file = model_folder() / MODEL_FILES[0]
    base = base_file.read_bytes()
    if zlib.crc32(base) != _BASE_CHECKSUM:
        raise UserError(
            f"The text model in {model_folder()} is damaged, or another version. Delete it and "
            f"fetch it again from https://huggingface.co/{MODEL}/tree/{REVISION}."
        )
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # The work is spread over processes instead.
    options.enable_cpu_mem_arena = False  # Or one long text would keep its memory for good.
    options.add_external_initializers_from_files_in_memory([BASE_NAME], [base], [len(base)])
    return onnxruntime.InferenceSession(file.read_bytes(), options, ["CPUExecutionProvider"])


@cache
def tokenizer(most_tokens: int) -> Any:
    from tokenizers import Tokenizer

    ensure_model()
    loaded = Tokenizer.from_file(str(model_folder() / MODEL_FILES[1]))
    loaded.no_padding()
    loaded.enable_truncation(most_tokens)
    return loaded
