"""Builds the achievements' medals. `../bosses/README.md` gives the format of `awards.paint`."""

import runpy
from pathlib import Path

from sheet import Sheet

FOLDER = Path(__file__).parent


def build() -> list[Sheet]:
    reader = runpy.run_path(str(FOLDER.parent / "bosses" / "paint_file.py"))
    return reader["PaintFile"](FOLDER / "awards.paint").sheets
