"""Places a course's props: those that its file names, then groups on the ground still bare."""

import itertools
import random
from dataclasses import dataclass, replace

from course_art import PropTile
from course_file import AIR, ROWS, SOLID, Course, Marker
from course_theme import Theme
from map_grid import TILE

GAP_BETWEEN_GROUPS = (20, 64)
OVERLAP_IN_GROUP = 1
# A prop stays this far from another of its kind: in pixels, and in its own widths.
REPEAT_DISTANCE, REPEAT_WIDTHS = 200, 12
# Groups keep this far from the props that the file names, and from the ends of their ground.
ELBOW_ROOM = 4
# How far a named prop may move to find room, nearest first, and how much of it must be on ground.
SLIDES = sorted(range(-4 * TILE, 4 * TILE + 1, 4), key=abs)
FOOT_SHARE = 0.85


@dataclass
class Placed:
    theme: Theme
    name: str
    tile: PropTile
    x: int  # of the middle of its bottom edge
    y: int
    is_mirrored: bool = False
    is_behind_tiles: bool = False

    @property
    def left(self) -> int:
        return self.x - self.tile.width // 2

    def cells(self) -> list[tuple[int, int]]:
        columns = range(self.left // TILE, (self.left + self.tile.width - 1) // TILE + 1)
        rows = range((self.y - self.tile.height) // TILE, self.y // TILE)
        return list(itertools.product(columns, rows))

    def crowds(self, other: "Placed") -> bool:
        reach = (self.tile.width + other.tile.width) / 2 + ELBOW_ROOM
        is_level = self.y - self.tile.height < other.y and other.y - other.tile.height < self.y
        return is_level and abs(self.x - other.x) < reach

    def repeats(self, other: "Placed") -> bool:
        distance = max(REPEAT_DISTANCE, REPEAT_WIDTHS * self.tile.width)
        return self.name == other.name and abs(self.x - other.x) < distance


class Dressing:
    def __init__(self, course: Course, tiles: dict[str, dict[str, PropTile]]) -> None:
        self.course = course
        self.tiles = tiles
        self.warnings: list[str] = []
        self.named: list[Placed] = []
        for marker in course.markers:
            if marker.meaning.kind == "prop":
                self.place_named(marker)

        self.props = list(self.named)
        for left, right, row in sorted(self.floors()):
            self.dress(left * TILE, right * TILE, row * TILE)

    def is_clear(self, prop: Placed) -> bool:
        """Props are drawn over the tiles, so one must not reach into ground or a platform."""
        return all(self.course.cell(*cell) == AIR for cell in prop.cells())

    def has_footing(self, prop: Placed) -> bool:
        reach = int(prop.tile.width * FOOT_SHARE / 2)
        columns = range((prop.x - reach) // TILE, (prop.x + reach) // TILE + 1)
        return all(self.course.cell(column, prop.y // TILE) != AIR for column in columns)

    def place_named(self, marker: Marker) -> None:
        theme, name = self.course.columns[marker.column].theme, marker.meaning.name
        x, y = marker.column * TILE + TILE // 2, (marker.row + 1) * TILE
        is_mirrored = marker.meaning.properties.get("flip") is True
        asked = Placed(theme, name, self.tiles[theme.name][name], x, y, is_mirrored)

        hangs = self.course.cell(marker.column, marker.row + 1) == AIR
        tries = [replace(asked, x=x + slide) for slide in SLIDES]
        footed = [prop for prop in tries if hangs or self.has_footing(prop)]
        if clear := [prop for prop in footed if self.is_clear(prop)]:
            apart = [prop for prop in clear if not any(map(prop.crowds, self.named))]
            self.named.append((apart or clear)[0])
        elif footed and not self.course.columns[marker.column].has_wall:
            self.named.append(replace(footed[0], is_mirrored=False, is_behind_tiles=True))
        else:
            place = f"column {marker.column}, row {marker.row}"
            self.warnings.append(f"{marker.meaning.line}: no room for {name} at {place}; left out")

    def floors(self) -> list[tuple[int, int, int]]:
        """Each flat stretch of solid ground: its first column, the one after its last, its row."""
        found = []
        for row in range(1, ROWS):
            themes = [
                column.theme if column.cells[row - 1 : row + 1] == AIR + SOLID else None
                for column in self.course.columns
            ]
            left = 0
            for theme, run in itertools.groupby(themes):
                right = left + len(list(run))
                if theme:
                    found.append((left, right, row))
                left = right
        return found

    def fits(self, prop: Placed, right: int) -> bool:
        return (
            prop.left + prop.tile.width + ELBOW_ROOM <= right
            and self.is_clear(prop)
            and not any(prop.crowds(other) for other in self.named)
            and not any(prop.repeats(other) for other in self.props)
        )

    def lined_up(self, theme: Theme, names: list[str], left: int, y: int) -> list[Placed]:
        group = []
        for name in names:
            tile = self.tiles[theme.name][name]
            group.append(Placed(theme, name, tile, left + tile.width // 2, y))
            left += tile.width - OVERLAP_IN_GROUP
        return group

    def dress(self, left: int, right: int, y: int) -> None:
        """Walks along the ground. Large groups fit less often, so they tend to be tried first."""
        theme = self.course.columns[left // TILE].theme
        chance = random.Random(f"{self.course.name} {left} {y}")
        x = left + ELBOW_ROOM + chance.randrange(TILE)
        while x < right:
            for names in sorted(
                theme.groups, key=lambda names: -chance.random() * (len(names) + 3)
            ):
                group = self.lined_up(theme, names[:: chance.choice((1, -1))], x, y)
                if all(self.fits(prop, right) for prop in group):
                    self.props += group
                    x = group[-1].left + group[-1].tile.width + chance.randint(*GAP_BETWEEN_GROUPS)
                    break
            else:
                x += TILE
