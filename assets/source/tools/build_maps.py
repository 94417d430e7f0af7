"""Turns `assets/source/maps/` into Tiled maps in `assets/maps/` and draws previews into `build/`.

Usage: build_maps.py [PREFIX]   (only the layouts, themes and courses whose name starts with PREFIX)
"""

import sys

from course_art import write_theme
from course_file import CourseFile
from course_theme import Theme
from course_tiled import CourseMap
from folders import ASSETS, CONTACT_SHEETS, SOURCES
from map_checks import open_share, problems
from map_layout import LayoutFile
from map_preview import write_previews
from map_tiled import write_map
from map_tiles import TileLayers


def build_layouts(prefix: str) -> None:
    for source in sorted(SOURCES.glob(f"maps/{prefix}*.layout")):
        level = LayoutFile(source).level
        tiles = TileLayers(level)
        write_previews(level, tiles, CONTACT_SHEETS)
        if found := problems(level):
            raise SystemExit("\n".join(f"{source.name}: {problem}" for problem in found))

        write_map(level, tiles, ASSETS / "maps")
        counts = f"{len(tiles.tiles)} tiles, {len(level.props)} props, {len(level.lights)} lights"
        print(f"{level.name}: {counts}, {open_share(level):.0%} open")


def build_courses(prefix: str) -> None:
    themes = {path.stem: Theme(path) for path in sorted(SOURCES.glob("maps/themes/*.theme"))}
    for name, theme in themes.items():
        if name.startswith(prefix):
            write_theme(theme, ASSETS / "maps")
            print(f"{name}: {len(theme.props)} props, {len(theme.backdrops)} backdrops")

    for source in sorted(SOURCES.glob(f"maps/{prefix}*.course")):
        course = CourseFile(source, themes).course
        tiled = CourseMap(course, ASSETS / "maps")
        tiled.write()
        for warning in tiled.warnings:
            print(f"{source}:{warning}", file=sys.stderr)
        print(f"{course.name}: {len(course.columns)} columns, {len(tiled.props)} props")


def main(prefix: str = "") -> None:
    if not any(SOURCES.glob(f"maps/**/{prefix}*")) and prefix:
        raise SystemExit(f"nothing in {SOURCES / 'maps'} starts with '{prefix}'")
    build_layouts(prefix)
    build_courses(prefix)


if __name__ == "__main__":
    main(*sys.argv[1:])
