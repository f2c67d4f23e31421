"""The one call to typst."""

import json
import re
from pathlib import Path

import typst

from shortlist.errors import UserError

_NO_GLYPH = re.compile(r'the text `?"(.+?)"`? could not be displayed')


class NoFontError(UserError):
    characters: frozenset[str] = frozenset()


def typeset(template: Path, data: object) -> bytes:
    """A PDF. The template reads `json(bytes(sys.inputs.data))`, so no text is ever markup."""
    inputs = {"data": json.dumps(data, ensure_ascii=False)}
    missing: list[str] = []
    # typst's own fonts come first: they are the same everywhere, and need no search of the disk.
    for own_fonts_only in (True, False):
        try:
            return typst.compile(
                template,
                sys_inputs=inputs,
                ignore_system_fonts=own_fonts_only,
                # PDF/A forbids the empty box that stands in for a character with no font.
                pdf_standards=["a-2u"],
            )
        except typst.TypstError as error:
            if not (missing := _NO_GLYPH.findall(f"{error.message}\n{error.diagnostic}")):
                raise
    characters = " ".join(list(dict.fromkeys(missing))[:12])
    refusal = NoFontError(
        f"No font on this computer has these characters: {characters}. Install one that does, "
        "such as Noto Sans CJK for Chinese, Japanese and Korean, or take them out."
    )
    # Its message escapes some characters, such as the joiner within an emoji.
    found = re.sub(r"\\u\{(\w+)\}", lambda code: chr(int(code[1], 16)), "".join(missing))
    refusal.characters = frozenset(one for one in found if not one.isascii())
    raise refusal
