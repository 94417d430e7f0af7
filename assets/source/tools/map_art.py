"""Reads the maps' `.sprite` files, which add `picture` and `terrain` blocks to the format."""

from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from PIL import Image

from map_canvas import Canvas
from map_terrain import Terrain
from paint_file import PaintFile, Placement
from sprite_file import Block, SpriteFile


@dataclass(frozen=True)
class Light:
    x: int
    y: int
    radius: int
    color: str


@dataclass
class Picture:
    """A prop, a floor decoration or a piece of one. Its footprint and spots are in tiles."""

    name: str
    frames: list[Image.Image] = field(default_factory=list)
    durations: list[int] = field(default_factory=lambda: [0])
    footprint: tuple[int, int] = (0, 0)
    lights: list[Light] = field(default_factory=list)
    spots: list[tuple[str, int, int]] = field(default_factory=list)


class ArtFile(SpriteFile):
    """One file's art, added to what the files before it defined."""

    def __init__(self, path: Path, earlier: "ArtFile | None") -> None:
        self.earlier = earlier
        self.folder = path.parent
        self.pictures: dict[str, Picture] = dict(earlier.pictures) if earlier else {}
        self.terrains: dict[str, Terrain] = dict(earlier.terrains) if earlier else {}
        self.recipes: dict[str, list[list[str]]] = dict(earlier.recipes) if earlier else {}
        self.painter: Any = None
        super().__init__(path, path.stem)

    def apply(self, block: Block) -> None:
        if self.earlier:
            self.keys.update(self.earlier.keys)
            self.parts.update(self.earlier.parts)
            self.earlier = None

        command, name = block.words[0], "".join(block.words[1:2])
        if command == "picture":
            self.pictures[name] = self.read_picture(block)
        elif command == "terrain":
            self.terrains[name] = self.read_terrain(block)
        elif command == "use":
            self.painter = PaintFile(self.folder / name)
        else:
            super().apply(block)

    def picture(self, name: str) -> Picture:
        if name in self.pictures:
            return self.pictures[name]
        if name in self.parts:
            return Picture(name, [self.parts[name]])
        return Picture(name, [Image.new("RGBA", (1, 1), self.keys[name])])

    def find(self, frame: int, names: str) -> Image.Image:
        """`names` is a letter, a part or a picture, or several with commas, one for each frame."""
        choices = names.split(",")
        frames = self.picture(choices[frame % len(choices)]).frames
        return frames[frame % len(frames)]

    def read_picture(self, block: Block) -> Picture:
        _, name, width, height = block.words
        recipe: list[list[str]] = []
        for words in map(str.split, block.body):
            recipe += self.recipes[words[1]] if words[0] == "like" else [words]
        self.recipes[name] = recipe

        picture = Picture(name)
        strokes = [words for words in recipe if not self.describe(picture, words)]
        for frame in range(len(picture.durations)):
            canvas = Canvas((int(width), int(height)), self.keys, partial(self.find, frame))
            for command, *words in strokes:
                if command == "paint":
                    self.paint(canvas.image, frame, words)
                else:
                    canvas.run(command, words)
            picture.frames.append(canvas.image)
        return picture

    def paint(self, image: Image.Image, frame: int, words: list[str]) -> None:
        """`paint PART X Y [OPTION ...]`, where `name=a,b,c` gives a value for each frame."""
        name, x, y, *options = words
        for index, option in enumerate(options):
            key, equals, values = option.rpartition("=")
            choices = values.split(",")
            options[index] = key + equals + choices[frame % len(choices)]
        self.painter.size = image.size
        line = " ".join(["put", name, f"{x},{y}", *options])
        self.painter.draw_lines(image, [line], Placement())

    def describe(self, picture: Picture, line: list[str]) -> bool:
        """Notes what a line says about the picture, and tells whether it draws nothing."""
        command, *words = line
        if command == "frames":
            picture.durations = [int(word) for word in words]
        elif command == "blocks":
            picture.footprint = (int(words[0]), int(words[1]))
        elif command == "light":
            picture.lights.append(Light(int(words[0]), int(words[1]), int(words[2]), words[3]))
        elif command == "spot":
            picture.spots.append((words[0], int(words[1]), int(words[2])))
        else:
            if command == "put" and words[0] in self.pictures:
                for light in self.pictures[words[0]].lights:
                    x, y = light.x + int(words[1]), light.y + int(words[2])
                    picture.lights.append(replace(light, x=x, y=y))
            return False
        return True

    def read_terrain(self, block: Block) -> Terrain:
        lines = {words[0]: words[1:] for words in map(str.split, block.body)}
        style, *edge_names = lines["edge"]
        return Terrain(
            name=block.words[1],
            textures=[self.find(0, name) for name in lines["tiles"]],
            style=style,
            edges=[self.find(0, name) for name in edge_names],
        )


def read_art(paths: list[Path]) -> ArtFile:
    art = ArtFile(paths[0], None)
    for path in paths[1:]:
        art = ArtFile(path, art)
    return art
