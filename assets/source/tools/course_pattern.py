"""The stones of a theme's ground, as a strip one tile high.

The strip joins itself end to end, and joins the same strip a row lower and `ROW_SHIFT` tiles to
the left. So the tile of a cell depends only on its `phase_of`, and stones cross tiles' edges.
"""

import random
from dataclasses import dataclass

import numpy as np

from map_grid import TILE

PHASES = 12
ROW_SHIFT = 5
WIDTH = PHASES * TILE
BORDER = 2
FILLING = -1
CANDIDATES = 6
# Places on a ramp of six tones.
SHADOW_TONE, FILLING_TONE, STONE_TONE = 1, 2, 4

YS, XS = np.mgrid[-BORDER : TILE + BORDER, -BORDER : WIDTH + BORDER] + 0.5


@dataclass
class Pattern:
    """For each pixel: its tone, and the place whose depth it takes, so a stone darkens whole."""

    tones: np.ndarray
    xs: np.ndarray
    ys: np.ndarray


def phase_of(column: int, row: int) -> int:
    return (column + row * ROW_SHIFT) % PHASES


def copies_of(x: float, y: float) -> list[tuple[float, float]]:
    return [
        (x + lap * WIDTH - row * ROW_SHIFT * TILE, y + row * TILE)
        for row in (-1, 0, 1)
        for lap in (-1, 0, 1)
    ]


def cobbles(options: dict[str, str], chance: random.Random) -> tuple[np.ndarray, np.ndarray]:
    """Returns each pixel's stone and the stones' centres. `radius` rounds them off into pebbles."""
    stretch = float(options.get("stretch", 1.4))
    centres = np.array(copies_of(0, 0))
    for _ in range(int(options["count"]) - 1):
        tries = [(chance.uniform(0, WIDTH), chance.uniform(0, TILE)) for _ in range(CANDIDATES)]
        room = [np.hypot(*((centres - place) / (stretch, 1)).T).min() for place in tries]
        centres = np.vstack([centres, copies_of(*tries[int(np.argmax(room))])])

    across = (XS[..., None] - centres[:, 0]) / stretch
    distances = np.hypot(across, YS[..., None] - centres[:, 1])
    nearest, second = np.moveaxis(np.sort(distances)[..., :2], -1, 0)
    stones = distances.argmin(axis=-1)
    least, most = map(float, options["radius"].split(":"))
    radii = np.repeat([chance.uniform(least, most) for _ in centres[::9]], 9)
    return np.where((second - nearest > 1.1) & (nearest < radii[stones]), stones, FILLING), centres


def blocks(options: dict[str, str], chance: random.Random) -> tuple[np.ndarray, np.ndarray]:
    """The same for courses of squared stone, `count` to a course."""
    height, count = int(options["height"]), int(options["count"])
    stones = np.full(XS.shape, FILLING)
    centres: list[tuple[float, float]] = []
    for top in range(0, TILE, height):
        shift = top / TILE
        joints = [round((n + shift + chance.uniform(0, 0.4)) * WIDTH / count) for n in range(count)]
        for left, right in zip(joints, [*joints[1:], joints[0] + WIDTH]):
            for x, y in copies_of((left + right - 1) / 2, top + (height - 1) / 2):
                across = (right - left - 1) / 2 - abs(XS - x)
                down = (height - 1) / 2 - abs(YS - y)
                stones[(across > 0) & (down > 0) & (across + down > 1)] = len(centres)
                centres.append((x, y))
    return stones, np.array(centres)


def make_pattern(style: str, options: dict[str, str]) -> Pattern:
    chance = random.Random(options.get("seed", "1"))
    stones, centres = {"cobbles": cobbles, "blocks": blocks}[style](options, chance)
    is_stone = stones != FILLING

    def ends(x: int, y: int) -> np.ndarray:
        return np.roll(stones, (-y, -x), (0, 1)) != stones

    faces = np.repeat([STONE_TONE - (chance.random() < 0.45) for _ in centres[::9]], 9)[stones]
    tones = np.where(ends(0, 1) | ends(1, 0) | ends(1, 2), faces - 1, faces)
    tones = np.where(ends(0, -1) & ~ends(2, 0) & ~ends(0, 1), faces + 1, tones)
    filling = np.where(ends(0, -1) | ends(-1, 0), SHADOW_TONE, FILLING_TONE)
    tones = np.where(is_stone, tones, filling)

    # Both waves keep to the strip's two joins.
    turn = (XS + YS * ROW_SHIFT) / WIDTH * 2 * np.pi
    wobble = 1.5 * np.sin(turn * 5) + np.sin(turn * 13) + (XS + YS) % 2 - 0.5
    xs = np.where(is_stone, centres[stones, 0], XS)
    ys = np.where(is_stone, centres[stones, 1], YS + wobble)
    inner = np.s_[BORDER:-BORDER, BORDER:-BORDER]
    return Pattern(tones[inner], xs[inner], ys[inner])
