"""Writes a file whole or not at all."""

import os
import secrets
import shutil
from pathlib import Path


def replace(file: Path, content: bytes) -> None:
    draft = file.with_name(f".shortlist-{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as output:
            if file.exists():
                shutil.copymode(file, draft)
            output.write(content)
            output.flush()
            os.fsync(output.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
