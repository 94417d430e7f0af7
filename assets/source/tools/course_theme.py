"""Reads a `.theme` file: what a course's ground, props and backdrops look like. Draws nothing."""

from dataclasses import dataclass, field
from pathlib import Path

from sprite_file import Block, read_blocks

DETAILS = ("tufts", "buried", "hanging")
SETTINGS = ("use", "ground", "cap", "wall", "deck", "support", "haze", *DETAILS)
STILL = ["0"]


@dataclass
class Lamp:
    """A prop's light, placed from the prop's origin."""

    x: int
    y: int
    radius: int
    color: str


@dataclass
class Prop:
    name: str
    lines: list[str] = field(default_factory=list)
    lamps: list[Lamp] = field(default_factory=list)
    milliseconds: int = 0
    sways: list[str] = field(default_factory=lambda: STILL)  # `$sway` in each frame


@dataclass
class Backdrop:
    name: str
    size: tuple[int, int]
    parallax: tuple[float, float]
    drift: float
    is_in_front: bool
    lines: list[str]


def options_of(words: list[str]) -> dict[str, str]:
    return {key: value for key, _, value in (word.partition("=") for word in words)}


def read_prop(block: Block) -> Prop:
    prop = Prop(block.words[1])
    for line in block.body:
        command, *words = line.split()
        if command == "light":
            x, y = map(int, words[0].split(","))
            prop.lamps.append(Lamp(x, y, int(words[1]), words[2]))
        elif command == "frames":
            prop.milliseconds, prop.sways = int(words[0]), words[1:]
        else:
            prop.lines.append(line)
    prop.lines = prop.lines or [f"put {prop.name}"]
    return prop


def read_backdrop(block: Block) -> Backdrop:
    _, name, width, height, *rest = block.words
    options = options_of(rest)
    across, down = map(float, options["parallax"].split(","))
    drift = float(options.get("drift", 0))
    size = (int(width), int(height))
    return Backdrop(name, size, (across, down), drift, "front" in options, block.body)


class Theme:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = path.stem
        self.is_indoors = False
        self.settings: dict[str, list[str]] = {}
        self.props: dict[str, Prop] = {}
        self.groups: list[list[str]] = []
        self.backdrops: list[Backdrop] = []

        for block in read_blocks(path):
            try:
                self.apply(block)
            except (KeyError, IndexError, ValueError) as error:
                raise SystemExit(f"{path}:{block.line}: {error!r}") from error
        if missing := [name for name in SETTINGS if name not in self.settings]:
            raise SystemExit(f"{path}: needs a line for {', '.join(missing)}")

    def apply(self, block: Block) -> None:
        command, *words = block.words
        if command in SETTINGS:
            self.settings[command] = words + " ".join(block.body).split()
        elif command == "indoors":
            self.is_indoors = True
        elif command == "prop":
            self.props[words[0]] = read_prop(block)
        elif command == "backdrop":
            self.backdrops.append(read_backdrop(block))
        elif command == "groups":
            self.groups = [[self.props[name].name for name in line.split()] for line in block.body]
        else:
            raise ValueError(f"unknown command {command}")
