"""Reads a `.layout` file into a level. `../maps/README.md` gives the format."""

import math
import random
from pathlib import Path

import numpy as np

from map_areas import SHAPES
from map_art import ArtFile, read_art
from map_checks import MINIMUM_GAP
from map_grid import COLUMNS, ROWS, TILE, Mask, cells
from map_level import Decal, Level, Prop, corner_count
from sprite_file import Block, read_blocks

# Scattered props keep this many tiles clear, which leaves a horde more room than the minimum.
SCATTER_GAP = MINIMUM_GAP + 1


class LayoutFile:
    art: ArtFile

    def __init__(self, path: Path) -> None:
        self.folder = path.parent
        self.level = Level(path.stem)
        self.groups: dict[str, list[list[str]]] = {}
        self.chance = random.Random(0)
        self.read(path)

    def read(self, path: Path, skipped: tuple[str, ...] = ()) -> None:
        for block in read_blocks(path):
            if block.words[0] in skipped:
                continue
            try:
                self.apply(block)
            except (KeyError, IndexError, ValueError) as error:
                raise SystemExit(f"{path}:{block.line}: {error!r}") from error

    def apply(self, block: Block) -> None:
        command, *words = block.words
        if command == "group":
            self.groups[words[0]] = [line.split() for line in block.body]
            return

        # Each line has its own seed, so that editing one does not reshuffle the others.
        self.chance.seed(" ".join(block.words))
        words += " ".join(block.body).split()
        commands = {
            "size": self.set_size,
            "art": self.read_art,
            "like": self.repeat_layout,
            "floors": self.declare_floors,
            "inside": self.close_rim,
            "block": self.block,
            "paint": self.paint,
            "surround": self.surround,
            "row": self.place_row,
            "scatter": self.scatter,
            "strew": self.strew,
            "keep": self.keep_spots,
            "border": self.border,
            "place": self.name_place,
            "unlit": lambda _: self.level.lights.clear(),
        }
        if command in commands:
            commands[command](words)
        else:
            self.place([command, *words], 0, 0)

    def set_size(self, words: list[str]) -> None:
        columns, rows = map(int, words)
        if self.level.floors or not (0 < columns <= COLUMNS and 0 < rows <= ROWS):
            raise ValueError(f"size comes before floors, and is at most {COLUMNS} {ROWS}")
        self.level = Level(self.level.name, columns, rows)

    def read_art(self, names: list[str]) -> None:
        self.art = read_art([self.folder / f"{name}.sprite" for name in names])

    def repeat_layout(self, names: list[str]) -> None:
        self.read(self.folder / f"{names[0]}.layout", skipped=("art",))

    def name_place(self, words: list[str]) -> None:
        name, x, y = words
        if name in self.level.places:
            raise ValueError(f"there is already a place called {name}")
        self.level.places[name] = (int(x), int(y))

    def declare_floors(self, names: list[str]) -> None:
        for name in names:
            corners = np.full_like(self.area([]), name == names[0])
            self.level.floors.append((self.art.terrains[name], corners))

    def close_rim(self, words: list[str]) -> None:
        self.level.inside = corner_count(self.area(words)) == 4
        self.level.solid |= ~self.level.inside

    def area(self, words: list[str]) -> Mask:
        """Reads `[SHAPE NUMBERS] [on FLOOR,FLOOR]` as a mask of corners."""
        if not words:
            return self.shape("box", 0, 0, COLUMNS, ROWS)
        if "on" in words:
            return self.area(words[:-2]) & self.level.showing(words[-1].split(","))
        return self.shape(words[0], *map(float, words[1:]))

    def shape(self, name: str, *numbers: float) -> Mask:
        return SHAPES[name](*numbers)[: self.level.rows + 1, : self.level.columns + 1]

    def paint(self, words: list[str]) -> None:
        self.cover(words[0], self.area(words[1:]))

    def surround(self, words: list[str]) -> None:
        """`surround FLOOR AREA`: paints the area only round the feet of its props."""
        feet = np.zeros_like(self.area([]))
        for prop in self.level.props:
            if width := prop.picture.footprint[0]:
                middle = prop.x + width % 2 / 2
                feet |= self.shape("blob", middle, prop.y + 0.7, width / 2 + 1.3, 1.5)
        self.cover(words[0], feet & self.area(words[1:]))

    def cover(self, name: str, area: Mask) -> None:
        index = [terrain.name for terrain, _ in self.level.floors].index(name)
        _, corners = self.level.floors[index]
        corners |= area
        for _, above in self.level.floors[index + 1 :]:
            above &= ~area

    def block(self, words: list[str]) -> None:
        self.level.solid |= corner_count(self.area(words)) >= 2

    def expand(self, line: list[str], left: float, top: float) -> list[list[str]]:
        """Resolves groups and `a|b` choices into lines of the form `COMMAND NAME X Y`."""
        command, names, *numbers = line
        lines: list[list[str]] = []
        for across, down in zip(numbers[::2], numbers[1::2], strict=True):
            name = self.chance.choice(names.split("|"))
            x, y = left + float(across), top + float(down)
            if command == "put" and name in self.groups:
                for member in self.groups[name]:
                    lines += self.expand(member, x, y)
            else:
                lines.append([command, name, str(x), str(y)])
        return lines

    def place(self, line: list[str], left: float, top: float) -> None:
        for command, name, across, down in self.expand(line, left, top):
            x, y = float(across), float(down)
            if command == "put":
                self.level.add_prop(Prop(self.art.picture(name), x, y))
            elif command == "lay":
                self.level.add_decal(Decal(self.art.picture(name), int(x), int(y)))
            elif command == "spot":
                self.level.spots.append((name, int(x), int(y)))
            else:
                raise ValueError(f"unknown command {command}")

    def place_row(self, words: list[str]) -> None:
        """`row NAMES X Y X Y STEP`: no name follows itself, and a step of 0 packs by footprint."""
        names = words[0].split("|")
        left, top, right, bottom, step = map(float, words[1:])
        length = math.hypot(right - left, bottom - top)
        travelled, name = 0.0, ""
        while travelled <= length:
            name = self.chance.choice([other for other in names if other != name] or names)
            width = 0 if step else self.art.picture(name).footprint[0]
            share = (travelled + width // 2) / length
            x, y = left + (right - left) * share, top + (bottom - top) * share
            self.place(["put", name, "0", "0"], round(x, 3), round(y, 3))
            travelled += step or width

    def border(self, words: list[str]) -> None:
        """`border NAMES DISTANCE AREA`: stands props on the tiles that the area's edge crosses."""
        counts = corner_count(self.area(words[2:]))
        taken: list[tuple[int, int]] = []
        for tile in cells((counts == 2) | (counts == 3)):
            if all(math.dist(tile, other) >= float(words[1]) for other in taken):
                self.place(["put", words[0], "0.5", "0"], *tile)
                taken.append(tile)

    def scatter(self, words: list[str]) -> None:
        """`scatter NAMES DISTANCE AREA`: stands props wherever no other is within the distance."""
        distance = float(words[1])
        area = (corner_count(self.area(words[2:])) == 4) & self.level.inside
        area &= ~self.level.decorated
        places = cells(area)
        self.chance.shuffle(places)
        taken = [(prop.x, prop.y) for prop in self.level.props]
        taken += [(x, y) for kind, x, y in self.level.spots if kind in ("start", "mural")]

        for x, y in places:
            # The screen is wider than it is tall, so props stand closer from north to south.
            if any(math.hypot(x - u, (y - v) * 1.4) < distance for u, v in taken):
                continue
            lines = self.expand(["put", words[0], "0", "0"], x, y)
            props = [
                Prop(self.art.picture(name), float(u), float(v))
                for command, name, u, v in lines
                if command == "put"
            ]
            if all(self.has_room(prop, area) for prop in props):
                for line in lines:
                    self.place(line, 0, 0)
                taken.append((x, y))

    def has_room(self, prop: Prop, area: Mask) -> bool:
        crowded = self.level.solid[prop.footprint(SCATTER_GAP)].any()
        return bool(area[prop.footprint()].all() and not crowded)

    def strew(self, words: list[str]) -> None:
        """`strew NAMES PERCENT AREA`: lays decals on that share of the area's bare tiles."""
        pictures = [self.art.picture(name) for name in words[0].split("|")]
        area = corner_count(self.area(words[2:])) == 4
        for x, y in cells(area):
            if self.chance.random() * 100 >= float(words[1]):
                continue
            picture = self.chance.choice(pictures)
            flipped = picture.frames[0].width <= TILE and self.chance.random() < 0.5
            decal = Decal(picture, x, y, flipped)
            if area[decal.area()].all() and not self.level.decorated[decal.area()].any():
                self.level.add_decal(decal)

    def keep_spots(self, words: list[str]) -> None:
        """`keep KIND COUNT`: of the spots in plain sight, keeps those that lie furthest apart."""
        kind, count = words[0], int(words[1])
        free = ~(self.level.solid | self.level.hidden)
        marked = {(x, y) for other, x, y in self.level.spots if other == kind}
        places = sorted(marked.intersection(cells(free)))
        if len(places) < count:
            raise ValueError(f"only {len(places)} spots for {kind}")

        self.level.spots = [spot for spot in self.level.spots if spot[0] != kind]
        points = np.array(places)
        distances = np.full(len(places), np.inf)
        for _ in range(count):
            x, y = places[int(distances.argmax())]
            self.level.spots.append((kind, x, y))
            distances = np.minimum(distances, np.hypot(*(points - (x, y)).T))
