"""The drawing commands of a `picture` block. `../maps/README.md` lists them."""

import math
import random
from collections.abc import Callable

import numpy as np
from PIL import Image, ImageChops, ImageDraw

from sheet import Color, outlined
from sprite_file import TURNS

PANEL_CORNER = 3


def repeated(pattern: Image.Image, size: tuple[int, int], origin: tuple[int, int]) -> Image.Image:
    rows = (np.arange(size[1]) - origin[1]) % pattern.height
    columns = (np.arange(size[0]) - origin[0]) % pattern.width
    return Image.fromarray(np.array(pattern)[np.ix_(rows, columns)])


def panel_indices(source: int, target: int) -> list[int]:
    """Keeps both ends of a run of pixels and repeats its middle."""
    middle = source - 2 * PANEL_CORNER
    inner = [PANEL_CORNER + step % middle for step in range(target - 2 * PANEL_CORNER)]
    return [*range(PANEL_CORNER), *inner, *range(source - PANEL_CORNER, source)]


class Canvas:
    """One frame being drawn. `find` gives the image that a name stands for in this frame."""

    def __init__(
        self, size: tuple[int, int], keys: dict[str, Color], find: Callable[[str], Image.Image]
    ) -> None:
        self.image = Image.new("RGBA", size)
        self.keys = keys
        self.find = find

    def run(self, command: str, words: list[str]) -> None:
        if command == "put":
            self.put(self.changed(self.find(words[0]), words[3:]), int(words[1]), int(words[2]))
        elif command in ("box", "oval", "poly", "line"):
            self.fill(command, self.find(words[0]), [int(word) for word in words[1:]])
        elif command == "tint":
            self.tint(words[0], words[1], [int(word) for word in words[2:]])
        elif command == "shadow":
            self.shadow(words[0], [int(word) for word in words[1:]])
        elif command == "panel":
            self.panel(self.changed(self.find(words[0]), words[5:]), *map(int, words[1:5]))
        elif command == "ring":
            self.ring(words[0], *map(int, words[1:]))
        elif command == "outline":
            self.image = outlined(self.image, self.keys[words[0]])
        elif command == "change":
            self.image = self.changed(self.image, words)
        elif command == "lean":
            self.lean(int(words[0]))
        elif command == "sag":
            self.sag(int(words[0]))
        else:
            raise ValueError(f"unknown command {command}")

    def changed(self, image: Image.Image, changes: list[str]) -> Image.Image:
        """Applies turns such as `flip` and swaps of colour such as `abc>def`."""
        for change in changes:
            if change in TURNS:
                image = TURNS[change](image)
                continue
            before, after = np.array(image), np.array(image)
            old_letters, new_letters = change.split(">")
            for old, new in zip(old_letters, new_letters, strict=True):
                after[(before == self.keys[old]).all(axis=2)] = self.keys[new]
            image = Image.fromarray(after)
        return image

    def put(self, part: Image.Image, x: int, y: int) -> None:
        layer = Image.new("RGBA", self.image.size)
        layer.paste(part, (x, y))
        self.image.alpha_composite(layer)

    def mask(self, shape: str, numbers: list[int]) -> Image.Image:
        mask = Image.new("L", self.image.size)
        pen = ImageDraw.Draw(mask)
        if shape == "poly":
            pen.polygon(numbers, fill=255)
        elif shape == "line":
            pen.line(numbers, fill=255)
        else:
            x, y, width, height = numbers
            draw = {"box": pen.rectangle, "oval": pen.ellipse}[shape]
            draw((x, y, x + width - 1, y + height - 1), fill=255)
        return mask

    def fill(self, shape: str, pattern: Image.Image, numbers: list[int]) -> None:
        layer = repeated(pattern, self.image.size, (numbers[0], numbers[1]))
        layer.putalpha(ImageChops.multiply(layer.getchannel("A"), self.mask(shape, numbers)))
        self.image.alpha_composite(layer)

    def tint(self, change: str, shape: str, numbers: list[int]) -> None:
        self.image.paste(self.changed(self.image, [change]), mask=self.mask(shape, numbers))

    def shadow(self, shape: str, numbers: list[int]) -> None:
        empty = self.image.getchannel("A").point(lambda alpha: 0 if alpha else 255)
        self.image.paste(self.keys["-"], mask=ImageChops.multiply(empty, self.mask(shape, numbers)))

    def panel(self, part: Image.Image, x: int, y: int, width: int, height: int) -> None:
        rows, columns = panel_indices(part.height, height), panel_indices(part.width, width)
        self.put(Image.fromarray(np.array(part)[np.ix_(rows, columns)]), x, y)

    def ring(self, letters: str, outer: int, inner: int, count: int) -> None:
        """Lays an oval course of stones. `letters` are the joint, the lit edge and the faces."""
        joint, lit, *faces = (self.keys[letter] for letter in letters)
        width, height = self.image.size
        ys, xs = np.mgrid[:height, :width] + 0.5
        across, down = xs - width / 2, (ys - height / 2) * width / height
        radius = np.hypot(across, down)
        turn = np.arctan2(down, across) / math.tau + 1
        stone = (turn * count + 0.5).astype(int) % count
        stone = np.where(radius >= outer, -1, np.where(radius < inner, -2, stone))

        inside = stone >= 0
        joints = (stone != np.roll(stone, -1, 0)) | (stone != np.roll(stone, -1, 1))
        chance = random.Random(outer)
        tones = np.array([chance.choice(faces) for _ in range(count)], dtype=np.uint8)
        pixels = np.array(self.image)
        pixels[inside] = tones[stone[inside]]
        pixels[inside & np.roll(joints, 1, 0)] = lit
        pixels[joints] = joint
        self.image = Image.fromarray(pixels)

    def lean(self, reach: int) -> None:
        """Bends the picture so that its top row moves `reach` pixels to the right."""
        upright, self.image = self.image, Image.new("RGBA", self.image.size)
        for y in range(upright.height):
            shift = round(reach * (1 - y / upright.height) ** 1.5)
            self.image.paste(upright.crop((0, y, upright.width, y + 1)), (shift, y))

    def sag(self, depth: int) -> None:
        """Lets the middle columns sink by `depth` pixels, like an old roof."""
        pixels = np.array(self.image)
        for x in range(self.image.width):
            drop = round(depth * math.sin(math.pi * (x + 0.5) / self.image.width))
            pixels[:, x] = np.roll(pixels[:, x], drop, axis=0)
        self.image = Image.fromarray(pixels)
