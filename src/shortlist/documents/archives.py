"""ZIP files, which are either a pile of CVs or the packaging of one office document."""

import lzma
import struct
import zipfile
import zlib

from shortlist.documents.limits import DAMAGED
from shortlist.errors import UnreadableError

ZIP_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    struct.error,
    EOFError,
    NotImplementedError,
    OSError,
    OverflowError,
    ValueError,
)
_DOCUMENT_PARTS = {
    "[Content_Types].xml",
    "word/document.xml",
    "mimetype",
    "META-INF/manifest.xml",
    "Index/Document.iwa",
    "Index.zip",
    "QuickLook/Thumbnail.jpg",
}


def is_document(archive: zipfile.ZipFile) -> bool:
    """Whether this is one Word, OpenDocument, Pages or similar file."""
    return not _DOCUMENT_PARTS.isdisjoint(archive.namelist())


def read_member(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """Never unpacks more than the size that the entry declares, which the caller has checked."""
    if entry.flag_bits & 1:
        raise UnreadableError("The ZIP is password-protected. Unpack it first.")
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # zipfile cannot bound the memory that the other methods take.
        raise UnreadableError("The ZIP uses an unusual compression method. Unpack it first.")
    try:
        with archive.open(entry) as member:
            return member.read(entry.file_size + 1)
    except ZIP_ERRORS as error:
        raise UnreadableError(DAMAGED) from error
