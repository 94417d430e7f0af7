"""Reads a `.sprite` file: pixels placed as rows of letters. `../README.md` gives the format."""

from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image, ImageOps

from sheet import Color, Frame, Sheet, color, outlined

TURNS = {
    "flip": ImageOps.mirror,
    "upside_down": ImageOps.flip,
    "turn_left": lambda image: image.rotate(90, expand=True),
    "turn_right": lambda image: image.rotate(-90, expand=True),
}


@dataclass
class Block:
    """One unindented line and the indented lines under it."""

    line: int
    words: list[str]
    body: list[str] = field(default_factory=list)


def read_blocks(path: Path) -> list[Block]:
    blocks: list[Block] = []
    for number, text in enumerate(path.read_text().splitlines(), start=1):
        if not text.strip() or text.strip().startswith("# "):
            continue
        if text[0].isspace():
            blocks[-1].body.append(text.strip())
        else:
            blocks.append(Block(number, text.split()))
    return blocks


class SpriteFile:
    def __init__(self, path: Path, name: str) -> None:
        self.keys: dict[str, Color] = {".": (0, 0, 0, 0)}
        self.parts: dict[str, Image.Image] = {}
        self.size = (16, 16)
        self.outline: Color | None = None
        self.sheet = Sheet(name)

        for block in read_blocks(path):
            try:
                self.apply(block)
            except (KeyError, IndexError, ValueError) as error:
                raise SystemExit(f"{path}:{block.line}: {error!r}") from error

    def apply(self, block: Block) -> None:
        command, *arguments = block.words
        if command == "size":
            self.size = (int(arguments[0]), int(arguments[1]))
        elif command == "keys":
            for pair in " ".join(arguments + block.body).split():
                self.keys[pair[0]] = color(pair[2:])
        elif command == "outline":
            self.outline = None if arguments[0] == "none" else color(arguments[0])
        elif command == "part":
            self.parts[arguments[0]] = self.draw_rows(block.body)
        elif command == "frame":
            frame = Frame(self.draw_frame(block.body), arguments[0], int(arguments[1]))
            self.sheet.frames.append(frame)
        else:
            raise ValueError(f"unknown command {command}")

    def draw_rows(self, rows: list[str]) -> Image.Image:
        if len({len(row) for row in rows}) != 1:
            raise ValueError(f"rows differ in length: {[len(row) for row in rows]}")
        pixels = b"".join(bytes(self.keys[letter]) for row in rows for letter in row)
        return Image.frombytes("RGBA", (len(rows[0]), len(rows)), pixels)

    def draw_frame(self, body: list[str]) -> Image.Image:
        rows = [line for line in body if not line.startswith("put ")]
        image = self.draw_rows(rows) if rows else Image.new("RGBA", self.size)
        if image.size != self.size:
            raise ValueError(f"the frame is {image.size}, not {self.size}")

        for line in body:
            if line.startswith("put "):
                _, name, x, y, *turns = line.split()
                part = self.parts[name]
                for turn in turns:
                    part = TURNS[turn](part)
                layer = Image.new("RGBA", self.size)
                layer.paste(part, (int(x), int(y)))
                image.alpha_composite(layer)
        return outlined(image, self.outline) if self.outline else image
