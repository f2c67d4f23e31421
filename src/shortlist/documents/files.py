"""Lists the files behind what a user names: files, nested folders and ZIP archives."""

import os
import re
import stat
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from shortlist.documents.archives import ZIP_ERRORS, is_document, read_member
from shortlist.documents.limits import MAX_BYTES, MAX_ZIP_FILES, check_size
from shortlist.errors import UnreadableError, UserError

_LITTER = re.compile(
    r"\.DS_Store|\._.*|__MACOSX|(eh)?Thumbs\.db|desktop\.ini|~\$.*|\.~lock\..*#|~WRL\d+\.tmp"
    r"|\.git(keep|ignore|attributes)?|\.svn|\.hg|\.Spotlight-V100|\.Trash(es|-\d+)?|\.fseventsd"
    r"|\.localized|\.directory|Icon\r|\$RECYCLE\.BIN|System Volume Information|@eaDir"
    r"|.*:Zone\.Identifier|\..*\.sw[op]",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class InputFile:
    name: str  # The path as given, with "cvs.zip/folder/a.pdf" for a file in an archive.
    path: Path
    member: int | None = None  # Its place in the archive, where names may repeat.
    problem: str | None = None  # Why it cannot be read, if listing it already showed that.

    def read(self) -> bytes:
        """Raises UnreadableError for a file that is too large or cannot be opened."""
        if self.problem:
            raise UnreadableError(self.problem)
        try:
            status = self.path.stat()
            if self.member is not None:
                archive = _open_archive(self.path, status.st_mtime_ns, os.getpid())
                entry = archive.filelist[self.member]
                check_size(entry.file_size)
                return read_member(archive, entry)
            if not stat.S_ISREG(status.st_mode):
                raise UnreadableError("This is a pipe or a device. Save the CV as a file.")
            check_size(status.st_size)
            with self.path.open("rb") as file:
                return file.read(MAX_BYTES + 1)
        except OSError as error:
            raise UnreadableError(_cannot_open(self.path, error)) from error
        except (zipfile.BadZipFile, IndexError) as error:
            raise UnreadableError("The ZIP changed while it was being read. Try again.") from error


def find_files(paths: Iterable[Path]) -> list[InputFile]:
    """Every file once, sorted by name. One that cannot be read is listed too, and says why."""
    seen: set[Path] = set()
    found: list[InputFile] = []
    for path in paths:
        if not os.path.lexists(path):
            raise UserError(f"There is no file or folder at {_printable(path)}. Check the path.")
        found += _walk(path, seen)
    return sorted(found, key=lambda file: file.name)


def _walk(root: Path, seen: set[Path]) -> Iterator[InputFile]:
    pending = [root]
    while pending:
        path = pending.pop()
        try:
            # A link to a file is a file of its own, like a copy. A link to a folder may loop.
            is_folder = path.is_dir()
            real = path.resolve() if is_folder else path.parent.resolve() / path.name
            if real in seen or _LITTER.fullmatch(path.name):
                continue
            seen.add(real)
            if is_folder:
                # Links come off the stack last, so that a folder is listed under its own name.
                pending += sorted(path.iterdir(), key=lambda p: (not p.is_symlink(), p))
            else:
                yield from _contents(path, _printable(path))
        except OSError as error:
            yield InputFile(_printable(path), path, problem=_cannot_open(path, error))


def files_in(upload: Path, name: str) -> list[InputFile]:
    """For a file that came under another name than it is kept by."""
    return [] if _is_litter(name) else _contents(upload, name)


def close_archives() -> None:
    """So that a ZIP which has been deleted frees its space."""
    _open_archive.cache_clear()


def _is_litter(name: str) -> bool:
    return any(_LITTER.fullmatch(part) for part in name.split("/"))


def _contents(path: Path, name: str) -> list[InputFile]:
    """The files in an archive, or else the file itself."""
    itself = [InputFile(name, path)]
    if not path.is_file():
        return itself
    with path.open("rb") as file:
        if file.read(4) not in (b"PK\x03\x04", b"PK\x05\x06"):
            return itself
        try:
            # The directory's size is checked first, because loading it takes time and memory.
            end = zipfile._EndRecData(file)  # type: ignore[attr-defined]
            if end and end[zipfile._ECD_SIZE] > MAX_BYTES:  # type: ignore[attr-defined]
                return [_too_many(name, path)]
            archive = zipfile.ZipFile(file)
        except ZIP_ERRORS:
            return itself
    if is_document(archive):
        return itself
    members = []
    repeats: Counter[str] = Counter()
    for place, entry in enumerate(archive.filelist):
        inner = _member_name(entry)
        if inner.endswith("/") or _is_litter(inner):
            continue
        repeats[inner] += 1
        suffix = f" ({repeats[inner]})" if repeats[inner] > 1 else ""
        members.append(InputFile(f"{name}/{inner}{suffix}", path, place))
        if len(members) > MAX_ZIP_FILES:
            return [_too_many(name, path)]
    return members or [InputFile(name, path, problem="The ZIP holds no files. Pack it again.")]


def _too_many(name: str, path: Path) -> InputFile:
    problem = f"The ZIP holds more than the limit of {MAX_ZIP_FILES:,} files. Split it."
    return InputFile(name, path, problem=problem)


def _member_name(entry: zipfile.ZipInfo) -> str:
    name = entry.filename.replace("\\", "/")
    try:
        # macOS and Linux write UTF-8 names without saying so, which zipfile takes for CP437.
        return name if entry.flag_bits & 0x800 else name.encode("cp437").decode()
    except UnicodeError:
        return name


@lru_cache(maxsize=2)
def _open_archive(path: Path, modified: int, process: int) -> zipfile.ZipFile:
    """Loads a directory once for each process: forked ones must not share a file position."""
    return zipfile.ZipFile(path)


def _printable(path: Path) -> str:
    return os.fsencode(path).decode(errors="backslashreplace")


def _cannot_open(path: Path, error: OSError) -> str:
    if isinstance(error, PermissionError):
        return "You have no permission to read this. Change its permissions, or copy it."
    if os.path.islink(path):  # noqa: PTH114 - Path.is_symlink can raise.
        return "This is a link to a file that is not there. Replace it with the file."
    return f"The file cannot be opened: {error.strerror}. Copy it again."
