"""Cuts a level's floors and decals into one tile set and the layers that use it."""

import numpy as np
from PIL import Image

from map_grid import TILE, cells
from map_level import Decal, Level, corner_count
from sheet import RAMPS, color

FLIPPED = 0x80000000
WALL_GID = 1
# Only an editor shows the walls. A palette without this ramp marks them with its first.
WALL_COLOR = "blood.2/128" if "blood" in RAMPS else f"{next(iter(RAMPS))}/128"


class TileLayers:
    """`tiles[gid - 1]` is a tile's image. The first one is the solid tile of `walls`."""

    def __init__(self, level: Level) -> None:
        self.tiles = [Image.new("RGBA", (TILE, TILE), color(WALL_COLOR))]
        self.columns, self.rows = level.columns, level.rows
        self.gids: dict[bytes, int] = {}
        self.layers: dict[str, np.ndarray] = {}

        self.add_floors(level)
        for decal in level.decals:
            self.add_decal(decal)
        self.layer("walls")[level.solid] = WALL_GID

    def layer(self, name: str) -> np.ndarray:
        return self.layers.setdefault(name, np.zeros((self.rows, self.columns), dtype=np.int64))

    def gid(self, tile: Image.Image) -> int:
        if not tile.getchannel("A").getbbox():
            return 0
        key = tile.tobytes()
        if key not in self.gids:
            self.tiles.append(tile)
            self.gids[key] = len(self.tiles)
        return self.gids[key]

    def add_floors(self, level: Level) -> None:
        for index, (terrain, corners) in enumerate(level.floors):
            shown = corner_count(corners) > 0
            for cover, above in level.floors[index + 1 :]:
                if cover.is_opaque():
                    shown &= corner_count(above) < 4

            layer = self.layer(terrain.name)
            for x, y in cells(shown):
                covered = tuple(bool(corner) for corner in corners[y : y + 2, x : x + 2].flat)
                layer[y, x] = self.gid(terrain.tile(covered, x, y))

    def add_decal(self, decal: Decal) -> None:
        """Puts each tile of a decal into the lowest layer of details that is free there."""
        image = decal.picture.frames[0]
        for top in range(0, image.height, TILE):
            for left in range(0, image.width, TILE):
                x, y = decal.x + left // TILE, decal.y + top // TILE
                gid = self.gid(image.crop((left, top, left + TILE, top + TILE)))
                if not gid or x >= self.columns or y >= self.rows:
                    continue
                number = 1
                while self.layer(f"details {number}")[y, x]:
                    number += 1
                self.layer(f"details {number}")[y, x] = gid | (FLIPPED if decal.flipped else 0)
