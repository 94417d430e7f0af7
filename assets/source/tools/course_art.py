"""Writes a theme's pictures and its two Tiled tile sets, which all courses of the theme share."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from course_backdrop import BackdropCanvas
from course_painter import Painter, hazed
from course_pattern import PHASES
from course_theme import Theme
from course_tiles import DECK, SUPPORT, draw_tiles
from map_grid import TILE
from map_tiled import Json, tile_set, to_json, write_picture_set

SHEET_COLUMNS = 2 * PHASES


@dataclass(frozen=True)
class PropTile:
    number: int
    width: int
    height: int


def write_ground(theme: Theme, painter: Painter, folder: Path) -> None:
    tiles = draw_tiles(theme, painter)
    rows = -(-len(tiles) // SHEET_COLUMNS)
    sheet = Image.new("RGBA", (SHEET_COLUMNS * TILE, rows * TILE))
    for index, tile in enumerate(tiles):
        sheet.paste(tile, (index % SHEET_COLUMNS * TILE, index // SHEET_COLUMNS * TILE))
    sheet.save(folder / theme.name / "ground.png", optimize=True)

    def described(index: int) -> Json:
        name = "solid" if index < DECK else "one_way"
        return {"id": index, "properties": [{"name": name, "type": "bool", "value": True}]}

    data = tile_set(
        f"{theme.name}_ground",
        tilewidth=TILE,
        tileheight=TILE,
        columns=SHEET_COLUMNS,
        tilecount=rows * SHEET_COLUMNS,
        image=f"{theme.name}/ground.png",
        imagewidth=sheet.width,
        imageheight=sheet.height,
        tiles=[described(index) for index in range(SUPPORT)],
    )
    (folder / f"{theme.name}_ground.tsj").write_text(to_json(data) + "\n")


def write_props(theme: Theme, painter: Painter, folder: Path) -> None:
    tiles: list[Json] = []
    for prop in theme.props.values():
        first = len(tiles)
        for index, frame in enumerate(painter.standing(prop.lines, prop.sways)):
            path = f"{theme.name}/{prop.name}{f'_{index}' if index else ''}.png"
            # What gives light shines through the haze.
            share = 0.4 if prop.lamps else 1
            hazed(frame, theme.settings["haze"][0], share).save(folder / path, optimize=True)
            size = {"imagewidth": frame.width, "imageheight": frame.height}
            tiles.append({"id": len(tiles), "image": path, **size})
        if prop.milliseconds:
            numbers = range(first, len(tiles))
            frames = [{"tileid": number, "duration": prop.milliseconds} for number in numbers]
            tiles[first]["animation"] = frames

    write_picture_set(f"{theme.name}_props", tiles, folder)


def write_theme(theme: Theme, folder: Path) -> None:
    painter = Painter(theme.path.parent / theme.settings["use"][0])
    shutil.rmtree(folder / theme.name, ignore_errors=True)
    (folder / theme.name).mkdir(parents=True)
    write_ground(theme, painter, folder)
    write_props(theme, painter, folder)
    for backdrop in theme.backdrops:
        image = BackdropCanvas(backdrop, painter).image
        image.save(folder / theme.name / f"backdrop_{backdrop.name}.png", optimize=True)


def read_prop_tiles(theme: Theme, folder: Path) -> dict[str, PropTile]:
    """Reads what `write_theme` left, so that a course builds without painting anything."""
    path = folder / f"{theme.name}_props.tsj"
    tiles = json.loads(path.read_text())["tiles"] if path.exists() else []
    found = {
        Path(tile["image"]).stem: PropTile(tile["id"], tile["imagewidth"], tile["imageheight"])
        for tile in tiles
    }
    if not found.keys() >= theme.props.keys():
        raise SystemExit(f"{path} is out of date; run build_maps.py {theme.name}")
    return found
