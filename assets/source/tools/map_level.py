"""A map in memory: its floors, decorations, props, lights, spots and named places."""

from dataclasses import dataclass, replace

import numpy as np

from map_art import Light, Picture
from map_grid import COLUMNS, ROWS, TILE, Mask
from map_terrain import Terrain


@dataclass
class Prop:
    """A standing picture. (x, y) is the middle tile of the lowest row of its footprint."""

    picture: Picture
    x: float
    y: float

    @property
    def left(self) -> int:
        middle = self.x * TILE + self.picture.footprint[0] % 2 * TILE / 2
        return round(middle - self.picture.frames[0].width / 2)

    @property
    def bottom(self) -> int:
        return round((self.y + 1) * TILE)

    @property
    def top(self) -> int:
        return self.bottom - self.picture.frames[0].height

    def footprint(self, margin: int = 0) -> tuple[slice, slice]:
        width, height = self.picture.footprint
        if not width:
            return slice(0), slice(0)
        left, top = round(self.x) - width // 2, round(self.y) + 1 - height
        rows = slice(max(0, top - margin), max(0, top + height + margin))
        return rows, slice(max(0, left - margin), max(0, left + width + margin))


@dataclass
class Decal:
    """A picture that lies flat and is cut into tiles. (x, y) is its top left tile."""

    picture: Picture
    x: int
    y: int
    flipped: bool = False

    def area(self) -> tuple[slice, slice]:
        width, height = (-(-side // TILE) for side in self.picture.frames[0].size)
        return slice(self.y, self.y + height), slice(self.x, self.x + width)


class Level:
    def __init__(self, name: str, columns: int = COLUMNS, rows: int = ROWS) -> None:
        self.name = name
        self.columns, self.rows = columns, rows
        self.floors: list[tuple[Terrain, Mask]] = []
        self.decals: list[Decal] = []
        self.props: list[Prop] = []
        self.lights: list[Light] = []
        self.spots: list[tuple[str, int, int]] = []
        self.places: dict[str, tuple[int, int]] = {}
        self.solid: Mask = np.zeros((rows, columns), dtype=bool)
        self.inside: Mask = np.ones((rows, columns), dtype=bool)
        self.decorated: Mask = np.zeros((rows, columns), dtype=bool)
        self.hidden: Mask = np.zeros((rows, columns), dtype=bool)

    def add_prop(self, prop: Prop) -> None:
        self.props.append(prop)
        self.solid[prop.footprint()] = True
        right = prop.left + prop.picture.frames[0].width
        rows = slice(max(0, round(prop.top / TILE)), round(prop.bottom / TILE))
        self.hidden[rows, max(0, round(prop.left / TILE)) : round(right / TILE)] = True
        self.add_lights(prop.picture, prop.left, prop.top)
        for kind, x, y in prop.picture.spots:
            self.spots.append((kind, round(prop.x) + x, round(prop.y) + y))

    def add_decal(self, decal: Decal) -> None:
        self.decals.append(decal)
        self.decorated[decal.area()] = True
        self.add_lights(decal.picture, decal.x * TILE, decal.y * TILE)

    def add_lights(self, picture: Picture, left: int, top: int) -> None:
        for light in picture.lights:
            x, y = left + light.x, top + light.y
            if 0 <= x < self.columns * TILE and 0 <= y < self.rows * TILE:
                self.lights.append(replace(light, x=x, y=y))

    def showing(self, names: list[str]) -> Mask:
        """The corners at which one of the named floors is the uppermost."""
        result = np.zeros((self.rows + 1, self.columns + 1), dtype=bool)
        for terrain, corners in self.floors:
            result[corners] = terrain.name in names
        return result


def corner_count(corners: Mask) -> np.ndarray:
    """How many of each tile's four corners are set."""
    counts = corners.astype(int)
    return counts[:-1, :-1] + counts[:-1, 1:] + counts[1:, :-1] + counts[1:, 1:]
