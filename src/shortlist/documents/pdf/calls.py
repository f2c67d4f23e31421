"""PDFium's functions, called for many characters or objects at once.

Some PDFs hold one object for each glyph. pypdfium2's own wrappers check every argument and make
an object of every result, which costs more than PDFium's work. Here a handle is a plain address.
"""

import ctypes
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import repeat
from typing import Any

import numpy as np
import pypdfium2.raw as raw
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Mask = NDArray[np.bool_]

_INTEGERS = (ctypes.c_int, ctypes.c_uint, ctypes.c_ulong)


@cache
def function(name: str) -> Callable[..., Any]:
    """The function, with every pointer that it takes or gives as an integer."""
    original = getattr(raw, name)
    result = original.restype
    if result not in (*_INTEGERS, ctypes.c_double, None):
        result = ctypes.c_size_t
    arguments = [kind if kind in _INTEGERS else ctypes.c_void_p for kind in original.argtypes]
    return ctypes.PYFUNCTYPE(result, *arguments)(address(original))


def address(handle: Any) -> int:
    return ctypes.cast(handle, ctypes.c_void_p).value or 0


def each(name: str, *arguments: Iterable[int]) -> NDArray[Any]:
    """The result for each row of arguments."""
    return np.array(list(map(function(name), *arguments)))


def numbered(name: str, handle: int, count: int) -> Integers:
    """The result for each index within a handle. Undeclared arguments are the quickest to pass."""
    original = getattr(raw, name)
    result = ctypes.c_int if original.restype in _INTEGERS else ctypes.c_ssize_t
    call = ctypes.PYFUNCTYPE(result)(address(original))
    call.argtypes = None  # type: ignore[assignment]
    results = map(call, repeat(ctypes.c_void_p(handle).from_param(handle)), range(count))
    return np.fromiter(results, np.int64, count)


def filled(
    name: str, *arguments: Iterable[int], rows: int, kind: type, width: int, struct: bool = False
) -> Floats:
    """What each call writes to its last arguments: `width` numbers, or one struct of as many."""
    out: NDArray[Any] = np.zeros((rows, width), kind)
    start, step = out.ctypes.data, out.itemsize
    targets: Sequence[range] = [
        range(start + field * step, start + out.nbytes, width * step)
        for field in range(1 if struct else width)
    ]
    list(map(function(name), *arguments, *targets))
    return np.nan_to_num(out.astype(np.float64), posinf=1e9, neginf=-1e9)
