"""Draws a theme's tiles, and says where each is in the sheet. Every theme has the same order."""

import itertools
import random

import numpy as np
from PIL import Image, ImageOps

from course_painter import Painter, hazed
from course_pattern import PHASES, Pattern, make_pattern
from course_theme import DETAILS, Theme, options_of
from map_grid import TILE
from sheet import color

Offsets = frozenset[tuple[int, int]]
# The neighbours that are not solid and, if there is none, the corners that lie deep in the ground.
Shape = tuple[Offsets, Offsets]

SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
DARKER_AT = (13, 21, 28)  # pixels from the air
DECK_TILES = 5
SUPPORT_TILES = 4
SUPPORT_HAZE = 1.5
PIT_ROWS = 3
WALL_COLUMNS, WALL_ROWS = 12, 4
YS, XS = np.mgrid[:TILE, :TILE] + 0.5


def subsets(offsets: tuple[tuple[int, int], ...]) -> list[Offsets]:
    choices = itertools.product((False, True), repeat=len(offsets))
    return [frozenset(itertools.compress(offsets, choice)) for choice in choices]


def edge_shape(air: Offsets) -> Shape:
    """A corner adds nothing beside an open side."""
    hidden = {(x, y) for x, y in CORNERS if (x, 0) in air or (0, y) in air}
    return air - hidden, frozenset()


SHAPES: list[Shape] = list(dict.fromkeys(map(edge_shape, subsets(SIDES + CORNERS))))
SHAPES += [(frozenset(), deep) for deep in subsets(CORNERS)[1:]]
SHAPE_NUMBERS = {shape: number for number, shape in enumerate(SHAPES)}

# The first tile of each kind. A deck is a left end, three middles, a right end and a lone tile.
DECK = len(SHAPES) * PHASES
SUPPORT = DECK + DECK_TILES + 1
JAMB = SUPPORT + SUPPORT_TILES
PIT = JAMB + 2
WALL = PIT + PIT_ROWS
FIRST_DETAIL = WALL + WALL_COLUMNS * WALL_ROWS


def detail_tiles(theme: Theme, kind: str) -> range:
    before = sum(len(theme.settings[other]) for other in DETAILS[: DETAILS.index(kind)])
    return range(FIRST_DETAIL + before, FIRST_DETAIL + before + len(theme.settings[kind]))


def cut(image: Image.Image) -> list[Image.Image]:
    corners = itertools.product(range(0, image.height, TILE), range(0, image.width, TILE))
    return [image.crop((x, y, x + TILE, y + TILE)) for y, x in corners]


def depth_at(shape: Shape, xs: np.ndarray, ys: np.ndarray) -> np.ndarray:
    air, deep = shape
    across, down = xs / TILE - 0.5, ys / TILE - 0.5
    if air:
        gaps = [((abs(across - x) - 0.5).clip(0), (abs(down - y) - 0.5).clip(0)) for x, y in air]
        return np.min([np.hypot(*gap) for gap in gaps], axis=0) * TILE
    shares = [(0.5 + across * x) * (0.5 + down * y) for x, y in deep]
    return (1 + sum(shares, np.zeros(xs.shape))) * TILE


def ground_tile(
    shape: Shape, phase: int, pattern: Pattern, ramp: np.ndarray, cap: Image.Image
) -> Image.Image:
    air = shape[0]
    strip = np.s_[:, phase * TILE : (phase + 1) * TILE]
    depth = depth_at(shape, pattern.xs[strip] - phase * TILE, pattern.ys[strip])
    tones = pattern.tones[strip] - np.digitize(depth, DARKER_AT)

    inset = depth_at(shape, XS, YS)
    for x, y in CORNERS:
        if (x, 0) in air and (0, y) in air:
            bevel = TILE - x * (XS - TILE / 2) - y * (YS - TILE / 2)
            inset = np.minimum(inset, bevel - (1.5 if y < 0 else 3.5))
    tones = np.where(inset < 2, np.maximum(tones, 3), tones)
    tones = np.where(inset < 1, 0, tones)

    tile = Image.fromarray(ramp[tones.clip(0, len(ramp) - 1)])
    if (0, -1) in air:
        tile.alpha_composite(cap)
    pixels = np.array(tile)
    is_open_side = ((XS < 1) & ((-1, 0) in air)) | ((XS > TILE - 1) & ((1, 0) in air))
    pixels[is_open_side] = ramp[0]
    pixels[inset < 0] = 0
    return Image.fromarray(pixels)


def read_ramp(options: dict[str, str]) -> np.ndarray:
    return np.array([color(name) for name in options["ramp"].split(",")], dtype=np.uint8)


def cap_tiles(theme: Theme, painter: Painter) -> list[Image.Image]:
    """A cap is drawn in the tones of `stone`, which stand for those of the theme's ramp."""
    name, *words = theme.settings["cap"]
    drawn = np.array(painter.pixel_parts[name])
    pixels = drawn.copy()
    for tone, paint in enumerate(read_ramp(options_of(words))):
        pixels[(drawn == color(f"stone.{tone}")).all(axis=2)] = paint
    tiles = cut(Image.fromarray(pixels))
    return tiles + [ImageOps.mirror(tile) for tile in tiles]


def ground_tiles(theme: Theme, painter: Painter) -> list[Image.Image]:
    style, *words = theme.settings["ground"]
    pattern, ramp = make_pattern(style, options_of(words)), read_ramp(options_of(words))
    caps = cap_tiles(theme, painter)
    caps = (caps * PHASES)[:PHASES]
    random.Random(theme.name).shuffle(caps)
    return [
        ground_tile(shape, phase, pattern, ramp, caps[phase])
        for shape in SHAPES
        for phase in range(PHASES)
    ]


def deck_tiles(theme: Theme, painter: Painter) -> list[Image.Image]:
    tiles = cut(painter.part(theme.settings["deck"], (0, 0, DECK_TILES * TILE, TILE)))
    lone = tiles[-1].copy()
    lone.paste(tiles[0].crop((0, 0, TILE // 2, TILE)))
    return [*tiles, lone]


def support_tiles(theme: Theme, painter: Painter) -> list[Image.Image]:
    """The support, then the left and right jambs, which are two of its shafts side by side."""
    box = (-TILE // 2, 0, TILE // 2, SUPPORT_TILES * TILE)
    post = painter.part(theme.settings["support"], box)
    tiles = cut(hazed(post, theme.settings["haze"][0], SUPPORT_HAZE))
    jamb = Image.new("RGBA", (TILE, TILE))
    for shift in (0, 5):
        jamb.alpha_composite(tiles[1], source=(shift, 0))
    return [*tiles, jamb, ImageOps.mirror(jamb)]


def pit_tiles() -> list[Image.Image]:
    """Darkness that thickens in steps over two rows. The last tile fills the rest."""
    ys, xs = np.mgrid[: PIT_ROWS * TILE, :TILE]
    pixels = np.full((*ys.shape, 4), color("ink.0"), dtype=np.uint8)
    pixels[..., 3] = (((ys + (xs + ys) % 2) // 3) * 30).clip(0, 240)
    return cut(Image.fromarray(pixels))


def wall_tiles(theme: Theme, painter: Painter) -> list[Image.Image]:
    box = (0, 0, WALL_COLUMNS * TILE, WALL_ROWS * TILE)
    return cut(painter.part(theme.settings["wall"], box))


def draw_tiles(theme: Theme, painter: Painter) -> list[Image.Image]:
    half = TILE // 2
    tiles = ground_tiles(theme, painter) + deck_tiles(theme, painter)
    tiles += support_tiles(theme, painter) + pit_tiles() + wall_tiles(theme, painter)

    for kind, top in zip(DETAILS, (-TILE, -half, 0)):
        box = (-half, top, half, top + TILE)
        tiles += [painter.part(word.split(","), box) for word in theme.settings[kind]]
    return tiles
