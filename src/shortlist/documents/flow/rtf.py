"""Reads RTF. Converters to plain text drop the formatting that tells what is hidden."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass, replace

from shortlist.documents import visibility
from shortlist.documents.flow.writer import Block, Cell, Style, Writer
from shortlist.documents.limits import DAMAGED, TOO_DEEP, check_markup
from shortlist.documents.model import Document
from shortlist.documents.visibility import WHITE, Colour
from shortlist.errors import UnreadableError

_TOKEN = re.compile(
    r"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|((?:\\'[0-9a-fA-F]{2})++)|\\(.)|([{}])|([^\\{}\r\n]+)", re.S
)
_CHARACTERS = {
    "tab": "\t", "emdash": "—", "endash": "–", "bullet": "•", "lquote": "‘", "rquote": "’",
    "ldblquote": "“", "rdblquote": "”", "emspace": " ", "enspace": " ", "nestcell": "\t",
    "~": " ", "_": "-", "\\": "\\", "{": "{", "}": "}",
}  # fmt: skip
_NOT_SHOWN = {
    "fonttbl", "colortbl", "stylesheet", "info", "pict", "objdata", "listtable", "nonesttables",
    "listoverridetable", "shprslt", "sp", "xe", "tc", "fldinst", "listtext", "pntext", "annotation",
}  # fmt: skip
_CODE_PAGES = {
    128: "cp932", 129: "cp949", 134: "gbk", 136: "cp950", 161: "cp1253", 162: "cp1254",
    177: "cp1255", 178: "cp1256", 186: "cp1257", 204: "cp1251", 238: "cp1250",
}  # fmt: skip
_SHAPE_FILL = re.compile(r"\\sn fillColor\}\s*\{\\sv (\d{1,9})\}")


@dataclass
class _Group:
    """The formatting in force, which a closing brace restores."""

    style: Style
    shading: Colour | None = None
    highlight: Colour | None = None
    in_table: bool = False
    skipped: bool = False
    deleted: bool = False
    font: int = 0
    fallback_length: int = 1  # How many characters stand in for a Unicode one.


def read_rtf(data: bytes) -> Document:
    source = data.decode("latin-1")
    check_markup(source.count("\\") + source.count("{") - source.count("\\'"))
    return _Reader(source).read()


class _Reader:
    def __init__(self, source: str) -> None:
        self.source = source
        self.writer = Writer()
        self.writer.links = re.findall(r'HYPERLINK\s{1,9}"([^"\\]{1,2000})"', source)
        fills = [int(bgr).to_bytes(4, "little") for bgr in _SHAPE_FILL.findall(source)[:50]]
        self.writer.backdrops = {(red, green, blue) for red, green, blue, _ in fills}
        table = re.search(r"\\colortbl([^}]*)", source)
        self.colours = [_colour(entry) for entry in (table[1] if table else "").split(";")[:5000]]
        self.encoding = "cp1252"
        self.encodings: dict[int, str] = {}
        self.groups = [_Group(Style(size=12))]
        self.to_skip = 0
        self.listed = False  # A list marker stood before the text to come.
        self.fills: list[Colour | None] = [None]  # Of the row's cells, and of the next one.
        self.rows: list[list[Cell]] = [[]]  # The last is still open.
        self.outside_cell: Block | None = None
        self.margin: tuple[int, str, Block] | None = None  # Its depth, kind and outer block.
        self.margins: dict[str, Cell] = {"header": [], "footer": []}

    def read(self) -> Document:
        with self.writer.apart() as body:
            self.read_tokens()
            self.close_table()
        seen: set[str] = set()
        self.writer.add_margin(self.margins["header"], seen)
        self.writer.add(body)
        self.writer.add_margin(self.margins["footer"], seen)
        return self.writer.finish()

    def read_tokens(self) -> None:
        position, optional = 0, False
        while token := _TOKEN.search(self.source, position):
            position = token.end()
            word, number, escaped, symbol, brace, text = token.groups()
            group = self.groups[-1]
            if brace == "{":
                self.groups.append(replace(group))
                if len(self.groups) > 1000:
                    raise UnreadableError(TOO_DEEP)
            elif brace:
                self.close_group()
                if len(self.groups) == 1:
                    return
            elif word == "bin":
                position += max(0, int(number or 0))
            elif word:
                group.skipped |= word in _NOT_SHOWN or (optional and word != "shpinst")
                self.command(word, int(number or 1), group)
            elif symbol:
                self.command("par" if symbol in "\r\n" else symbol, 1, group)
            elif not group.skipped:
                raw = (
                    bytes.fromhex(escaped.replace("\\'", "")) if escaped else text.encode("latin-1")
                )
                raw, self.to_skip = raw[self.to_skip :], max(0, self.to_skip - len(raw))
                self.write(raw.decode(self.encodings.get(group.font, self.encoding), "replace"))
            optional = symbol == "*"
        raise UnreadableError(DAMAGED)

    def close_group(self) -> None:
        self.to_skip = 0
        if self.margin and self.margin[0] == len(self.groups):
            self.margins[self.margin[1]] += self.writer.close_block(self.margin[2])
            self.margin = None
        self.groups.pop()

    def command(self, word: str, number: int, group: _Group) -> None:
        colour = self.colours[number] if 0 <= number < len(self.colours) else None
        match word:
            case "f":
                group.font = number
            case "fcharset" if number in _CODE_PAGES:
                self.encodings[group.font] = _CODE_PAGES[number]
            case "ansicpg":
                with suppress(LookupError):
                    self.encoding = codecs.lookup(f"cp{number}").name
            case "listtext" | "pntext":
                self.listed = True
            case _ if group.skipped:
                pass
            case "u":
                self.write(chr(number % 0x10000))
                self.to_skip = group.fallback_length
            case "uc":
                group.fallback_length = max(0, number)
            case "plain":
                group.style, group.highlight, group.deleted = Style(size=12), None, False
            case "pard":
                group.shading, group.in_table = None, False
            case "b":
                group.style = replace(group.style, bold=number != 0)
            case "fs":
                group.style = replace(group.style, size=number / 2)
            case "cf":
                group.style = replace(group.style, colour=colour)
            case "v":
                group.style = replace(group.style, hidden=visibility.MARKED if number else None)
            case "charscalex" if 0 < number < 15:
                group.style = replace(group.style, hidden=visibility.TINY)
            case "highlight" | "cb" | "chcbpat":
                group.highlight = colour if number else None
            case "cbpat":
                group.shading = colour
            case "deleted":
                group.deleted = number != 0
            case "par" | "line" | "sect" | "page" | "nestrow":
                self.enter_paragraph()
                self.writer.end_line()
                self.listed = False
            case _ if word in _CHARACTERS:
                self.write(_CHARACTERS[word])
            case _ if not self.margin and re.fullmatch("(header|footer)[lrf]?", word):
                self.margin = (len(self.groups), word[:6], self.writer.open_block())
            case _:
                self.table_command(word, colour, group)

    def table_command(self, word: str, colour: Colour | None, group: _Group) -> None:
        match word:
            case "intbl":
                group.in_table = True
            case "trowd":
                self.fills = [None]
            case "clcbpat":
                self.fills[-1] = colour
            case "cellx":
                self.fills.append(None)
            case "cell" | "row" if self.margin:
                self.writer.end_line(blank_counts=False)
            case "cell":
                outside = self.outside_cell or self.writer.open_block()
                self.rows[-1].append(self.writer.close_block(outside))
                self.outside_cell = None
            case "row":
                self.rows.append([])

    def enter_paragraph(self) -> None:
        """RTF has no mark for the start or end of a table, only for paragraphs within one."""
        if self.margin or self.outside_cell:
            return
        if self.groups[-1].in_table:
            self.outside_cell = self.writer.open_block()
        else:
            self.close_table()

    def close_table(self) -> None:
        if self.outside_cell:
            self.table_command("cell", None, self.groups[-1])
        self.writer.add_table([row for row in self.rows if row])
        self.rows, self.fills = [[]], [None]

    def write(self, text: str) -> None:
        group = self.groups[-1]
        if text and not group.deleted:
            self.enter_paragraph()
            if self.listed:
                self.writer.start_item()
                self.listed = False
            cell = self.fills[min(len(self.rows[-1]), len(self.fills) - 1)]
            background = group.highlight or group.shading or cell or WHITE
            self.writer.write(text, replace(group.style, background=background))


def _colour(entry: str) -> Colour | None:
    channels = re.findall(r"\\(?:red|green|blue)(\d{1,3})", entry)
    return (int(channels[0]), int(channels[1]), int(channels[2])) if len(channels) == 3 else None
