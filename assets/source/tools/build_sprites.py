"""Turns `assets/source/sprites/` into `assets/sprites/` and draws contact sheets into `build/`.

Usage: build_sprites.py [PREFIX]   (only the sources whose path starts with PREFIX)
"""

import runpy
import sys
from collections import defaultdict
from pathlib import Path

from contact_sheet import draw_contact_sheet
from folders import ASSETS, CONTACT_SHEETS, SOURCES
from paint_file import PaintFile
from sheet import Sheet
from sprite_file import SpriteFile

SPRITES = SOURCES / "sprites"


def sheets_of(source: Path) -> list[Sheet]:
    name = source.relative_to(SPRITES).with_suffix("").as_posix()
    if source.suffix == ".sprite":
        sheet = SpriteFile(source, name).sheet
        return [sheet] if sheet.frames else []
    if source.suffix == ".paint":
        return PaintFile(source).sheets
    if source.suffix == ".py":
        return list(runpy.run_path(str(source))["build"]())
    return []


def main(prefix: str = "") -> None:
    groups: dict[str, list[Sheet]] = defaultdict(list)
    for source in sorted(SPRITES.rglob("*.*")):
        path = source.relative_to(SPRITES)
        if path.as_posix().startswith(prefix):
            for sheet in sheets_of(source):
                sheet.save(ASSETS / "sprites")
                groups[path.parts[0]].append(sheet)

    for group, sheets in groups.items():
        draw_contact_sheet(sheets, CONTACT_SHEETS / f"{group}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
