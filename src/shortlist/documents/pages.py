"""Draws a page of a PDF, scan or photo so that the boxes of its lines fit it."""

import io
from contextlib import closing

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image

from shortlist.documents.formats import is_pdf
from shortlist.documents.limits import DAMAGED
from shortlist.documents.model import Sheet
from shortlist.documents.pdf.reader import open_page
from shortlist.documents.pictures import count_frames, on_paper, open_picture
from shortlist.errors import UnreadableError

_WIDTH = 1400
_MOST_HEIGHT = 6000  # A longer page comes out narrower.
_LEAST_SKEW = 0.15  # Degrees. Less moves no word by more than a point, and is not worth the blur.


def render_page(data: bytes, number: int, sheet: Sheet) -> bytes:
    """Page `number` (from 1) as a WebP about 1,400 px wide, whose whole area is the sheet."""
    if not (sheet.width > 0 and sheet.height > 0):
        raise UnreadableError(DAMAGED)
    scale = min(_WIDTH / sheet.width, _MOST_HEIGHT / sheet.height)
    size = max(1, round(sheet.width * scale)), max(1, round(sheet.height * scale))
    image = (_draw_pdf if is_pdf(data) else _draw_picture)(data, number, sheet.turns, size)
    if abs(sheet.skew) > _LEAST_SKEW:
        image = image.rotate(sheet.skew, Image.Resampling.BILINEAR, fillcolor="white")
    file = io.BytesIO()
    image.save(file, "WEBP", quality=85, method=0)
    return file.getvalue()


def _draw_pdf(data: bytes, number: int, turns: int, size: tuple[int, int]) -> Image.Image:
    try:
        with closing(pdfium.PdfDocument(data)) as pdf:
            _check_number(number, len(pdf))
            with closing(open_page(pdf, number - 1, [])) as page:
                bitmap = pdfium.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGRx)
                bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
                raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, turns, raw.FPDF_ANNOT)
    except pdfium.PdfiumError as error:
        raise UnreadableError(DAMAGED) from error
    return Image.frombytes("RGB", size, bitmap.buffer, "raw", "BGRX", bitmap.stride)


def _draw_picture(data: bytes, number: int, turns: int, size: tuple[int, int]) -> Image.Image:
    with open_picture(data) as image:
        _check_number(number, count_frames(image))
        image.seek(number - 1)
        image.draft("RGB", (min(size), min(size)))
        return on_paper(image, max(size)).rotate(-90 * turns, expand=True).resize(size)


def _check_number(number: int, count: int) -> None:
    if not 1 <= number <= count:
        raise UnreadableError(f"The file has no page {number}.")
