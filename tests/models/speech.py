"""A real Whisper model, and synthetic speech for it."""

import shutil
import subprocess
import sys
import venv
from tempfile import TemporaryDirectory

import numpy as np
from platformdirs import user_cache_path

from shortlist.voice.recordings import RATE, decode
from tests.voice.sounds import encoded

SOURCE = "openai/whisper-base"
ESPEAK = shutil.which("espeak-ng")


def whisper_folder():
    """Converting it needs PyTorch, so that is done once, in an environment of its own."""
    folder = user_cache_path("shortlist-tests") / "whisper-base"
    if not (folder / "model.bin").exists():
        with TemporaryDirectory() as tools:
            venv.create(tools, with_pip=True)
            packages = ["ctranslate2", "transformers", "torch"]
            subprocess.run([f"{tools}/bin/pip", "install", "-q", *packages], check=True)
            convert = [f"{tools}/bin/ct2-transformers-converter", "--model", SOURCE, "--force"]
            convert += ["--output_dir", folder, "--copy_files", "tokenizer.json"]
            subprocess.run(convert, check=True, stdout=sys.stderr)
    return folder


def spoken(text, *, then_silence=0, **container):
    wav = subprocess.check_output([ESPEAK, "--stdout", "-v", "en-us", "-s", "150", text])
    return encoded(np.append(decode(wav)[0], np.zeros(then_silence * RATE)), **container)
