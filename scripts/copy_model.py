"""Copies the text model, at this release's revision, to a folder for SHORTLIST_MODEL_DIR."""

import argparse
import shutil
from pathlib import Path

from shortlist.errors import UserError
from shortlist.text import multilingual_files
from shortlist.text.model_files import MODEL_FILES, ensure_model, model_folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--multilingual", action="store_true", help="also the model for other languages (480 MB)"
    )
    options = parser.parse_args()
    try:
        ensure_model()
        _copy(MODEL_FILES, model_folder(), options.folder)
        if options.multilingual:
            multilingual_files.ensure_present()
            target = options.folder / multilingual_files.SUBFOLDER
            _copy(multilingual_files.FILES, multilingual_files.folder(), target)
    except UserError as error:
        parser.exit(1, f"{error}\n")


def _copy(names: tuple[str, ...], source: Path, target: Path) -> None:
    for name in names:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / name, target / name)


if __name__ == "__main__":
    main()
