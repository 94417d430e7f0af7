"""Writes a level as a Tiled map with two external tile sets: the floor and the props."""

import json
import shutil
from collections import Counter
from itertools import cycle
from pathlib import Path
from typing import Any

from PIL import Image

from map_grid import TILE
from map_level import Level
from map_tiles import WALL_GID, TileLayers
from sheet import color

Json = dict[str, Any]
VERSIONS = {"version": "1.8", "tiledversion": "1.8.2"}
SHEET_COLUMNS = 32
PHASES = 4


def to_json(value: Any, indent: str = "") -> str:
    """Like `json.dumps`, with one line for each row of tiles, each object and each tile."""
    inner = indent + " "
    if isinstance(value, dict):
        lines = [f'{inner}"{key}": {to_json(item, inner)}' for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if not isinstance(value, list) or not value:
        return json.dumps(value)

    if isinstance(value[0], list):
        lines = [",".join(map(str, row)) for row in value]
    elif "opacity" in value[0]:
        lines = [inner + to_json(layer, inner) for layer in value]
    else:
        lines = [inner + json.dumps(item) for item in value]
    return "[\n" + ",\n".join(lines) + f"\n{indent}]"


def tile_set(name: str, **fields: Any) -> Json:
    return {"type": "tileset", **VERSIONS, "name": name, "margin": 0, "spacing": 0, **fields}


def write_picture_set(name: str, tiles: list[Json], folder: Path) -> None:
    """A tile set in which each tile is a picture of its own."""
    data = tile_set(
        name,
        tilewidth=max(tile["imagewidth"] for tile in tiles),
        tileheight=max(tile["imageheight"] for tile in tiles),
        columns=0,
        tilecount=len(tiles),
        grid={"orientation": "orthogonal", "width": 1, "height": 1},
        tiles=tiles,
    )
    (folder / f"{name}.tsj").write_text(to_json(data) + "\n")


def write_floor_set(name: str, tiles: list[Image.Image], folder: Path) -> None:
    rows = -(-len(tiles) // SHEET_COLUMNS)
    sheet = Image.new("RGBA", (SHEET_COLUMNS * TILE, rows * TILE))
    for index, tile in enumerate(tiles):
        sheet.paste(tile, (index % SHEET_COLUMNS * TILE, index // SHEET_COLUMNS * TILE))
    sheet.save(folder / name / "floor.png", optimize=True)

    solid = {"name": "solid", "type": "bool", "value": True}
    data = tile_set(
        f"{name}_floor",
        tilewidth=TILE,
        tileheight=TILE,
        columns=SHEET_COLUMNS,
        tilecount=rows * SHEET_COLUMNS,
        image=f"{name}/floor.png",
        imagewidth=sheet.width,
        imageheight=sheet.height,
        tiles=[{"id": WALL_GID - 1, "properties": [solid]}],
    )
    (folder / f"{name}_floor.tsj").write_text(to_json(data) + "\n")


def started_late(animation: list[Json], share: float) -> list[Json]:
    """The same loop, begun that share of the way through."""
    skip = round(share * sum(frame["duration"] for frame in animation))
    head, tail = [], []
    for frame in animation:
        skipped = min(skip, frame["duration"])
        skip -= skipped
        head.append({**frame, "duration": frame["duration"] - skipped})
        tail.append({**frame, "duration": skipped})
    return [frame for frame in head + tail if frame["duration"]]


def write_prop_set(level: Level, folder: Path) -> dict[str, list[int]]:
    """Returns the ids of the tiles that show each picture: one for each phase, if it moves."""
    pictures = {prop.picture.name: prop.picture for prop in level.props}
    tiles: list[Json] = []
    copies = Counter(prop.picture.name for prop in level.props)
    ids: dict[str, list[int]] = {}
    for name, picture in sorted(pictures.items()):
        first = len(tiles)
        ids[name] = [first]
        frame_ids: dict[bytes, int] = {}
        animation = []
        for frame, duration in zip(picture.frames, picture.durations):
            if frame.tobytes() not in frame_ids:
                suffix = f"_{len(frame_ids)}" if frame_ids else ""
                path = f"{level.name}/{name}{suffix}.png"
                frame.save(folder / path, optimize=True)
                frame_ids[frame.tobytes()] = len(tiles)
                size = {"imagewidth": frame.width, "imageheight": frame.height}
                tiles.append({"id": len(tiles), "image": path, **size})
            animation.append({"tileid": frame_ids[frame.tobytes()], "duration": duration})
        if len(frame_ids) > 1:
            tiles[first]["animation"] = animation
            for phase in range(1, min(PHASES, copies[name])):
                # Uneven shares, so that no two phases change frame at the same moment.
                late = started_late(animation, phase / (PHASES + 0.3))
                ids[name].append(len(tiles))
                tiles.append({**tiles[first], "id": len(tiles), "animation": late})

    write_picture_set(f"{level.name}_props", tiles, folder)
    return ids


def point(kind: str, x: int, y: int) -> Json:
    return {"name": "", "type": kind, "point": True, "x": x, "y": y, "width": 0, "height": 0}


def object_layers(level: Level, gids: dict[str, list[int]]) -> dict[str, list[Json]]:
    turns = {name: cycle(phases) for name, phases in gids.items()}
    props = []
    for prop in sorted(level.props, key=lambda prop: prop.bottom):
        name, (width, height) = prop.picture.name, prop.picture.frames[0].size
        place = {"x": prop.left, "y": prop.bottom, "width": width, "height": height}
        props.append({"name": name, "type": "", "gid": next(turns[name]), **place})

    lights = []
    for light in level.lights:
        tiled_color = "#ff" + bytes(color(light.color)[:3]).hex()
        properties = [
            {"name": "color", "type": "color", "value": tiled_color},
            {"name": "radius", "type": "int", "value": light.radius},
        ]
        lights.append({**point("light", light.x, light.y), "properties": properties})

    half = TILE // 2
    spots = [point(kind, x * TILE + half, y * TILE + half) for kind, x, y in level.spots]
    for name, (x, y) in level.places.items():
        spots.append({**point("place", x * TILE + half, y * TILE + half), "name": name})
    return {"props": props, "lights": lights, "spots": spots}


def write_map(level: Level, tiles: TileLayers, folder: Path) -> None:
    shutil.rmtree(folder / level.name, ignore_errors=True)
    (folder / level.name).mkdir(parents=True)
    write_floor_set(level.name, tiles.tiles, folder)
    first_prop = -(-len(tiles.tiles) // SHEET_COLUMNS) * SHEET_COLUMNS + 1
    ids = write_prop_set(level, folder)
    gids = {name: [first_prop + index for index in phases] for name, phases in ids.items()}

    layers: list[Json] = []

    def add_layer(name: str, kind: str, **fields: Any) -> None:
        look = {"x": 0, "y": 0, "opacity": 1, "visible": name != "walls"}
        layers.append({"id": len(layers) + 1, "name": name, "type": kind, **look, **fields})

    for name, grid in tiles.layers.items():
        add_layer(name, "tilelayer", width=level.columns, height=level.rows, data=grid.tolist())
    next_id = 1
    for name, objects in object_layers(level, gids).items():
        numbered = [
            {"id": number, **item, "rotation": 0, "visible": True}
            for number, item in enumerate(objects, start=next_id)
        ]
        next_id += len(objects)
        add_layer(name, "objectgroup", draworder="topdown", objects=numbered)

    data = {
        "type": "map",
        **VERSIONS,
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": False,
        "compressionlevel": -1,
        "width": level.columns,
        "height": level.rows,
        "tilewidth": TILE,
        "tileheight": TILE,
        "nextlayerid": len(layers) + 1,
        "nextobjectid": next_id,
        "tilesets": [
            {"firstgid": 1, "source": f"{level.name}_floor.tsj"},
            {"firstgid": first_prop, "source": f"{level.name}_props.tsj"},
        ],
        "layers": layers,
    }
    (folder / f"{level.name}.tmj").write_text(to_json(data) + "\n")
