"""Turns `assets/source/maps/` into Tiled maps in `assets/maps/` and draws previews into `build/`.

Usage: build_maps.py [PREFIX]   (only the layouts whose name starts with PREFIX)
"""

import sys

from folders import ASSETS, CONTACT_SHEETS, SOURCES
from map_checks import open_share, problems
from map_layout import LayoutFile
from map_preview import write_previews
from map_tiled import write_map
from map_tiles import TileLayers


def main(prefix: str = "") -> None:
    for source in sorted(SOURCES.glob(f"maps/{prefix}*.layout")):
        level = LayoutFile(source).level
        tiles = TileLayers(level)
        write_previews(level, tiles, CONTACT_SHEETS)
        if found := problems(level):
            raise SystemExit("\n".join(f"{source.name}: {problem}" for problem in found))

        write_map(level, tiles, ASSETS / "maps")
        counts = f"{len(tiles.tiles)} tiles, {len(level.props)} props, {len(level.lights)} lights"
        print(f"{level.name}: {counts}, {open_share(level):.0%} open")


if __name__ == "__main__":
    main(*sys.argv[1:])
