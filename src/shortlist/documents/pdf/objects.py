"""What is drawn on a PDF page: text objects, paths, images and the forms that group them."""

import ctypes
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from shortlist.documents.pdf.calls import (
    Floats,
    Integers,
    Mask,
    Pointer,
    always,
    each,
    filled,
    function,
    pointers,
)


@dataclass
class Objects:
    """In painting order, with the contents of each form after it."""

    handles: Integers
    kinds: Integers
    nested: Mask
    blank: Mask  # Text objects that hold only a space.
    shapes: Integers  # The places of top-level paths, images, shadings and forms.
    bounds: Floats  # Their left, bottom, right and top.
    copies: Floats  # The bounds of text that PDFium leaves out, since it repeats text beneath it.


def read_objects(page: pdfium.PdfPage, owners: Integers) -> tuple[Objects, Integers]:
    """The objects, and the place among them of each of the text objects in `owners`."""
    handles = each("FPDFPage_GetObject", always(page.raw), range(raw.FPDFPage_CountObjects(page)))
    nested = np.zeros(len(handles), bool)
    places, others, kinds = _identify(handles, owners)
    if raw.FPDF_PAGEOBJ_FORM in kinds:
        flat = [(inner, inner != top) for top in handles.tolist() for inner in _with_contents(top)]
        handles, nested = np.array([h for h, _ in flat]), np.array([n for _, n in flat])
        places, others, kinds = _identify(handles, owners)
    unknown = pointers(handles[others].tolist())
    bounds = filled("FPDFPageObj_GetBounds", unknown, kind=np.float32, width=4)
    is_text = kinds[others] == raw.FPDF_PAGEOBJ_TEXT
    blank = np.zeros(len(handles), bool)
    blank[others] = is_text & (bounds[:, 2:] - bounds[:, :2] < 0.02).any(axis=1)
    shapes = ~is_text & ~nested[others]
    copies = bounds[is_text & ~blank[others]][:5000]
    return Objects(handles, kinds, nested, blank, others[shapes], bounds[shapes], copies), places


def _identify(handles: Integers, owners: Integers) -> tuple[Integers, Integers, Integers]:
    """The owners' places, the places of all other objects, and every object's type."""
    order = np.argsort(handles)
    places = order[np.searchsorted(handles[order], owners).clip(max=len(order) - 1)]
    found = places[handles[places] == owners]
    others = np.flatnonzero(np.bincount(found, minlength=len(handles)) == 0)
    kinds = np.full(len(handles), raw.FPDF_PAGEOBJ_TEXT)
    kinds[others] = each("FPDFPageObj_GetType", pointers(handles[others].tolist()))
    return places, others, kinds


def _with_contents(handle: int) -> list[int]:
    [form] = pointers([handle])
    if function("FPDFPageObj_GetType")(form) != raw.FPDF_PAGEOBJ_FORM:
        return [handle]
    inside = map(ctypes.c_ulong, range(function("FPDFFormObj_CountObjects")(form)))
    children = (function("FPDFFormObj_GetObject")(form, index) for index in inside)
    return [handle, *(inner for child in children for inner in _with_contents(child))]


def marks(owners: list[Pointer]) -> Iterator[tuple[int, Pointer]]:
    """Each tag on these objects, with its object's index."""
    counts = each("FPDFPageObj_CountMarks", owners)
    for index in np.flatnonzero(counts > 0).tolist():
        numbers = map(ctypes.c_ulong, range(counts[index]))
        tags = (function("FPDFPageObj_GetMark")(owners[index], number) for number in numbers)
        yield from ((index, mark) for mark in pointers(tags))


def is_layer(mark: Pointer) -> bool:
    name, length = ctypes.create_string_buffer(8), ctypes.c_ulong()
    function("FPDFPageObjMark_GetName")(mark, name, ctypes.c_ulong(8), ctypes.byref(length))
    return length.value == 6 and name.raw.startswith("OC".encode("utf-16-le"))


def drop_spoken_text(owners: list[Pointer]) -> bool:
    """Removes the words for screen readers that PDFium would give in place of those drawn.

    Short ones stay, since they spell out a ligature. True if anything was removed.
    """
    length, key, removed = ctypes.c_ulong(), b"ActualText", False
    for index, mark in marks(owners):
        ask = function("FPDFPageObjMark_GetParamStringValue")
        if ask(mark, key, None, ctypes.c_ulong(0), ctypes.byref(length)) and length.value > 10:
            removed |= bool(function("FPDFPageObjMark_RemoveParam")(owners[index], mark, key))
    return removed
