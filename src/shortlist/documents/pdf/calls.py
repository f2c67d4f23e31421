"""PDFium's functions, called for many characters or objects at once.

Some PDFs hold one object for each glyph. pypdfium2's own wrappers check every argument and make
an object of every result, which costs more than PDFium's work. Here nothing is checked: a handle
comes back as a plain address, and goes in through `pointers`. A bare number is a C int.
"""

import ctypes
from collections.abc import Callable, Iterable
from functools import cache
from itertools import islice, repeat
from typing import Any

import numpy as np
import pypdfium2.raw as raw
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Mask = NDArray[np.bool_]
Pointer = Any

_BATCH = 2048


@cache
def function(name: str) -> Callable[..., Any]:
    original = getattr(raw, name)
    is_number = original.restype in (ctypes.c_int, ctypes.c_uint, ctypes.c_double)
    result = original.restype if is_number else ctypes.c_ssize_t
    call = ctypes.PYFUNCTYPE(result)(ctypes.cast(original, ctypes.c_void_p).value or 0)
    call.argtypes = None  # type: ignore[assignment]
    return call


def pointers(addresses: Iterable[int]) -> list[Pointer]:
    return list(map(ctypes.c_void_p.from_param, addresses))


def always(handle: Any) -> Iterable[Pointer]:
    """One of pypdfium2's handles, as the same argument for every call."""
    return repeat(pointers([ctypes.cast(handle, ctypes.c_void_p).value or 0])[0])


def each(name: str, *arguments: Iterable[Any], kind: type = np.int64) -> NDArray[Any]:
    """The result for each row of arguments."""
    return np.fromiter(map(function(name), *arguments), kind)


def filled(
    name: str, *arguments: Iterable[Any], kind: type, width: int, struct: bool = False
) -> Floats:
    """What each call writes to its last arguments: `width` numbers, or one struct of as many."""
    buffer, targets = _buffer()
    sources = [iter(argument) for argument in arguments]
    batches: list[Floats] = []
    while not batches or len(batches[-1]) == _BATCH:
        buffer.fill(0)
        batch = (islice(source, _BATCH) for source in sources)
        count = len(list(map(function(name), *batch, *targets[: 1 if struct else width])))
        batches.append(buffer[:count, :width].view(kind).astype(np.float64))
    values = np.concatenate(batches)
    values[~np.isfinite(values)] = 1e9
    return values


@cache
def _buffer() -> tuple[NDArray[np.uint32], list[list[Pointer]]]:
    """Room for results, shared by all calls. PDFium is for one thread at a time anyway."""
    buffer = np.zeros((_BATCH, 6), np.uint32)
    start, end = buffer.ctypes.data, buffer.ctypes.data + buffer.nbytes
    return buffer, [pointers(range(start + 4 * field, end, 24)) for field in range(4)]
