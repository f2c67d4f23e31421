"""The one way in: the bytes of a posting or of a rubric file become a rubric."""

import unicodedata

from charset_normalizer import from_bytes

from shortlist.documents.limits import check_size
from shortlist.documents.read import read_document
from shortlist.errors import UserError
from shortlist.postings.extract import MAX_CHARACTERS, extract_rubric
from shortlist.postings.model import Rubric
from shortlist.postings.protected import neutral_title, protected_warning, protected_words
from shortlist.postings.rubric_file import looks_like_rubric, parse_rubric

# A rubric file holds its posting twice over: whole, and cut into requirements and duties.
_MAX_RUBRIC_CHARACTERS = 4 * MAX_CHARACTERS
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_DOCUMENT_STARTS = (b"%PDF", b"PK", b"{\\rtf", b"\xd0\xcf\x11\xe0")


def load_rubric(data: bytes, *, name: str = "") -> Rubric:
    check_size(len(data))
    plain = not data.startswith(_DOCUMENT_STARTS)
    text = str(from_bytes(data, cp_isolation=_ENCODINGS).best() or "") if plain else ""
    if looks_like_rubric(text) or (text.strip() and name.lower().endswith((".yaml", ".yml"))):
        rubric = _read_rubric_file(text)
    else:
        document = read_document(data, name=name)
        if looks_like_rubric(document.text):
            raise UserError(
                "This is a rubric that was saved as a document, which loses its layout. Save it "
                "as plain text."
            )
        rubric = extract_rubric(document)
    if not rubric.requirements:
        advice = (
            "No requirement was found to score. List them one a line under the heading "
            '"Requirements", such as "- Two years of payroll experience", or give a file of '
            "keywords, one a line."
        )
        raise UserError(" ".join([advice, *rubric.warnings]))
    return rubric


def _read_rubric_file(text: str) -> Rubric:
    if len(text) > _MAX_RUBRIC_CHARACTERS:
        raise UserError(
            f"The rubric file is longer than {_MAX_RUBRIC_CHARACTERS:,} characters. Shorten it."
        )
    # Pasted text brings spaces and accents that look like the usual ones and would not match them.
    text = unicodedata.normalize("NFC", text).replace("\xa0", " ")
    return _without_protected_traits(parse_rubric(text))


def _without_protected_traits(rubric: Rubric) -> Rubric:
    texts = [item.text for item in rubric.requirements] + [item.text for item in rubric.eligibility]
    refused = [
        text for text in [rubric.title or "", *texts, *rubric.duties] if protected_words(text)
    ]
    return rubric.model_copy(
        update={
            "title": rubric.title and neutral_title(rubric.title),
            "requirements": [item for item in rubric.requirements if item.text not in refused],
            "eligibility": [item for item in rubric.eligibility if item.text not in refused],
            "duties": [duty for duty in rubric.duties if duty not in refused],
            "warnings": list(dict.fromkeys([*rubric.warnings, *map(protected_warning, refused)])),
        }
    )
