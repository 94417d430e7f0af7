"""Chooses the tile of every cell of a course. A choice depends only on the cell and its place."""

import itertools
import random

from course_file import AIR, ONE_WAY, ROWS, SOLID, Course
from course_pattern import PHASES, phase_of
from course_tiles import CORNERS, DECK, DECK_TILES, PIT, PIT_ROWS, SHAPE_NUMBERS, SIDES, SUPPORT
from course_tiles import JAMB, WALL, WALL_COLUMNS, WALL_ROWS, Offsets, detail_tiles, edge_shape

LAYERS = ("wall", "supports", "pits", "ground", "details")
DETAIL_SHARES = {"tufts": 0.62, "buried": 0.06, "hanging": 0.4}
LONGEST_SPAN = 6


class CourseLayers:
    """`tiles[layer][column, row]` is a place in the sheet of that column's theme."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.tiles: dict[str, dict[tuple[int, int], int]] = {name: {} for name in LAYERS}
        for column, row in itertools.product(range(len(course.columns)), range(ROWS)):
            self.lay_wall(column, row)
            if course.cell(column, row) == SOLID:
                self.lay_ground(column, row)
            elif course.cell(column, row) == AIR:
                self.lay_air(column, row)
            elif column == 0 or course.cell(column - 1, row) != ONE_WAY:
                self.lay_deck(column, row)
        self.lay_pits()

    def air_round(self, column: int, row: int) -> Offsets:
        cell = self.course.cell
        return frozenset((x, y) for x, y in SIDES + CORNERS if cell(column + x, row + y) != SOLID)

    def lay_wall(self, column: int, row: int) -> None:
        place = self.course.columns[column]
        if place.has_wall:
            if place.cells[row] != SOLID or self.air_round(column, row):
                tile = WALL + row % WALL_ROWS * WALL_COLUMNS + column % WALL_COLUMNS
                self.tiles["wall"][column, row] = tile
                self.lay_jamb(column, row)

    def lay_jamb(self, column: int, row: int) -> None:
        """Posts finish a back wall where it meets the open air."""
        columns = self.course.columns
        for side, beside in enumerate((column - 1, column + 1)):
            if 0 <= beside < len(columns) and not columns[beside].has_wall:
                self.tiles["supports"][column, row] = JAMB + side

    def lay_ground(self, column: int, row: int) -> None:
        shape = edge_shape(self.air_round(column, row))
        if not shape[0]:
            deep = frozenset(
                (x, y)
                for x, y in CORNERS
                if not any(self.air_round(column + i, row + j) for i in (0, x) for j in (0, y))
            )
            shape = (frozenset(), deep)
            self.lay_detail("buried", column, row)
        self.tiles["ground"][column, row] = SHAPE_NUMBERS[shape] * PHASES + phase_of(column, row)

    def lay_air(self, column: int, row: int) -> None:
        if self.course.cell(column, row + 1) == SOLID:
            self.lay_detail("tufts", column, row)
        elif self.course.cell(column, row - 1) == SOLID:
            self.lay_detail("hanging", column, row)

    def lay_pits(self) -> None:
        """A pit's darkness starts at the lower of its two rims."""
        floors = [len(column.cells.rstrip(SOLID)) for column in self.course.columns]
        for is_pit, run in itertools.groupby(range(len(floors)), lambda x: floors[x] == ROWS):
            columns = list(run)
            rims = [floors[x] for x in (columns[0] - 1, columns[-1] + 1) if 0 <= x < len(floors)]
            if is_pit:
                top = min(max(rims, default=ROWS), ROWS - 2)
                for column, row in itertools.product(columns, range(top, ROWS)):
                    self.tiles["pits"][column, row] = PIT + min(row - top, PIT_ROWS - 1)

    def lay_detail(self, kind: str, column: int, row: int) -> None:
        chance = random.Random(f"{self.course.name} {column} {row}")
        choices = detail_tiles(self.course.columns[column].theme, kind)
        if choices and chance.random() < DETAIL_SHARES[kind]:
            self.tiles["details"][column, row] = chance.choice(choices)

    def lay_deck(self, left: int, row: int) -> None:
        right = left
        while right + 1 < len(self.course.columns) and self.course.cell(right + 1, row) == ONE_WAY:
            right += 1

        for column in range(left, right + 1):
            self.tiles["ground"][column, row] = DECK + 1 + (column + row) % (DECK_TILES - 2)
        self.tiles["ground"][left, row] = DECK
        self.tiles["ground"][right, row] = DECK + DECK_TILES - (left != right)

        if right - left in (0, 2):
            self.lay_support((left + right) // 2, row)
            return
        spans = -(-(right - left) // LONGEST_SPAN)
        for index in range(spans + 1):
            self.lay_support(left + round((right - left) * index / spans), row)

    def lay_support(self, column: int, top: int) -> None:
        """A support is a head, two kinds of shaft and a foot. In a pit it has no foot."""
        self.tiles["supports"][column, top] = SUPPORT
        for row in range(top + 1, ROWS):
            if self.course.cell(column, row) != AIR:
                break
            is_last = self.course.cell(column, row + 1) != AIR
            self.tiles["supports"][column, row] = SUPPORT + (3 if is_last else 1 + row % 2)
