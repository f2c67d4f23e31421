"""Reads scans and photos with RapidOCR, which comes with the `ocr` extra."""

import math
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shortlist.documents.characters import repair
from shortlist.documents.layout.lines import lay_out
from shortlist.documents.layout.model import Fragment, Page
from shortlist.documents.limits import check_pages
from shortlist.documents.model import Document
from shortlist.errors import UnreadableError

LONGEST_SIDE = 1800  # Pixels: about 150 to the inch.
INSTALL = "Install the ocr extra: in Shortlist's folder, run pip install '.[ocr]'"
NOT_INSTALLED = f"This is a scan or a photo, with no text to read. {INSTALL}"
WARNING = "The text was read from a picture by OCR, which may have made errors."

_PAGE_HEIGHT = 842  # A photo has no size of its own, so it is taken for an A4 page.


def is_installed() -> bool:
    return find_spec("rapidocr") is not None


def read_pictures(pictures: list[bytes], on_page: Callable[[], None]) -> Document:
    if not is_installed():
        raise UnreadableError(NOT_INSTALLED)
    from shortlist.documents.pictures import count_frames, on_paper, open_picture

    pages: list[Page] = []
    for data in pictures:
        with open_picture(data) as image:
            frames = count_frames(image)
            check_pages(len(pages) + frames)
            for frame in range(frames):
                on_page()
                image.seek(frame)
                image.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
                pixels = np.array(on_paper(image, LONGEST_SIDE))[:, :, ::-1]
                pages.append(read_page(pixels, _PAGE_HEIGHT / LONGEST_SIDE))
    sheets = [page.sheet for page in pages]
    return Document(lines=lay_out(pages), sheets=sheets, warnings=[WARNING])


def read_page(pixels: NDArray[np.uint8], points_per_pixel: float) -> Page:
    """Reads a picture in blue, green and red, turning it if it lies on its side or its head."""
    corners, texts, confidence = _recognise(pixels)
    turns = 0
    extents = np.ptp(corners, axis=1)
    if extents[:, 1].sum() > extents[:, 0].sum():
        pixels, turns = np.rot90(pixels), 3
        corners, texts, confidence = _recognise(pixels)
    if texts and confidence < 0.85:
        turned = _recognise(np.rot90(pixels, 2))
        if turned[2] > confidence:
            corners, texts, confidence = turned
            turns = (turns + 2) % 4
    height, width = pixels.shape[0] * points_per_pixel, pixels.shape[1] * points_per_pixel
    if not texts:
        return Page([], width, height, turns)
    corners = corners * points_per_pixel
    along = (corners[:, 1] - corners[:, 0] + corners[:, 2] - corners[:, 3]).sum(axis=0)
    cos, sin = along / np.hypot(*along)
    straighten = np.array([[cos, -sin], [sin, cos]])
    # That turns the text about the page's corner. A sheet turns about its centre, to lose least.
    centre = np.array([width, height]) / 2
    x, y = (centre - centre @ straighten).tolist()
    fragments = _fragments(corners @ straighten, texts)
    return Page(fragments, width, height, turns, math.degrees(math.atan2(sin, cos)), (x, y))


def _recognise(pixels: NDArray[np.uint8]) -> tuple[NDArray[np.float64], list[str], float]:
    result = _engine()(np.ascontiguousarray(pixels[:, :, :3]), use_cls=False, text_score=0)
    if not getattr(result, "txts", None):
        return np.zeros((0, 4, 2)), [], 0
    sure = [place for place, score in enumerate(result.scores) if score >= 0.5]
    corners = np.array(result.boxes, float)[sure]
    return corners, [result.txts[place] for place in sure], float(np.mean(result.scores))


def _fragments(corners: NDArray[np.float64], texts: list[str]) -> list[Fragment]:
    """From top to bottom."""
    heights = (corners[:, 2:, 1] - corners[:, :2, 1]).mean(axis=1)
    # A box's height varies with its letters, so only a clear difference is another font size.
    usual = np.median(heights)
    sizes = 0.75 * np.where(np.abs(heights - usual) < 0.3 * usual, usual, heights)
    fragments = [
        Fragment(text, left, middle - size / 2, right, middle + size / 2)
        for text, left, right, middle, size in zip(
            map(repair, texts),
            corners[:, :, 0].min(axis=1).tolist(),
            corners[:, :, 0].max(axis=1).tolist(),
            corners[:, :, 1].mean(axis=1).tolist(),
            sizes.tolist(),
            strict=True,
        )
        if text
    ]
    return sorted(fragments, key=lambda fragment: fragment.top + fragment.bottom)


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    # Files are read side by side in processes, so one thread each is enough.
    threads = {"EngineConfig.onnxruntime.intra_op_num_threads": 1}
    return RapidOCR(params={"Global.log_level": "critical", **threads})
