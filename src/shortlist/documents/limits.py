"""How much one file may ask of the machine."""

from shortlist.errors import UnreadableError

MEGABYTE = 1024 * 1024
MAX_BYTES = 25 * MEGABYTE
MAX_PAGES = 100
MAX_CHARACTERS = 500_000  # What 100 full pages hold.
MAX_UNPACKED_BYTES = 200 * MEGABYTE
MAX_ZIP_FILES = 50_000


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
