"""Finds the words on a PDF page that a reader cannot see.

Rendering is slow, so it only settles doubts. Dark, opaque, unclipped text with nothing but white
behind it and nothing over it is taken as visible.
"""

import math
from itertools import repeat

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import NDArray

from shortlist.documents import visibility
from shortlist.documents.pdf.calls import Floats, Mask, each, filled, pointers
from shortlist.documents.pdf.objects import Objects, is_layer, marks
from shortlist.documents.pdf.words import Words

Pixels = NDArray[np.uint8]

_UNPAINTED = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
_FAINTEST_CHANGE = 16  # Of 255, in the pixel that a word changes most.
_MOST_SHAPES = 2000  # Beyond this, rendering is quicker than looking at each.
_MOST_PIXELS = 8e6
_LONGEST_TITLES = 100  # Letters on a page.


def find_hidden(
    page: pdfium.PdfPage, words: Words, objects: Objects
) -> tuple[dict[int, str], bool]:
    """How each hidden word is hidden, and whether the text is the invisible layer of a scan."""
    centres = (words.boxes[:, :2] + words.boxes[:, 2:]) / 2
    left, bottom, right, top = page.get_bbox()
    outside = ((centres < (left, bottom)) | (centres > (right, top))).any(axis=1)
    shrink = min(1, max(right - left, top - bottom) / 792)
    width, height = (words.boxes[:, 2:] - words.boxes[:, :2]).T
    letter_width = np.where(words.turns % 2, height, width) / words.lengths
    squeezed = (words.lengths > 2) & (letter_width < 0.7 * shrink)
    tiny = (words.sizes < visibility.SMALLEST_SIZE * shrink) | squeezed
    hidden = dict.fromkeys(np.flatnonzero(tiny).tolist(), visibility.TINY)
    hidden |= dict.fromkeys(np.flatnonzero(outside).tolist(), visibility.OFF_PAGE)

    modes = each("FPDFTextObj_GetTextRenderMode", words.owners)
    inks = filled("FPDFPageObj_GetFillColor", words.owners, kind=np.uint32, width=4)
    clips = pointers(each("FPDFPageObj_GetClipPath", words.owners).tolist())
    doubtful = (
        (modes != raw.FPDF_TEXTRENDERMODE_FILL)
        | (inks[:, :3] @ (0.3, 0.6, 0.1) > 190)
        | objects.nested[words.places]
        | (each("FPDFPageObj_HasTransparency", words.owners) != 0)
        | (each("FPDFClipPath_CountPaths", clips) > 0)
        | _among_shapes(words, objects, centres)
    )
    doubtful[[word for word, mark in marks(words.owners) if is_layer(mark)]] = True
    doubtful &= ~(tiny | outside)
    if not doubtful.any():
        return hidden, False

    unpainted = np.isin(modes, _UNPAINTED) | ((inks[:, 3] < 8) & (modes == 0))
    over_ink = {}
    for word, shown, bare in _render_twice(page, words, objects, doubtful):
        behind = bare.reshape(-1, 3)
        red, green, blue = np.sort(behind, axis=0)[len(behind) // 2].tolist()
        changed = int(np.abs(shown.astype(np.int16) - bare).max()) >= _FAINTEST_CHANGE
        ink = visibility.mix(tuple(inks[word, :3]), (red, green, blue), inks[word, 3] / 255)
        if unpainted[word]:
            hidden[word] = visibility.TRANSPARENT
        elif modes[word] == 0 and visibility.blends_in(ink, (red, green, blue)):
            hidden[word] = visibility.BLENDS_IN if inks[word, 3] == 255 else visibility.TRANSPARENT
        elif not changed:
            hidden[word] = visibility.COVERED
        if word in hidden and np.ptp(behind, axis=0).max() > 60:
            over_ink[word] = changed
    return hidden, _excuse_pictured_words(words, objects, hidden, over_ink)


def _excuse_pictured_words(
    words: Words, objects: Objects, hidden: dict[int, str], over_ink: dict[int, bool]
) -> bool:
    """Takes out of `hidden` the text that stands for a picture of itself. True for a scan.

    Scanners lay such text over the whole page, design tools over large outlined titles, and a
    pale shadow lies under its own words. `over_ink` tells if each word changes any pixel.
    """
    painted = np.delete(words.boxes, list(hidden), axis=0)
    pictured = []
    for word in list(over_ink)[: int(2e8) // (len(painted) + 5000)]:
        if _overlaps(words.boxes[word], painted):
            continue
        if _overlaps(words.boxes[word], objects.copies):
            del hidden[word]
        elif not over_ink[word]:
            pictured.append(word)
    scan = len(pictured) > max(len(words.texts) / 2, 3)
    titles = [word for word in pictured if words.sizes[word] >= 16]
    if scan or words.lengths[titles].sum() < _LONGEST_TITLES:
        for word in pictured if scan else titles:
            del hidden[word]
    if scan:
        # OCR misplaces a word here and there. Only three in a row were put there on purpose.
        in_threes = {w + n for w in hidden if {w + 1, w + 2} <= hidden.keys() for n in range(3)}
        for word in hidden.keys() - in_threes:
            del hidden[word]
    return scan


def _overlaps(box: Floats, others: Floats) -> bool:
    """Only the middle of the box counts, since the boxes of close lines touch."""
    margin = (box[2:] - box[:2]) / 4
    hits = (others[:, :2] < box[2:] - margin) & (others[:, 2:] > box[:2] + margin)
    return bool(hits.all(axis=1).any())


def _among_shapes(words: Words, objects: Objects, centres: Floats) -> Mask:
    """Which words have a shape over them, or one behind them that is not plain white."""
    if len(objects.shapes) > _MOST_SHAPES:
        return np.ones(len(centres), bool)
    handles = pointers(objects.handles[objects.shapes].tolist())
    fills = filled("FPDFPageObj_GetFillColor", handles, kind=np.uint32, width=4)
    modes = filled("FPDFPath_GetDrawMode", handles, kind=np.int32, width=2)
    pens = filled("FPDFPageObj_GetStrokeWidth", handles, kind=np.float32, width=1)
    is_path = objects.kinds[objects.shapes] == raw.FPDF_PAGEOBJ_PATH
    plain = is_path & ((modes[:, 1] == 0) | (pens[:, 0] <= 2))
    pale = plain & ((modes[:, 0] == 0) | (fills[:, :3].min(axis=1) >= 235))
    x, y = centres.T
    doubtful = np.zeros(len(centres), bool)
    for start in range(0, len(handles), 100):
        some = slice(start, start + 100)
        left, bottom, right, top = objects.bounds[some].T[:, :, None]
        inside = (x >= left) & (x <= right) & (y >= bottom) & (y <= top)
        over = objects.shapes[some, None] > words.places
        doubtful |= (inside & (over | ~pale[some, None])).any(axis=0)
    return doubtful


def _render_twice(
    page: pdfium.PdfPage, words: Words, objects: Objects, doubtful: Mask
) -> list[tuple[int, Pixels, Pixels]]:
    """Each doubtful word's pixels as the page shows them, and without the doubtful words."""
    chosen = np.flatnonzero(doubtful)
    page_box = np.array(page.get_bbox())
    boxes = words.boxes[chosen].clip(np.tile(page_box[:2], 2), np.tile(page_box[2:], 2))
    left, bottom = boxes[:, :2].min(axis=0) - 1
    right, top = boxes[:, 2:].max(axis=0) + 1
    scale = min(1.5, math.sqrt(_MOST_PIXELS / ((right - left) * (top - bottom))))
    page.set_rotation(0)

    def render() -> Pixels:
        width, height = math.ceil((right - left) * scale), math.ceil((top - bottom) * scale)
        bitmap = pdfium.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR, rev_byteorder=True)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        shift = ((page_box[0] - left) * scale, (top - page_box[3]) * scale)
        matrix, clip = raw.FS_MATRIX(scale, 0, 0, scale, *shift), raw.FS_RECTF(0, 0, width, height)
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, clip, raw.FPDF_REVERSE_BYTE_ORDER)
        return np.array(bitmap.to_numpy())

    shown = render()
    places = {p for w in chosen for p in range(words.places[w], words.last_places[w] + 1)[:100]}
    places.update(words.places[chosen])
    owners = pointers(objects.handles[list(places)].tolist())
    each("FPDFPageObj_SetIsActive", owners, repeat(0))
    bare = render()
    each("FPDFPageObj_SetIsActive", owners, repeat(1))
    corners = ((boxes - (left, top, left, top)) * (scale, -scale, scale, -scale)).astype(int)
    return [
        (word, shown[y0 : y1 + 1, x0 : x1 + 1], bare[y0 : y1 + 1, x0 : x1 + 1])
        for word, (x0, y1, x1, y0) in zip(chosen.tolist(), corners.tolist(), strict=True)
    ]
