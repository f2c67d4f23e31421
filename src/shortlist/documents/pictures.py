"""Opens photos and scans in one way for reading and for showing, so that the two line up."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image, ImageOps

from shortlist.documents.limits import DAMAGED, MAX_PIXELS, check_pixels
from shortlist.errors import UnreadableError


@contextmanager
def open_picture(data: bytes) -> Iterator[Image.Image]:
    """Pixels are unpacked on first use, so errors within the block also mean a damaged file."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(
                io.BytesIO(data), formats=["JPEG", "PNG", "TIFF", "WEBP", "BMP", "GIF"]
            )
        yield image
    except Image.DecompressionBombError:
        check_pixels(MAX_PIXELS + 1)
        raise
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise UnreadableError(DAMAGED) from error


def count_frames(image: Image.Image) -> int:
    return getattr(image, "n_frames", 1) if image.format == "TIFF" else 1


def on_paper(image: Image.Image, longest_side: int) -> Image.Image:
    """In red, green and blue on white, and turned as its camera says."""
    check_pixels(image.width * image.height)
    small = image.convert("RGBA") if image.mode in ("1", "P") else image
    small = ImageOps.exif_transpose(ImageOps.contain(small, (longest_side, longest_side)))
    if not small.has_transparency_data:
        return small.convert("RGB")
    paper = Image.new("RGBA", small.size, "white")
    paper.alpha_composite(small.convert("RGBA"))
    return paper.convert("RGB")
