"""How much one file may ask of the machine, and the refusals that formats share."""

from shortlist.errors import UnreadableError

MEGABYTE = 1024 * 1024
MAX_BYTES = 25 * MEGABYTE
MAX_PAGES = 100
MAX_CHARACTERS = 500_000  # What 100 full pages hold.
MAX_UNPACKED_BYTES = 200 * MEGABYTE
MAX_ZIP_FILES = 50_000
MAX_MARKUP = 1_000_000  # Tags and attributes. Each takes some 200 bytes of memory.
MAX_PIXELS = 80_000_000  # On one page. A picture is unpacked whole before it is scaled down.

EMPTY = "The file is empty. Ask for a new copy."
DAMAGED = "The file is damaged or cut short. Ask for a new copy."
LOCKED = "The file is password-protected. Ask for a copy without a password."
TOO_DEEP = "The file's parts are nested too deeply to read. Save it as a PDF."


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise UnreadableError(
            f"The file is larger than the limit of {MAX_BYTES // MEGABYTE} MB. "
            "Save it with smaller pictures."
        )


def check_pages(count: int) -> None:
    if count > MAX_PAGES:
        raise UnreadableError(
            f"The file has {count} pages, and the limit is {MAX_PAGES}. "
            "If it holds several CVs, split it into one file for each."
        )


def check_characters(count: int) -> None:
    if count > MAX_CHARACTERS:
        raise UnreadableError(
            f"The text is longer than the limit of {MAX_CHARACTERS:,} characters, or about "
            f"{MAX_PAGES} pages. If it holds several CVs, split it into one file for each."
        )


def check_pixels(count: int) -> None:
    if count > MAX_PIXELS:
        raise UnreadableError(
            f"A page has pictures of more than the limit of {MAX_PIXELS // 10**6} megapixels. "
            "Save it at a lower resolution."
        )


def check_markup(count: int) -> None:
    if count > MAX_MARKUP:
        raise UnreadableError(
            f"The file has more than the limit of {MAX_MARKUP:,} formatting codes, which is more "
            f"than {MAX_PAGES} pages need. Save it as a PDF."
        )
