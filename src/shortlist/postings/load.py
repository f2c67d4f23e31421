"""The one way in: the bytes of a posting or of a rubric file become a rubric."""

import re
import unicodedata

from shortlist.documents.formats import decode
from shortlist.documents.limits import check_size
from shortlist.documents.read import read_document
from shortlist.errors import UnreadableError, UserError
from shortlist.postings.accepted import names_protected_trait
from shortlist.postings.extract import MAX_CHARACTERS, extract_rubric
from shortlist.postings.model import Rubric
from shortlist.postings.protected import neutral_title, protected_warning, protected_words

# A rubric file holds its posting three times over: whole, as sources, and cut into items.
_MAX_RUBRIC_CHARACTERS = 4 * MAX_CHARACTERS
_SIGNS = re.compile(
    r"""^[ \t]*(?:\#\ Shortlist\ rubric
    |["']?format["']?[ \t]*[:=][ \t]*["']?[\d.]+["',]*[ \t]*(?:\#|$)
    |-[ \t]*(?:text[ \t]*:|id[ \t]*:[ \t]*r\d)|must[ \t]*:[ \t]*(?:true|false|yes|no)[ \t]*$
    |dimension[ \t]*:[ \t]*(?:skills|experience|education|ways_of)|ways_of_working[ \t]*:)
    |"requirements"[ ]*:[ ]*\[""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_DOCUMENT_STARTS = (b"%PDF", b"PK", b"{\\rtf", b"\xd0\xcf\x11\xe0")


def load_rubric(data: bytes, *, name: str = "") -> Rubric:
    check_size(len(data))
    text = _as_text(data)
    if _looks_like_rubric(text) or (text.strip() and name.lower().endswith((".yaml", ".yml"))):
        rubric = _read_rubric_file(text)
    else:
        document = read_document(data, name=name)
        if _looks_like_rubric(document.text):
            raise UserError(
                "This is a rubric that was saved as a document, which loses its layout. Save it "
                "as plain text."
            )
        rubric = extract_rubric(document)
    if not rubric.requirements:
        advice = (
            "No requirement was found, and no job either. Check that this file is the posting. "
            'If it is, list what the job needs under the heading "Requirements", such as '
            '"- Two years of payroll experience".'
        )
        raise UserError(" ".join([advice, *rubric.warnings]))
    return rubric


def _as_text(data: bytes) -> str:
    try:
        return "" if data.startswith(_DOCUMENT_STARTS) else decode(data)
    except UnreadableError:
        return ""  # It may still be a picture. If not, reading it as a document gives the cause.


def _looks_like_rubric(text: str) -> bool:
    """One sign is enough, so that a damaged rubric is reported and not read as an advert."""
    return bool(_SIGNS.search(text.removeprefix("\ufeff").replace("\r", "\n")))


def _read_rubric_file(text: str) -> Rubric:
    from shortlist.postings.rubric_file import parse_rubric  # YAML is slow to import.

    if len(text) > _MAX_RUBRIC_CHARACTERS:
        raise UserError(
            f"The rubric file is longer than {_MAX_RUBRIC_CHARACTERS:,} characters. Shorten it."
        )
    # Pasted text brings spaces and accents that look like the usual ones and would not match them.
    text = unicodedata.normalize("NFC", text).replace("\xa0", " ")
    return _without_protected_traits(parse_rubric(text))


def _without_protected_traits(rubric: Rubric) -> Rubric:
    texts = [item.text for item in rubric.requirements] + [item.text for item in rubric.eligibility]
    texts += [item.question for item in rubric.eligibility if item.question]
    refused = [
        text for text in [rubric.title or "", *texts, *rubric.duties] if protected_words(text)
    ]
    unlawful = [
        w for item in rubric.requirements for w in item.accepted if names_protected_trait(w)
    ]
    requirements = [
        item.model_copy(update={"accepted": [w for w in item.accepted if w not in unlawful]})
        for item in rubric.requirements
        if item.text not in refused
    ]
    warnings = [*rubric.warnings, *map(protected_warning, refused + unlawful)]
    return rubric.model_copy(
        update={
            "title": rubric.title and neutral_title(rubric.title),
            "requirements": requirements,
            "eligibility": [
                item
                for item in rubric.eligibility
                if item.text not in refused and item.question not in refused
            ],
            "duties": [duty for duty in rubric.duties if duty not in refused],
            "warnings": list(dict.fromkeys(warnings)),
        }
    )
