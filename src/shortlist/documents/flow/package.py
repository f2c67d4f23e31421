"""The XML parts of a Word or OpenDocument file, parsed within the limits."""

import zipfile
from typing import Any

from lxml import etree

from shortlist.documents.archives import read_member
from shortlist.documents.limits import DAMAGED, MAX_UNPACKED_BYTES, MEGABYTE, check_markup
from shortlist.errors import UnreadableError

Element = Any  # lxml has no types.


class Package:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        if sum(entry.file_size for entry in archive.filelist) > MAX_UNPACKED_BYTES:
            raise UnreadableError(
                f"The file unpacks to more than the limit of {MAX_UNPACKED_BYTES // MEGABYTE} MB. "
                "Save it as a PDF."
            )
        self._archive = archive
        self._markup = 0
        self.names = set(archive.namelist())

    def read(self, name: str) -> bytes:
        if name not in self.names:
            raise UnreadableError(DAMAGED)
        return read_member(self._archive, self._archive.getinfo(name))

    def xml(self, name: str) -> Element:
        """An empty element if there is no such part."""
        if name not in self.names:
            return etree.Element("missing")
        data = self.read(name)
        self._markup += data.count(b"<") + data.count(b"=")
        check_markup(self._markup)
        return parse_xml(data)


def parse_xml(data: bytes) -> Element:
    """Drops namespaces, in which the versions of a format differ while their names agree."""
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise UnreadableError(DAMAGED) from error
    etree.strip_elements(root, etree.Entity, with_tail=False)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2].rpartition(":")[2]
        for name, value in element.items()[:50]:
            element.set(name.rpartition("}")[2], value)
    return root


def number(value: str | None) -> float | None:
    try:
        return min(max(-1e9, float(value or "")), 1e9)
    except ValueError:
        return None
