"""What a worker process does with one file."""

from datetime import date

from shortlist.documents.files import InputFile
from shortlist.documents.model import Document
from shortlist.documents.read import read_document
from shortlist.matching import tricks
from shortlist.matching.corrections import Corrections
from shortlist.matching.foreign import is_foreign
from shortlist.matching.foreign_meaning import with_vectors
from shortlist.matching.indexed import IndexedCV, index_cv
from shortlist.matching.judge import Judge
from shortlist.postings.model import Rubric
from shortlist.profiles.parse import parse_cv
from shortlist.profiles.profile import build_profile
from shortlist.screening.cache import Cache
from shortlist.screening.model import Candidate, FileProfile
from shortlist.text import multilingual_files, vectors
from shortlist.workers import keep_alive


def warm_up() -> None:
    import shortlist.documents.pdf.reader  # noqa: F401  (Most CVs are PDFs.)

    vectors.load_models()


def read(data: bytes, name: str) -> Document:
    return read_document(data, name=name, on_page=keep_alive)


def load(data: bytes, name: str, cache: Cache | None) -> IndexedCV:
    if cache is None:
        return index_cv(read(data, name))
    entry = cache.entry(data, name)
    if (cv := cache.get(entry)) is None:
        cv = index_cv(read(data, name))
        cache.put(entry, cv)
    return cv


def load_for(rubric: Rubric, data: bytes, name: str, cache: Cache | None) -> IndexedCV:
    """With the multilingual vectors, if this job needs them. The cache then keeps those too."""
    cv = load(data, name, cache)
    lacks_vectors = is_foreign(rubric, cv) and cv.multilingual_vectors is None
    if cache and lacks_vectors and multilingual_files.is_available():
        cv = with_vectors(cv)
        cache.put(cache.entry(data, name), cv)
    return cv


def parse_file(as_of: date, file: InputFile) -> FileProfile:
    document = read(file.read(), file.name)
    parsed = parse_cv(tricks.blanked(document, tricks.instructions(document)))
    return FileProfile(file=file.name, **dict(build_profile(document, parsed, as_of)))


def screen_file(
    judge: Judge, cache: Cache | None, file: InputFile, corrections: Corrections | None = None
) -> Candidate:
    """The rank is filled in once everyone has a score."""
    cv = load_for(judge.rubric, file.read(), file.name, cache)
    who = {"file": file.name, "name": cv.parsed.name, "email": cv.parsed.email}
    return Candidate(rank=0, **who, **dict(judge.assess(cv, corrections)))
