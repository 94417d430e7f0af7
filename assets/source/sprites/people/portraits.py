"""Builds the `.paint` files of this folder. `../bosses/README.md` gives their format."""

import runpy
from pathlib import Path

from sheet import Sheet

FOLDER = Path(__file__).parent


def build() -> list[Sheet]:
    reader = runpy.run_path(str(FOLDER.parent / "bosses" / "paint_file.py"))
    return reader["sheets_in"](FOLDER)
