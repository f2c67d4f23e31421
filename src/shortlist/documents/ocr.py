"""Reads scans and photos with RapidOCR, which comes with the `ocr` extra."""

import io
import warnings
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shortlist.documents.characters import repair
from shortlist.documents.layout.lines import lay_out
from shortlist.documents.layout.model import Fragment, Page
from shortlist.documents.limits import DAMAGED, MAX_PIXELS, check_pages, check_pixels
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
    from PIL import Image, ImageOps

    pages: list[Page] = []
    for data in pictures:
        try:
            with warnings.catch_warnings(action="ignore"):
                image = Image.open(
                    io.BytesIO(data), formats=["JPEG", "PNG", "TIFF", "WEBP", "BMP", "GIF"]
                )
            frames = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
            check_pages(len(pages) + frames)
            for frame in range(frames):
                on_page()
                image.seek(frame)
                image.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
                check_pixels(image.width * image.height)
                small = image.convert("RGBA") if image.mode in ("1", "P") else image
                small = ImageOps.exif_transpose(
                    ImageOps.contain(small, (LONGEST_SIDE, LONGEST_SIDE))
                )
                paper = Image.new("RGBA", small.size, "white")
                paper.alpha_composite(small.convert("RGBA"))
                pixels = np.array(paper)[:, :, 2::-1]
                pages.append(read_page(pixels, _PAGE_HEIGHT / LONGEST_SIDE))
        except Image.DecompressionBombError:
            check_pixels(MAX_PIXELS + 1)
        except (OSError, ValueError, SyntaxError, EOFError) as error:
            raise UnreadableError(DAMAGED) from error
    return Document(lines=lay_out(pages), warnings=[WARNING])


def read_page(pixels: NDArray[np.uint8], points_per_pixel: float) -> Page:
    """Reads a picture in blue, green and red, turning it if it lies on its side or its head."""
    corners, texts, confidence = _recognise(pixels)
    extents = np.ptp(corners, axis=1)
    if extents[:, 1].sum() > extents[:, 0].sum():
        pixels = np.rot90(pixels)
        corners, texts, confidence = _recognise(pixels)
    if texts and confidence < 0.85:
        turned = _recognise(np.rot90(pixels, 2))
        if turned[2] > confidence:
            corners, texts, confidence = turned
    height, width = pixels.shape[0] * points_per_pixel, pixels.shape[1] * points_per_pixel
    fragments = _fragments(corners * points_per_pixel, texts) if texts else []
    return Page(fragments, width, height)


def _recognise(pixels: NDArray[np.uint8]) -> tuple[NDArray[np.float64], list[str], float]:
    result = _engine()(np.ascontiguousarray(pixels[:, :, :3]), use_cls=False, text_score=0)
    if not getattr(result, "txts", None):
        return np.zeros((0, 4, 2)), [], 0
    sure = [place for place, score in enumerate(result.scores) if score >= 0.5]
    corners = np.array(result.boxes, float)[sure]
    return corners, [result.txts[place] for place in sure], float(np.mean(result.scores))


def _fragments(corners: NDArray[np.float64], texts: list[str]) -> list[Fragment]:
    """From top to bottom, on the page turned straight."""
    along = (corners[:, 1] - corners[:, 0] + corners[:, 2] - corners[:, 3]).sum(axis=0)
    cos, sin = along / np.hypot(*along)
    corners = corners @ np.array([[cos, -sin], [sin, cos]])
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
