"""Reads a PDF page by page, with OCR for the pages that are only pictures."""

import ctypes
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import groupby

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from shortlist.documents import ocr
from shortlist.documents.characters import repair
from shortlist.documents.layout.lines import lay_out
from shortlist.documents.layout.model import Page
from shortlist.documents.limits import DAMAGED, LOCKED, check_characters, check_pages, check_pixels
from shortlist.documents.model import Document, HiddenText
from shortlist.documents.pdf.fragments import join_words, main_turn, mark_bullets
from shortlist.documents.pdf.hidden import find_hidden
from shortlist.documents.pdf.objects import Objects
from shortlist.documents.pdf.words import Words, read_words
from shortlist.errors import UnreadableError

_DRAWN_ANNOTATIONS = (
    raw.FPDF_ANNOT_WIDGET,
    raw.FPDF_ANNOT_FREETEXT,
    raw.FPDF_ANNOT_SQUARE,
    raw.FPDF_ANNOT_STAMP,
)
_SCAN_LAYER = "This is a scan, and its text is the scanner's own reading, which may have errors."


def read_pdf(data: bytes, on_page: Callable[[], None]) -> Document:
    document = Document(lines=[])
    pages: list[Page] = []
    scans: list[int] = []
    characters = 0
    try:
        with closing(pdfium.PdfDocument(data)) as pdf:
            check_pages(len(pdf))
            for index in range(len(pdf)):
                with closing(open_page(pdf, index, document.links)) as page:
                    content, is_scan = _read_page(page, index + 1, document)
                pages.append(content)
                scans += [index] * is_scan
                characters += content.characters
                check_characters(characters)
            if scans:
                _read_scans(pdf, scans, pages, document, on_page)
    except pdfium.PdfiumError as error:
        locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise UnreadableError(LOCKED if locked else DAMAGED) from error
    if b"%%EOF" not in data[data.rfind(b"endobj") :]:
        raise UnreadableError(DAMAGED)
    document.lines = lay_out(pages)
    document.sheets = [page.sheet for page in pages]
    return document


def open_page(pdf: pdfium.PdfDocument, index: int, links: list[str]) -> pdfium.PdfPage:
    """Adds the page's links, and makes filled-in fields and typed-on notes part of the page."""
    page = pdf[index]
    drawn = False
    for place in range(min(raw.FPDFPage_GetAnnotCount(page), 2000)):
        annotation = raw.FPDFPage_GetAnnot(page, place)
        drawn |= raw.FPDFAnnot_GetSubtype(annotation) in _DRAWN_ANNOTATIONS
        if action := raw.FPDFLink_GetAction(raw.FPDFAnnot_GetLink(annotation)):
            target = ctypes.create_string_buffer(2048)
            raw.FPDFAction_GetURIPath(pdf, action, target, len(target))
            links.append(target.value.decode(errors="replace"))
        raw.FPDFPage_CloseAnnot(annotation)
    if drawn and raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY) == raw.FLATTEN_SUCCESS:
        page.close()
        return pdf[index]
    return page


def _read_page(page: pdfium.PdfPage, number: int, document: Document) -> tuple[Page, bool]:
    """The page's visible text, and whether it needs OCR. Adds what is hidden to the document."""
    box, rotation = page.get_bbox(), page.get_rotation()
    words, objects = read_words(page)
    _check_pictures(objects)
    hidden, scan_layer = find_hidden(page, words, objects) if words.texts else ({}, False)
    visible = np.ones(len(words.texts), bool)
    visible[list(hidden)] = False
    turn = main_turn(words, visible) if visible.any() else rotation // 90
    fragments = join_words(words, visible, box, turn)
    page.set_rotation(rotation)
    mark_bullets(fragments, objects, box, turn)
    document.hidden += _passages(words, hidden, number)
    if scan_layer:
        document.warnings.append(_SCAN_LAYER)
    width, height = box[2] - box[0], box[3] - box[1]
    content = Page(fragments, *((height, width) if turn % 2 else (width, height)))
    content.turns = (turn - rotation // 90) % 4
    is_bare = content.characters < 300 and not scan_layer
    return content, is_bare and _is_pictured(objects, width * height, content.characters)


def _passages(words: Words, hidden: dict[int, str], number: int) -> Iterator[HiddenText]:
    ranked = enumerate(word for word in sorted(hidden) if not words.icons[word])
    for _, group in groupby(ranked, key=lambda pair: pair[1] - pair[0]):
        run = [word for _, word in group]
        text = "".join(" " * int(words.after_space[word]) + words.texts[word] for word in run)
        yield HiddenText(text=repair(text), how=hidden[run[0]], page=number)


def _check_pictures(objects: Objects) -> None:
    width, height = ctypes.c_uint(), ctypes.c_uint()
    pixels = 0
    for handle in objects.handles[objects.kinds == raw.FPDF_PAGEOBJ_IMAGE].tolist():
        raw.FPDFImageObj_GetImagePixelSize(ctypes.cast(handle, raw.FPDF_PAGEOBJECT), width, height)
        pixels += width.value * height.value
    check_pixels(pixels)


def _is_pictured(objects: Objects, area: float, characters: int) -> bool:
    """Whether a page with little text may hold more as a picture or as outlines."""
    if (objects.kinds == raw.FPDF_PAGEOBJ_PATH).sum() > 200 + 10 * characters:
        return True
    drawn = objects.bounds[objects.kinds[objects.shapes] != raw.FPDF_PAGEOBJ_PATH]
    covered = (drawn[:, 2:] - drawn[:, :2]).prod(axis=1).sum()
    return raw.FPDF_PAGEOBJ_IMAGE in objects.kinds and bool(covered > 0.2 * area)


def _read_scans(
    pdf: pdfium.PdfDocument,
    scans: list[int],
    pages: list[Page],
    document: Document,
    on_page: Callable[[], None],
) -> None:
    numbers = ", ".join(str(index + 1) for index in scans)
    if not ocr.is_installed():
        if len(scans) == len(pages):
            raise UnreadableError(ocr.NOT_INSTALLED)
        document.warnings.append(
            f"These pages are pictures, and were not read: {numbers}. {ocr.INSTALL}"
        )
        return
    for index in scans:
        on_page()
        with closing(pdf[index]) as page:
            scale = ocr.LONGEST_SIDE / max(page.get_size())
            scanned = ocr.read_page(page.render(scale=scale).to_numpy(), 1 / scale)
        if scanned.characters > 1.3 * pages[index].characters:
            pages[index] = scanned
            document.warnings.append(ocr.WARNING)
