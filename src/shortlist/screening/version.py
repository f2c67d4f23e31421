"""The engine's version, which changes whenever a CV might be read or scored differently."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

_LAYERS = ("text", "documents", "profiles", "postings", "matching")
_LIBRARIES = (
    "pypdfium2",
    "office-oxide",
    "charset-normalizer",
    "wordllama",
    "pystemmer",
    "py3langid",
)


@cache
def engine_version() -> str:
    """The release and a digest of the rules, so that nobody has to remember to raise it."""
    package = Path(__file__).parent.parent
    digest = hashlib.sha256(" ".join(map(version, _LIBRARIES)).encode())
    for layer in _LAYERS:
        for file in sorted((package / layer).rglob("*")):
            if file.suffix in (".py", ".txt", ".json", ".onnx"):
                digest.update(file.read_bytes())
    return f"{version('shortlist')}+{digest.hexdigest()[:8]}"
