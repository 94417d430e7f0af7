"""Makes a floor's tiles: its drawn textures, and an edge for every mix of covered corners."""

import random
from dataclasses import dataclass, field
from itertools import product

import numpy as np
from PIL import Image

from map_grid import TILE, Mask, grown, regions

# Whether the terrain covers a tile's top left, top right, bottom left and bottom right corner.
Corners = tuple[bool, ...]
EDGE_VARIANTS = 3
TUFT_SPACING = 4
TUFT_BODY = (255, 255, 255, 255)


def depth(corners: Corners, x: float, y: float) -> float:
    """How many pixels inside the terrain a point of the tile lies; negative outside it."""
    half = TILE / 2
    to_corner = [x + y, TILE - x + y, x + TILE - y, 2 * TILE - x - y]
    sides: dict[Corners, float] = {
        (True, True, False, False): half - y,
        (False, False, True, True): y - half,
        (True, False, True, False): half - x,
        (False, True, False, True): x - half,
    }
    if corners in sides:
        return sides[corners]
    if sum(corners) == 1:
        return half - to_corner[corners.index(True)]
    gaps = [far - half for far, covered in zip(to_corner, corners) if not covered]
    return min(gaps, default=TILE)


@dataclass
class Terrain:
    name: str
    textures: list[Image.Image]
    style: str
    edges: list[Image.Image]
    made: dict[tuple[object, ...], Image.Image] = field(default_factory=dict)

    def tile(self, corners: Corners, column: int, row: int) -> Image.Image:
        """Textures of several tiles are laid in blocks, each course shifted by one tile."""
        across, down = (side // TILE for side in self.textures[0].size)
        shifted = column + row // down
        chance = random.Random(f"{self.name} {shifted // across} {row // down}")
        choice = chance.randrange(len(self.textures))
        if not all(corners):
            choice %= EDGE_VARIANTS
        left, top = shifted % across * TILE, row % down * TILE

        key = (corners, choice, left, top)
        if key not in self.made:
            texture = np.array(self.textures[choice].crop((left, top, left + TILE, top + TILE)))
            cut = {"stones": self.cut_stones, "tufts": self.cut_tufts, "kerb": self.cut_kerb}
            pixels = cut[self.style](texture, corners, random.Random(str(key)))
            self.made[key] = Image.fromarray(pixels)
        return self.made[key]

    def is_opaque(self) -> bool:
        """False for a wash such as mist, which needs the floors beneath it."""
        return bool(np.array(self.tile((True,) * 4, 0, 0))[:, :, 3].min() == 255)

    def cut_stones(
        self, texture: np.ndarray, corners: Corners, chance: random.Random
    ) -> np.ndarray:
        """Keeps whole stones. One that crosses a side is judged there, like its other half."""
        kept: Mask = np.zeros((TILE, TILE), dtype=bool)
        for stone in regions(texture[:, :, 3] > 0):
            ys, xs = np.nonzero(stone)
            y = (ys.min() + ys.max() + 1) / 2
            if xs.min() == 0 or xs.max() == TILE - 1:
                inside = depth(corners, 0 if xs.min() == 0 else TILE, y)
            else:
                inside = depth(corners, xs.mean(), y) + chance.uniform(-4, 4)
            if inside > 0 or all(corners):
                kept |= stone

        pixels = np.zeros_like(texture)
        pixels[grown(kept, 1) | all(corners)] = self.edges[0].getpixel((0, 0))
        pixels[kept] = texture[kept]
        return pixels

    def cut_tufts(self, texture: np.ndarray, corners: Corners, chance: random.Random) -> np.ndarray:
        """Stamps tufts on a lattice. Their white is the texture, and the rest is their rim."""
        if all(corners):
            return texture
        bulge = chance.choice((-3, 0, 4))
        tufts: dict[tuple[int, int], Image.Image] = {}
        for y, x in product(range(0, TILE + 1, TUFT_SPACING), repeat=2):
            shared = x % TILE == 0 or y % TILE == 0
            if depth(corners, x, y) + (0 if shared else bulge + chance.uniform(-2, 2)) >= 0:
                tufts[x, y] = self.edges[0] if shared else chance.choice(self.edges)

        rims, bodies = Image.new("RGBA", (TILE, TILE)), Image.new("L", (TILE, TILE))
        for (x, y), tuft in tufts.items():
            pixels = np.array(tuft)
            place = (x - tuft.width // 2, y - tuft.height // 2)
            rims.paste(tuft, place, Image.fromarray(pixels[:, :, 3] > 0))
            bodies.paste(255, place, Image.fromarray((pixels == TUFT_BODY).all(axis=2)))
            right, bottom = x + TUFT_SPACING, y + TUFT_SPACING
            if {(right, y), (x, bottom), (right, bottom)} <= tufts.keys():
                bodies.paste(255, (x, y, right + 1, bottom + 1))
        return np.array(Image.composite(Image.fromarray(texture), rims, bodies))

    def cut_kerb(self, texture: np.ndarray, corners: Corners, _: random.Random) -> np.ndarray:
        """Runs a drawn strip along the edge: one for edges that face north, one for the south."""
        pixels = np.zeros_like(texture)
        upright = corners[:2] == corners[2:]
        for y, x in np.ndindex(TILE, TILE):
            inside = depth(corners, x + 0.5, y + 0.5)
            strip = self.edges[depth(corners, x + 0.5, y + 1.5) < inside]
            row = int(np.floor(inside)) + strip.height // 2
            if row >= strip.height:
                pixels[y, x] = texture[y, x]
            elif row >= 0:
                pixels[y, x] = strip.getpixel(((y if upright else x) % strip.width, row))
        return pixels
