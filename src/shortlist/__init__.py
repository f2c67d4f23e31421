"""Shortlist ranks CVs against a posting, and quotes the line behind each judgement.

`parse`, `screen`, the models that they return and `UserError` are public. All else is private.
"""

import os
from typing import TYPE_CHECKING, Any

from shortlist.errors import UserError

if TYPE_CHECKING:
    from shortlist.screening.api import parse, screen

__all__ = ["UserError", "parse", "screen"]

# Or ONNX Runtime reports its use to Microsoft. It looks at this when it is first imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


def __getattr__(name: str) -> Any:
    """Loads the engine on first use, so that `shortlist --help` starts at once."""
    if name not in __all__:
        raise AttributeError(f"module 'shortlist' has no attribute {name!r}")
    from shortlist.screening import api

    return getattr(api, name)
