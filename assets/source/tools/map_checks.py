"""Checks that a horde can flow through a level, and that no screen of it is empty."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from map_grid import Mask, cells, grown, regions
from map_level import Level

MINIMUM_GAP = 3
MINIMUM_OPEN_SHARE = 0.85
SCREEN_ROWS, SCREEN_COLUMNS = 11, 20


def open_share(level: Level) -> float:
    return float((~level.solid[level.inside]).mean())


def pinches(solid: Mask) -> Mask:
    """The solid tiles that stand too close to another obstacle, diagonals included."""
    result = np.zeros_like(solid)
    for obstacle in regions(solid):
        result |= grown(obstacle, MINIMUM_GAP) & solid & ~obstacle
    return result


def pockets(solid: Mask) -> Mask:
    """The open tiles that one obstacle holds between two of its arms."""
    result = np.zeros_like(solid)
    for obstacle in regions(solid):
        if obstacle[0, 0]:
            continue
        for axis in (0, 1):
            before = np.logical_or.accumulate(obstacle, axis)
            after = np.flip(np.logical_or.accumulate(np.flip(obstacle, axis), axis), axis)
            result |= before & after & ~solid
    return result


def empty_screens(level: Level) -> Mask:
    """The top left tiles of the views that show no prop."""
    windows = sliding_window_view(level.hidden | level.solid, (SCREEN_ROWS, SCREEN_COLUMNS))
    return ~windows.any(axis=(2, 3))


def problems(level: Level) -> list[str]:
    roomy = ~grown(level.solid, MINIMUM_GAP // 2)
    faults = {
        "obstacles too close together": pinches(level.solid),
        "a dead-end pocket": pockets(level.solid),
        "ground too narrow for a horde": ~level.solid & ~grown(roomy, MINIMUM_GAP // 2),
        "a screen without a prop": empty_screens(level),
    }
    found = [
        f"{fault} at {cells(region)[0]}"
        for fault, mask in faults.items()
        for region in regions(mask)
    ]
    found += [f"ground cut off at {cells(region)[0]}" for region in list(regions(roomy))[1:]]
    found += [f"{kind} in a wall at {x, y}" for kind, x, y in level.spots if level.solid[y, x]]
    covered = level.solid | level.hidden
    found += [f"{name} is under a prop" for name, (x, y) in level.places.items() if covered[y, x]]

    if not (level.solid[[0, -1]].all() and level.solid[:, [0, -1]].all()):
        found.append("the rim is open")
    if [kind for kind, _, _ in level.spots].count("start") != 1:
        found.append("there must be exactly one start")
    if open_share(level) < MINIMUM_OPEN_SHARE:
        found.append(f"only {open_share(level):.0%} of the inside is open")
    return found
