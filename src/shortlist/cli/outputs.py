"""Files that a command writes: checked before the long run, and written whole or not at all."""

import os
import tempfile
from pathlib import Path

import typer

from shortlist.documents.files import find_files
from shortlist.documents.saving import replace
from shortlist.errors import UserError

STANDARD_OUTPUT = Path("-")
# `--csv cvs/*.pdf`, with the output's name forgotten, would take the first CV for it.
DOCUMENTS = {".pdf", ".doc", ".docx", ".odt", ".rtf", ".zip", ".png", ".jpg", ".jpeg"}


def check_outputs(outputs: list[Path], *, inputs: list[Path]) -> None:
    files = [output for output in outputs if output != STANDARD_OUTPUT]
    if len({real(file) for file in files}) < len(files):
        raise UserError(f"Two outputs would go to {files[0]}. Give each its own file.")
    for file in files:
        try:
            check_spares_inputs(file, inputs)
            check_writable(file)
        except OSError as error:
            raise cannot_write(file, error) from error


def check_spares_inputs(file: Path, inputs: list[Path]) -> None:
    if file.is_file():
        sources = {found.path for found in find_files(inputs)}
        if any(source.exists() and source.samefile(file) for source in sources):
            raise UserError(f"{file} is one of the inputs. Choose another file for the output.")
    if inputs and file.suffix.lower() in DOCUMENTS:
        raise UserError(f"{file} is named like a CV. Choose another file for the output.")
    for folder in inputs:
        if folder.is_dir() and real(file).is_relative_to(real(folder)):
            raise UserError(
                f"{file} would be read as a CV next time, because it is inside {real(folder)}. "
                "Write it outside that folder."
            )


def check_writable(file: Path) -> None:
    if file.is_dir():
        raise UserError(f"{file} is a folder. Give the name of a file to write.")
    if not real(file).parent.is_dir():
        raise UserError(f"There is no folder {file.parent} to write {file.name} in. Create it.")
    if file.exists() and not os.access(file, os.W_OK):
        raise UserError(f"{file} is read-only. Choose another file for the output.")
    if not is_stream(file):
        tempfile.TemporaryFile(dir=real(file).parent).close()


def write_output(file: Path, content: bytes) -> None:
    if file == STANDARD_OUTPUT:
        typer.echo(content, nl=False)
        return
    try:
        if is_stream(file):
            file.write_bytes(content)
        else:
            replace(real(file), content)
    except OSError as error:
        raise cannot_write(file, error) from error


def is_stream(file: Path) -> bool:
    """A pipe or a device is written to, and must never be replaced by a file."""
    return file.exists() and not file.is_file()


def real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def cannot_write(file: Path, error: OSError) -> UserError:
    return UserError(
        f"Cannot write {file}: {error.strerror}. Close it if it is open, or choose another place."
    )
