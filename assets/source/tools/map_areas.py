"""The shapes that a layout paints with, as masks over the corners of the tiles."""

import math
import random
from collections.abc import Callable

import numpy as np

from map_grid import COLUMNS, ROWS, Mask

YS, XS = np.mgrid[: ROWS + 1, : COLUMNS + 1]


def box(x: float, y: float, width: float, height: float) -> Mask:
    return (XS >= x) & (XS <= x + width) & (YS >= y) & (YS <= y + height)


def court(x: float, y: float, width: float, height: float, cut: float) -> Mask:
    """A box whose corners are cut off."""
    inset = np.minimum(XS - x, x + width - XS) + np.minimum(YS - y, y + height - YS)
    return box(x, y, width, height) & (inset >= cut)


def oval(x: float, y: float, across: float, down: float) -> Mask:
    return np.hypot((XS - x) / across, (YS - y) / down) < 1


def blob(x: float, y: float, across: float, down: float) -> Mask:
    """An oval with an uneven rim."""
    angle = np.arctan2(YS - y, XS - x)
    rim = 1 + 0.12 * np.sin(3 * angle + x) + 0.08 * np.sin(5 * angle + y)
    return np.hypot((XS - x) / across, (YS - y) / down) < rim


def path(width: float, *numbers: float) -> Mask:
    """A band that follows a line of points and rounds its bends."""
    points = list(np.array(numbers).reshape(-1, 2))
    for _ in range(3):
        pairs = zip(points, points[1:])
        cuts = [start + (end - start) * share for start, end in pairs for share in (0.25, 0.75)]
        points = [points[0], *cuts, points[-1]]

    mask = np.zeros(XS.shape, dtype=bool)
    for start, end in zip(points, points[1:]):
        for x, y in np.linspace(start, end, math.ceil(math.dist(start, end)) + 1):
            mask |= oval(x, y, width / 2, width / 2)
    return mask


def patches(size: float, share: float, seed: float) -> Mask:
    """Irregular patches about `size` tiles across that cover `share` of the map."""
    chance = random.Random(seed)
    height = np.zeros(XS.shape)
    for _ in range(24):
        angle, phase = chance.uniform(0, math.tau), chance.uniform(0, math.tau)
        along = XS * math.cos(angle) + YS * math.sin(angle) * 1.4
        height += np.sin(along * math.pi / size * chance.uniform(0.5, 1.4) + phase)
    return height < np.quantile(height, share)


SHAPES: dict[str, Callable[..., Mask]] = {
    "box": box,
    "court": court,
    "oval": oval,
    "blob": blob,
    "path": path,
    "patches": patches,
}
