"""Reads a `.course` file: a side-view stage as pieces of letters that stand left to right.

`content/eerie_village/assets/source/maps/README.md` gives the format.
"""

import math
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn

from course_theme import Theme

ROWS = 20
ARENA_COLUMNS = 20
SOLID, ONE_WAY, AIR = "#", "=", "."
SECTIONS = ("opening", "middle", "ledge", "arena")
TYPES = "start encounter item food rockfall platform route gate boss prop".split()
NUMBER_KEYS = ("chance", "period", "phase", "dx", "dy")
LEGEND = re.compile(r"(\S)\s+=\s*(.*)")
ENEMIES = re.compile(r"\w+:[1-9]\d*(,\w+:[1-9]\d*)*")

Value = bool | int | float | str


@dataclass
class Meaning:
    """What a letter stands for."""

    line: int
    kind: str
    name: str
    properties: dict[str, Value]


@dataclass
class Piece:
    line: int
    name: str
    theme: Theme
    is_roofed: bool
    rows: list[str] = field(default_factory=list)
    row_lines: list[int] = field(default_factory=list)
    legend: dict[str, Meaning] = field(default_factory=dict)


@dataclass
class Column:
    cells: str  # from the top, in SOLID, ONE_WAY and AIR
    theme: Theme
    has_wall: bool


@dataclass
class Marker:
    column: int
    row: int
    meaning: Meaning


@dataclass
class Section:
    name: str
    left: int
    width: int = 0


@dataclass
class Course:
    name: str
    columns: list[Column] = field(default_factory=list)
    markers: list[Marker] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)

    def cell(self, column: int, row: int) -> str:
        """Beyond the map, its last cells go on."""
        cells = self.columns[min(max(column, 0), len(self.columns) - 1)].cells
        return cells[min(max(row, 0), ROWS - 1)]


def read_value(text: str) -> Value:
    if text in ("true", "false"):
        return text == "true"
    try:
        number = float(text)
    except ValueError:
        return text
    if not math.isfinite(number):
        return text
    return int(number) if number.is_integer() else number


class CourseFile:
    def __init__(self, path: Path, themes: dict[str, Theme]) -> None:
        self.path = path
        self.themes = themes
        self.course = Course(path.stem)
        self.theme: Theme | None = None
        self.piece: Piece | None = None
        self.names: set[str] = set()
        self.line = 1

        for self.line, text in enumerate(path.read_text().splitlines(), start=1):
            if text.rstrip() in ("", "#") or text.lstrip().startswith("# "):
                continue
            if text[0].isspace():
                self.read_body(text.strip())
            else:
                self.finish_piece()
                self.read_command(text.split())
        self.finish_piece()
        self.check_whole()

    def fail(self, message: str, line: int = 0) -> NoReturn:
        raise SystemExit(f"{self.path}:{line or self.line}: {message}")

    def expect(self, what: str, word: str, choices: list[str]) -> None:
        if word not in choices:
            self.fail(f"there is no {what} '{word}'; there are {', '.join(choices)}")

    def read_command(self, words: list[str]) -> None:
        command, *arguments = words
        self.expect("command", command, ["theme", "section", "piece"])
        flags = [[], ["roofed"]] if command == "piece" else [[]]
        if not arguments or arguments[1:] not in flags:
            self.fail(f"expected `{command} NAME{' [roofed]' if command == 'piece' else ''}`")

        name = arguments[0]
        if command == "theme":
            self.expect("theme", name, list(self.themes))
            self.theme = self.themes[name]
        elif command == "section":
            self.expect("section", name, list(SECTIONS))
            self.course.sections.append(Section(name, len(self.course.columns)))
        elif self.theme is None or not self.course.sections:
            self.fail("a `theme` and a `section` must come before the first piece")
        elif name in self.names:
            self.fail(f"there is already a piece '{name}'")
        else:
            self.names.add(name)
            self.piece = Piece(self.line, name, self.theme, is_roofed=len(arguments) > 1)

    def read_body(self, text: str) -> None:
        piece = self.piece
        if piece is None:
            self.fail("an indented line must follow `piece NAME`")
        if match := LEGEND.fullmatch(text):
            if match[1] in (SOLID, ONE_WAY, AIR, *piece.legend):
                self.fail(f"'{match[1]}' already has a meaning")
            piece.legend[match[1]] = self.read_meaning(piece, match[1], match[2].split())
        elif len(text.split()) > 1:
            self.fail("expected a row without spaces, or `C = TYPE [NAME] key=value...`")
        elif piece.rows and len(text) != len(piece.rows[0]):
            self.fail(f"this row is {len(text)} wide, and the piece's first {len(piece.rows[0])}")
        else:
            piece.rows.append(text)
            piece.row_lines.append(self.line)

    def read_meaning(self, piece: Piece, letter: str, words: list[str]) -> Meaning:
        kind, *rest = words or [""]
        self.expect("type", kind, TYPES)
        name = rest.pop(0) if rest and "=" not in rest[0] else ""
        properties: dict[str, Value] = {}
        for word in rest:
            key, _, text = word.partition("=")
            if not key or not text:
                self.fail(f"expected key=value, not '{word}'")
            properties[key] = read_value(text)
            if key in NUMBER_KEYS and isinstance(properties[key], (str, bool)):
                self.fail(f"{key} must be a number, not '{text}'")

        if kind == "prop":
            self.expect(f"{piece.theme.name} prop", name, list(piece.theme.props))
        elif kind == "route" and name:
            self.expect("route", name, ["upper", "lower"])
        elif kind == "encounter":
            if not ENEMIES.fullmatch(str(properties.get("enemies"))):
                self.fail("an encounter needs enemies=ID:COUNT,ID:COUNT...")
            name = f"{piece.name}_{letter}"
        return Meaning(self.line, kind, name, properties)

    def finish_piece(self) -> None:
        piece, self.piece = self.piece, None
        if piece is None:
            return
        if not 1 <= len(piece.rows) <= ROWS:
            self.fail(f"a piece has 1 to {ROWS} rows, not {len(piece.rows)}", piece.line)
        for letter, meaning in piece.legend.items():
            if letter not in "".join(piece.rows):
                self.fail(f"'{letter}' is in no row of '{piece.name}'", meaning.line)

        for letters in zip(*piece.rows):
            cells = (SOLID if piece.is_roofed else AIR) * (ROWS - len(letters))
            for letter, line in zip(letters, piece.row_lines):
                if letter in piece.legend:
                    marker = Marker(len(self.course.columns), len(cells), piece.legend[letter])
                    self.course.markers.append(marker)
                elif letter not in (SOLID, ONE_WAY, AIR):
                    self.fail(f"'{letter}' needs a line `{letter} = TYPE` in this piece", line)
                cells += AIR if letter in piece.legend else letter
            has_wall = piece.is_roofed or piece.theme.is_indoors
            self.course.columns.append(Column(cells, piece.theme, has_wall))
        self.course.sections[-1].width += len(piece.rows[0])

    def check_whole(self) -> None:
        sections = self.course.sections
        names = [section.name for section in sections]
        if names.count("arena") != 1 or names[-1] != "arena":
            self.fail("a course ends with its one `section arena`")
        for section in sections:
            if section.width == 0:
                self.fail(f"a section '{section.name}' has no piece")
        if sections[-1].width != ARENA_COLUMNS:
            self.fail(f"the arena is {sections[-1].width} columns wide, not {ARENA_COLUMNS}")

        for kind in ("start", "gate", "boss"):
            found = [marker for marker in self.course.markers if marker.meaning.kind == kind]
            if len(found) != 1:
                line = found[-1].meaning.line if found else 0
                self.fail(f"a course has one {kind}, not {len(found)}", line)
            if kind == "gate" and found[0].column != sections[-1].left:
                self.fail("the gate stands in the arena's first column", found[0].meaning.line)
