"""The words of one PDF page, in the file's order, with where and how each is drawn."""

import ctypes
import re
from dataclasses import dataclass
from itertools import repeat

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from shortlist.documents.limits import check_characters
from shortlist.documents.pdf.calls import (
    Floats,
    Integers,
    Mask,
    address,
    each,
    filled,
    function,
    numbered,
)

_BOLD = re.compile(r"bold|black|heavy|demi|-bd|cmbx|sfbx|cmssbx|-medi$", re.IGNORECASE)
_SPACE, _SIGN, _LETTER, _CAPITAL = range(4)
_KINDS = np.array(
    [
        _SPACE if c.isspace() else _CAPITAL if c.isupper() else _LETTER if c.isalnum() else _SIGN
        for c in map(chr, range(256))
    ]
)


@dataclass
class Objects:
    """All that is drawn on a page, in painting order, with what is inside its forms."""

    handles: Integers
    kinds: Integers  # PDFium's types, with 0 for the objects that draw the page's words.
    nested: Mask
    shapes: Integers  # The places of top-level paths, images, shadings and forms.
    bounds: Floats  # Their left, bottom, right and top.


@dataclass
class Words:
    """Each array has a row for each word. Punctuation counts as a word of its own."""

    text: str
    owners: Integers  # For each character of the text, the object that draws it.
    starts: Integers
    ends: Integers
    places: Integers  # Where the word's first object comes in the painting order.
    after_space: Mask
    boxes: Floats  # Left, bottom, right and top.
    sizes: Floats
    turns: Integers  # The direction of writing, in quarter turns to the left.

    def spell(self, first: int, last: int) -> str:
        """The words from first to last, both included."""
        span = slice(first, last + 1)
        starts, ends, spaces = (
            a[span].tolist() for a in (self.starts, self.ends, self.after_space)
        )
        return "".join(
            [" " * s + self.text[a:b] for a, b, s in zip(starts, ends, spaces, strict=True)]
        ).lstrip()


def read_words(page: pdfium.PdfPage, text_page: pdfium.PdfTextPage) -> tuple[Words, Objects]:
    handle, count = address(text_page.raw), text_page.count_chars()
    check_characters(count)
    codes = numbered("FPDFText_GetUnicode", handle, count)
    codes[(codes <= 0) | (codes > 0x10FFFF)] = 0xFFFD
    owners = numbered("FPDFText_GetTextObject", handle, count)
    kinds = np.where(codes < 256, _KINDS[codes & 255], _LETTER)
    kinds[owners == 0] = _SPACE
    inked = np.flatnonzero(kinds != _SPACE)

    objects, places, blank = _read_objects(page, owners[inked])
    # PDFium leaves out an object that holds only a space, and so glues the words around it.
    after_space = (np.diff(inked, prepend=-2) > 1) | (
        (np.diff(places, prepend=0) > 1) & blank[places - 1]
    )
    first = np.flatnonzero(after_space | _may_differ(kinds[inked], places))
    starts, lasts = inked[first], inked[np.roll(first, -1) - 1]

    def ask(name: str, indexes: Integers, width: int) -> Floats:
        return filled(
            name, repeat(handle), indexes.tolist(),
            rows=len(indexes), kind=np.float32, width=width, struct=True,
        )  # fmt: skip

    head, tail = (ask("FPDFText_GetLooseCharBox", at, 4)[:, [0, 3, 2, 1]] for at in (starts, lasts))
    boxes = np.hstack([np.minimum(head, tail)[:, :2], np.maximum(head, tail)[:, 2:]])
    a, b, c, d, _, _ = ask("FPDFText_GetMatrix", starts, 6).T
    scale = np.abs(a * d - b * c) / np.maximum(np.hypot(a, b), 1e-9)
    sizes = np.abs(each("FPDFText_GetFontSize", repeat(handle), starts.tolist())) * scale
    heights = boxes[:, 3] - boxes[:, 1]
    turns = np.round(np.arctan2(b, a) / (np.pi / 2)).astype(np.int64) % 4
    # A Type 3 font has a scale of its own, which PDFium does not tell.
    across = np.where(turns % 2, boxes[:, 2] - boxes[:, 0], heights)
    sizes = np.where(across > 5 * sizes, across, sizes)
    words = Words(
        text=codes.astype("<u4").tobytes().decode("utf-32-le", "surrogatepass"),
        owners=owners,
        starts=starts,
        ends=lasts + 1,
        places=places[first],
        after_space=after_space[first],
        boxes=boxes,
        sizes=sizes,
        turns=turns,
    )
    return words, objects


def bold_words(words: Words) -> Mask:
    fonts = each("FPDFTextObj_GetFont", words.owners[words.starts].tolist())
    return np.isin(fonts, [font for font in set(fonts.tolist()) if _is_bold(font)])


def _is_bold(font: int) -> bool:
    name = ctypes.create_string_buffer(256)
    function("FPDFFont_GetBaseFontName")(font, ctypes.addressof(name), len(name))
    return bool(_BOLD.search(name.value.decode("latin-1")))


def _may_differ(kinds: Integers, places: Integers) -> Mask:
    """Where a character may be drawn unlike the one before, so that it needs its own look.

    That is at each new object. Where every glyph is an object, one look at each run of letters
    is enough, and several times quicker.
    """
    new = np.diff(places, prepend=-1) != 0
    alone = new & np.roll(new, -1)
    before = np.roll(kinds, 1)
    same_run = (kinds == before) | ((before == _CAPITAL) & (kinds == _LETTER))
    return new & ~(alone & np.roll(alone, 1) & same_run)  # type: ignore[no-any-return]


def _read_objects(page: pdfium.PdfPage, owners: Integers) -> tuple[Objects, Integers, Mask]:
    """The objects, the place of each owner among them, and which of them are blank."""
    handle = address(page.raw)
    handles = numbered("FPDFPage_GetObject", handle, function("FPDFPage_CountObjects")(handle))
    nested = np.zeros(len(handles), bool)
    kinds = _kinds(handles, owners)
    if raw.FPDF_PAGEOBJ_FORM in kinds:
        flat = [(inner, inner != top) for top in handles.tolist() for inner in _with_contents(top)]
        handles, nested = np.array([h for h, _ in flat]), np.array([n for _, n in flat])
        kinds = _kinds(handles, owners)
    others = np.flatnonzero(kinds)
    bounds = filled(
        "FPDFPageObj_GetBounds", handles[others].tolist(),
        rows=len(others), kind=np.float32, width=4,
    )  # fmt: skip
    is_text = kinds[others] == raw.FPDF_PAGEOBJ_TEXT
    blank = np.zeros(len(handles), bool)
    blank[others] = is_text & (bounds[:, 2:] - bounds[:, :2] < 0.02).any(axis=1)
    shapes = ~is_text & ~nested[others]
    order = np.argsort(handles)
    places = order[np.searchsorted(handles, owners, sorter=order).clip(max=len(order) - 1)]
    return Objects(handles, kinds, nested, others[shapes], bounds[shapes]), places, blank


def _kinds(handles: Integers, owners: Integers) -> Integers:
    """PDFium's type for each object, or 0 for one that is known to draw characters."""
    kinds = np.zeros(len(handles), np.int64)
    others = ~np.isin(handles, owners)
    kinds[others] = each("FPDFPageObj_GetType", handles[others].tolist())
    return kinds


def _with_contents(handle: int) -> list[int]:
    if function("FPDFPageObj_GetType")(handle) != raw.FPDF_PAGEOBJ_FORM:
        return [handle]
    inside = range(function("FPDFFormObj_CountObjects")(handle))
    children = (function("FPDFFormObj_GetObject")(handle, index) for index in inside)
    return [handle, *(inner for child in children for inner in _with_contents(child))]
