"""The words of one PDF page, in the file's order, with where and how each is drawn."""

import ctypes
import re
from contextlib import closing
from dataclasses import dataclass

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from shortlist.documents.limits import check_characters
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
from shortlist.documents.pdf.objects import Objects, drop_spoken_text, read_objects

_BOLD = re.compile(r"bold|black|heavy|demi|-bd|-bol|cmbx|sfbx|cmssbx|-medi$", re.IGNORECASE)
_ICONS = re.compile(
    r"font.?awesome|material.?icons|icomoon|dingbat|w[ie][nb]g?ding|marvosym", re.IGNORECASE
)
_SPACE, _SIGN, _LETTER, _CAPITAL = range(4)
_KINDS = np.array(
    [
        _SPACE if c.isspace() else _CAPITAL if c.isupper() else _LETTER if c.isalnum() else _SIGN
        for c in map(chr, range(256))
    ]
)


@dataclass
class Words:
    """Each list and array has a row for each word, or part of a word that is drawn by itself."""

    texts: list[str]
    lengths: Integers
    after_space: Mask
    guessed_space: Mask  # That space is not in the file: PDFium took a gap for one.
    owners: list[Pointer]  # The object that draws the word's first letter.
    places: Integers  # Where that object comes in the painting order.
    last_places: Integers  # The same for the last letter.
    boxes: Floats  # Left, bottom, right and top.
    sizes: Floats
    turns: Integers  # The direction of writing, in quarter turns to the left.
    bold: Mask
    icons: Mask


def read_words(page: pdfium.PdfPage) -> tuple[Words, Objects]:
    with closing(page.get_textpage()) as text_page:
        words, objects = _read(page, text_page)
    if drop_spoken_text(words.owners):
        with closing(page.get_textpage()) as text_page:
            return _read(page, text_page)
    return words, objects


def _read(page: pdfium.PdfPage, text_page: pdfium.PdfTextPage) -> tuple[Words, Objects]:
    handle, codes = always(text_page.raw), _characters(text_page)
    kinds = np.where(codes < 256, _KINDS[codes & 255], _LETTER)
    inked = np.flatnonzero(kinds != _SPACE)
    drawn_by = each("FPDFText_GetTextObject", handle, inked.tolist())
    inked, drawn_by = inked[drawn_by != 0], drawn_by[drawn_by != 0]
    objects, places = read_objects(page, drawn_by)

    # PDFium leaves out an object that holds only a space, and so glues the words around it.
    skips_blank = (np.diff(places, prepend=0) > 1) & objects.blank[places - 1]
    after_space = (np.diff(inked, prepend=-2) > 1) | skips_blank
    first = np.flatnonzero(after_space | _may_differ(kinds[inked], places))
    last = np.roll(first, -1) - 1
    starts, lasts = inked[first].tolist(), inked[last].tolist()

    def ask(name: str, indexes: list[int], width: int) -> Floats:
        return filled(name, handle, indexes, kind=np.float32, width=width, struct=True)

    head, tail = (ask("FPDFText_GetLooseCharBox", at, 4)[:, [0, 3, 2, 1]] for at in (starts, lasts))
    boxes = np.hstack([np.minimum(head, tail)[:, :2], np.maximum(head, tail)[:, 2:]])
    a, b, c, d, _, _ = ask("FPDFText_GetMatrix", starts, 6).T
    scale = np.abs(a * d - b * c) / np.maximum(np.hypot(a, b), 1e-9)
    sizes = np.abs(each("FPDFText_GetFontSize", handle, starts, kind=float)) * scale
    turns = np.round(np.arctan2(b, a) / (np.pi / 2)).astype(np.int64) % 4
    # A Type 3 font has a scale of its own, which PDFium does not tell.
    across = np.where(turns % 2, head[:, 2] - head[:, 0], head[:, 3] - head[:, 1])
    guessed = after_space[first] & ~skips_blank[first] & (inked[first] - inked[first - 1] == 2)
    gaps = (inked[first][guessed] - 1).tolist()
    guessed[guessed] = each("FPDFText_IsGenerated", handle, gaps) > 0
    owners = pointers(drawn_by[first].tolist())
    bold, icons = _font_kinds(owners)
    text = codes.astype("<u4").tobytes().decode("utf-32-le", "surrogatepass")
    words = Words(
        texts=[text[start : end + 1] for start, end in zip(starts, lasts, strict=True)],
        lengths=inked[last] - inked[first] + 1,
        after_space=after_space[first],
        guessed_space=guessed,
        owners=owners,
        places=places[first],
        last_places=places[last],
        boxes=boxes,
        sizes=np.where(across > 5 * sizes, across, sizes),
        turns=turns,
        bold=bold,
        icons=icons,
    )
    return words, objects


def _characters(text_page: pdfium.PdfTextPage) -> Integers:
    count = text_page.count_chars()
    check_characters(count)
    buffer = (ctypes.c_ushort * (2 * count + 1))()
    if raw.FPDFText_GetText(text_page, 0, count, buffer) == count + 1:
        codes = np.frombuffer(buffer, np.uint16, count).astype(np.int64)
    else:
        # The text left out some characters, so it does not line up with their indexes.
        codes = each("FPDFText_GetUnicode", always(text_page.raw), range(count))
    codes[(codes == 0) | (codes > 0x10FFFF)] = 0xFFFD
    codes[codes == 0xAD] = ord("-")  # A soft hyphen that is drawn is there to see.
    return codes


def _font_kinds(owners: list[Pointer]) -> tuple[Mask, Mask]:
    """Which objects have a bold font, and which a font of icons."""
    fonts, used = np.unique(each("FPDFTextObj_GetFont", owners), return_inverse=True)
    kinds = np.zeros((len(fonts), 2), bool)
    for place, font in enumerate(pointers(fonts.tolist())):
        buffer = ctypes.create_string_buffer(256)
        function("FPDFFont_GetBaseFontName")(font, buffer, ctypes.c_size_t(len(buffer)))
        name = buffer.value.decode("latin-1")
        kinds[place] = bool(_BOLD.search(name)), bool(_ICONS.search(name))
    return kinds[used, 0], kinds[used, 1]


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
