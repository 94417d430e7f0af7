"""The largest size of a map, and operations on grids of booleans."""

from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

TILE = 16
COLUMNS = 160
ROWS = 96

Mask = np.ndarray


def grown(mask: Mask, steps: int) -> Mask:
    """Adds every cell within `steps` of the mask, diagonals included."""
    side = 2 * steps + 1
    return sliding_window_view(np.pad(mask, steps), (side, side)).any(axis=(2, 3))


def cells(mask: Mask) -> list[tuple[int, int]]:
    """Lists the set cells as (x, y), row by row."""
    return [(int(x), int(y)) for y, x in np.argwhere(mask)]


def regions(mask: Mask) -> Iterator[Mask]:
    """Splits a mask into its pieces, which are joined side to side."""
    unseen = set(cells(mask))
    for first in cells(mask):
        if first not in unseen:
            continue
        unseen.remove(first)
        region = np.zeros_like(mask)
        frontier = [first]
        while frontier:
            x, y = frontier.pop()
            region[y, x] = True
            beside = {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & unseen
            unseen -= beside
            frontier += beside
        yield region
