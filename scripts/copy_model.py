"""Copies the text model, at this release's revision, to a folder for SHORTLIST_MODEL_DIR."""

import argparse
import shutil
from pathlib import Path

from shortlist.errors import UserError
from shortlist.text.model_files import MODEL_FILES, ensure_model, model_folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    try:
        ensure_model()
    except UserError as error:
        parser.exit(1, f"{error}\n")
    for name in MODEL_FILES:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(model_folder() / name, folder / name)


if __name__ == "__main__":
    main()
