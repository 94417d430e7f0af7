"""Writes a course as a Tiled map that uses its themes' tile sets."""

import itertools
from pathlib import Path
from typing import Any

from course_art import read_prop_tiles
from course_dressing import Dressing, Placed
from course_file import ROWS, Course, Marker, Value
from course_layers import CourseLayers
from course_theme import Backdrop, Theme
from map_grid import TILE
from map_tiled import VERSIONS, Json, point, to_json
from sheet import color

VIEW_WIDTH, VIEW_HEIGHT = 320, 180
PLATFORM_SIZE = {"width": 3 * TILE, "height": 8}
# Each theme has this many tile numbers: its ground's, then from `FIRST_PROP` its props'.
THEME_NUMBERS, FIRST_PROP = 1000, 900
MIRRORED = 0x80000000
PROPERTY_TYPES = {bool: "bool", int: "float", float: "float", str: "string"}


def properties_of(values: dict[str, Value]) -> Json:
    listed = [
        {"name": name, "type": PROPERTY_TYPES[type(value)], "value": value}
        for name, value in sorted(values.items())
    ]
    return {"properties": listed} if listed else {}


def marker_object(marker: Marker, theme: Theme) -> Json:
    meaning = marker.meaning
    left, top = marker.column * TILE, marker.row * TILE
    values = dict(meaning.properties)
    shape = point(meaning.kind, left + TILE // 2, top + TILE)
    if meaning.kind == "platform":
        shape = {"type": meaning.kind, "x": left, "y": top, **PLATFORM_SIZE}
        values |= {key: float(values.get(key, 0)) * TILE for key in ("dx", "dy")}
        values.setdefault("sprite", f"platforms/{theme.name}")
    elif meaning.kind == "gate":
        values.setdefault("sprite", f"gates/{theme.name}")
    return {**shape, "name": meaning.name, **properties_of(values)}


def light_objects(prop: Placed) -> list[Json]:
    lights = []
    for lamp in prop.theme.props[prop.name].lamps:
        properties = [
            {"name": "color", "type": "color", "value": "#ff" + bytes(color(lamp.color)[:3]).hex()},
            {"name": "radius", "type": "int", "value": lamp.radius},
        ]
        x = prop.x + (-lamp.x if prop.is_mirrored else lamp.x)
        lights.append({**point("light", x, prop.y + lamp.y), "properties": properties})
    return lights


class CourseMap:
    def __init__(self, course: Course, folder: Path) -> None:
        self.course = course
        self.folder = folder
        themes = list(dict.fromkeys(column.theme for column in course.columns))
        self.first_numbers = {theme: 1 + n * THEME_NUMBERS for n, theme in enumerate(themes)}
        tiles = {theme.name: read_prop_tiles(theme, folder) for theme in themes}
        dressing = Dressing(course, tiles)
        self.props, self.warnings = dressing.props, dressing.warnings
        self.layers: list[Json] = []
        self.object_ids = itertools.count(1)

        self.add_backdrops(themes[0], is_in_front=False)
        self.add_props_behind_tiles()
        for name, cells in CourseLayers(course).tiles.items():
            self.add_tiles(name, cells)
        self.add_props()
        self.add_markers()
        self.add_backdrops(themes[0], is_in_front=True)

    def add_layer(self, name: str, kind: str, **fields: Any) -> None:
        look = {"x": 0, "y": 0, "opacity": 1, "visible": True}
        layer = {"id": len(self.layers) + 1, "name": name, "type": kind, **look, **fields}
        self.layers.append(layer)

    def add_objects(self, name: str, objects: list[Json]) -> None:
        look = {"rotation": 0, "visible": True}
        numbered = [{"id": next(self.object_ids), **item, **look} for item in objects]
        self.add_layer(name, "objectgroup", draworder="topdown", objects=numbered)

    def add_backdrops(self, theme: Theme, is_in_front: bool) -> None:
        for backdrop in theme.backdrops:
            if backdrop.is_in_front == is_in_front:
                self.add_backdrop(theme, backdrop)

    def add_backdrop(self, theme: Theme, backdrop: Backdrop) -> None:
        """Its bottom edge meets the screen's when the camera is at its lowest."""
        across, down = backdrop.parallax
        lowest_camera = ROWS * TILE - VIEW_HEIGHT
        self.add_layer(
            backdrop.name,
            "imagelayer",
            image=f"{theme.name}/backdrop_{backdrop.name}.png",
            repeatx=True,
            parallaxx=across,
            parallaxy=down,
            offsetx=0,
            offsety=VIEW_HEIGHT - backdrop.size[1] + round(lowest_camera * down),
            **properties_of({"drift": backdrop.drift} if backdrop.drift else {}),
        )

    def add_tiles(self, name: str, cells: dict[tuple[int, int], int]) -> None:
        columns = self.course.columns
        grid = [[0] * len(columns) for _ in range(ROWS)]
        for (column, row), tile in cells.items():
            grid[row][column] = self.first_numbers[columns[column].theme] + tile
        if cells:
            self.add_layer(name, "tilelayer", width=len(columns), height=ROWS, data=grid)

    def add_props_behind_tiles(self) -> None:
        """Only an image layer is drawn under the platforms that cross it."""
        for prop in self.props:
            if prop.is_behind_tiles:
                image = f"{prop.theme.name}/{prop.name}.png"
                place = {"offsetx": prop.left, "offsety": prop.y - prop.tile.height}
                self.add_layer(prop.name, "imagelayer", image=image, **place)

    def add_props(self) -> None:
        in_front = [prop for prop in self.props if not prop.is_behind_tiles]
        objects: list[Json] = []
        for prop in sorted(in_front, key=lambda prop: -prop.tile.height):
            number = self.first_numbers[prop.theme] + FIRST_PROP + prop.tile.number
            number += MIRRORED * prop.is_mirrored
            size = {"width": prop.tile.width, "height": prop.tile.height}
            place = {"x": prop.left, "y": prop.y, **size}
            objects.append({"name": prop.name, "type": "", "gid": number, **place})
        self.add_objects("props", objects)
        self.add_objects("lights", [light for prop in self.props for light in light_objects(prop)])

    def add_markers(self) -> None:
        course = self.course
        triggers: list[Json] = []
        for section in course.sections:
            size = {"width": section.width * TILE, "height": ROWS * TILE}
            place = {"x": section.left * TILE, "y": 0, **size}
            triggers.append({"name": section.name, "type": "trigger", **place})
        self.add_objects("sections", triggers)

        markers = [marker for marker in course.markers if marker.meaning.kind != "prop"]
        objects = [marker_object(marker, course.columns[marker.column].theme) for marker in markers]
        self.add_objects("markers", objects)

    def write(self) -> None:
        tile_sets = []
        for theme, first in self.first_numbers.items():
            tile_sets.append({"firstgid": first, "source": f"{theme.name}_ground.tsj"})
            tile_sets.append({"firstgid": first + FIRST_PROP, "source": f"{theme.name}_props.tsj"})

        data = {
            "type": "map",
            **VERSIONS,
            "orientation": "orthogonal",
            "renderorder": "right-down",
            "infinite": False,
            "compressionlevel": -1,
            "width": len(self.course.columns),
            "height": ROWS,
            "tilewidth": TILE,
            "tileheight": TILE,
            "parallaxoriginx": VIEW_WIDTH // 2,
            "parallaxoriginy": VIEW_HEIGHT // 2,
            "nextlayerid": len(self.layers) + 1,
            "nextobjectid": 1 + sum(len(layer.get("objects", [])) for layer in self.layers),
            "tilesets": tile_sets,
            "layers": self.layers,
        }
        (self.folder / f"{self.course.name}.tmj").write_text(to_json(data) + "\n")
