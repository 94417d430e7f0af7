"""Reads `.paint` files: drawings too large for rows of letters, given as outlines.

`../painting.md` gives the format.
"""

import math
from dataclasses import dataclass, field, replace
from pathlib import Path
from string import Template
from typing import Callable

from PIL import Image, ImageChops, ImageDraw, ImageOps

from sheet import RAMPS, Color, Frame, Sheet, color
from sprite_file import TURNS, SpriteFile, read_blocks

Point = tuple[float, float]
Size = tuple[int, int]

OVERSAMPLING = 4
CURVE_STEPS = 10
# Drawn and then cut off, so that a shape which leaves the frame gets no shading along the cut.
MARGIN = 8
VARIANTS = ("day", "night")
PLACEMENT_OPTIONS = ("scale", "turn", "lean", "bend", "edge", "cast", "repeat")


def ramp_steps(step: int) -> dict[Color, Color]:
    """Maps each palette colour to its neighbour in the ramp. Below the darkest tone comes ink."""
    steps = {}
    for ramp, tones in RAMPS.items():
        for index, tone in enumerate(tones):
            if index + step < 0:
                steps[color(tone)] = color("ink.0" if ramp == "ink" else "ink.1")
            else:
                steps[color(tone)] = color(tones[min(index + step, len(tones) - 1)])
    return steps


RELIGHTINGS = {"darker": ramp_steps(-1), "lighter": ramp_steps(1)}


def read_point(word: str) -> Point:
    x, y = word.rstrip("!").split(",")
    return float(x), float(y)


def curve(points: list[Point], corners: list[bool], closed: bool) -> list[Point]:
    """Returns a Catmull-Rom spline through the points that turns sharply at the corners."""
    count = len(points)

    def tangent(index: int) -> Point:
        if corners[index] or (not closed and index in (0, count - 1)):
            return 0, 0
        before, after = points[index - 1], points[(index + 1) % count]
        return (after[0] - before[0]) / 2, (after[1] - before[1]) / 2

    path = []
    for start in range(count if closed else count - 1):
        end = (start + 1) % count
        controls = (points[start], tangent(start), points[end], tangent(end))
        for step in range(CURVE_STEPS):
            t = step / CURVE_STEPS
            ease = t * t * (3 - 2 * t)
            weights = (1 - ease, t * (1 - t) ** 2, ease, t * t * (t - 1))
            x = sum(weight * control[0] for weight, control in zip(weights, controls))
            y = sum(weight * control[1] for weight, control in zip(weights, controls))
            path.append((x, y))
    return path + [points[0] if closed else points[-1]]


def resampled(path: list[Point]) -> list[Point]:
    """Returns the path with its points at most a quarter of a pixel apart."""
    points = []
    for start, end in zip(path, path[1:]):
        steps = math.ceil(math.dist(start, end) * 4)
        for step in range(steps):
            t = step / steps
            points.append((start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t))
    return points + [path[-1]]


def area_mask(size: Size, path: list[Point], widths: list[float] | None = None) -> Image.Image:
    """Covers the inside of the path or, given its first and last widths, a stroke along it."""
    large = Image.new("L", (size[0] * OVERSAMPLING, size[1] * OVERSAMPLING))
    pen = ImageDraw.Draw(large)
    if widths is None:
        pen.polygon([(x * OVERSAMPLING, y * OVERSAMPLING) for x, y in path], fill=255)
    else:
        points = resampled(path)
        for index, (x, y) in enumerate(points):
            radius = (widths[0] + (widths[-1] - widths[0]) * index / len(points)) / 2
            left, top = (x - radius) * OVERSAMPLING, (y - radius) * OVERSAMPLING
            span = max(0, 2 * radius * OVERSAMPLING - 1)
            pen.ellipse((round(left), round(top), round(left + span), round(top + span)), fill=255)
    return large.reduce(OVERSAMPLING).point(lambda cover: 255 if cover >= 128 else 0)


def hairline_mask(size: Size, path: list[Point]) -> Image.Image:
    """Covers a line one pixel wide, without doubled pixels at its steps."""
    pixels: list[tuple[int, int]] = []
    for x, y in resampled(path):
        pixel = (math.floor(x + 0.01), math.floor(y + 0.01))
        if len(pixels) > 1 and math.dist(pixels[-2], pixel) < 1.5 and pixel != pixels[-1]:
            pixels.pop()
        if pixel not in pixels[-1:]:
            pixels.append(pixel)
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).point(pixels, fill=255)
    return mask


def shifted(mask: Image.Image, x: int, y: int) -> Image.Image:
    return mask.crop((-x, -y, mask.width - x, mask.height - y))


def grown(mask: Image.Image) -> Image.Image:
    result = mask
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        result = ImageChops.lighter(result, shifted(mask, x, y))
    return result


def fill(image: Image.Image, mask: Image.Image, paint: str) -> None:
    box = mask.getbbox()
    if box is None:
        return
    if paint == "erase":
        image.paste((0, 0, 0, 0), mask=mask)
    elif paint in RELIGHTINGS:
        patch = image.crop(box)
        pixels = b"".join(bytes(RELIGHTINGS[paint].get(pixel, pixel)) for pixel in patch.getdata())
        image.paste(Image.frombytes("RGBA", patch.size, pixels), box, mask.crop(box))
    else:
        layer = Image.new("RGBA", image.size)
        layer.paste(color(paint), mask=mask)
        image.alpha_composite(layer)


@dataclass
class Command:
    """One line of a drawing, with its words sorted by kind."""

    verb: str
    subject: str
    points: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    options: dict[str, str] = field(default_factory=dict)

    def add(self, word: str) -> None:
        if "=" in word:
            name, value = word.split("=")
            self.options[name] = value
        elif "," in word:
            self.points.append(word)
        else:
            self.flags.append(word)

    def numbers(self, name: str, default: float) -> list[float]:
        return [float(number) for number in self.options.get(name, str(default)).split(":")]


@dataclass(frozen=True)
class Placement:
    """Where a part is drawn, and the values of its `$variables`."""

    locate: Callable[[Point], Point] = lambda point: point
    scale: float = 1
    flipped: bool = False
    variables: dict[str, str] = field(default_factory=dict)

    def moved(self, x: float, y: float) -> "Placement":
        return replace(self, locate=lambda point: self.locate((point[0] + x, point[1] + y)))

    def mirrored(self) -> "Placement":
        return replace(
            self, locate=lambda point: self.locate((-point[0], point[1])), flipped=not self.flipped
        )

    def posed(self, command: Command) -> "Placement":
        scales = command.numbers("scale", 1)
        angle = math.radians(command.numbers("turn", 0)[0])
        lean, bend = command.numbers("lean", 0)[0], command.numbers("bend", 0)[0]
        cos, sin = math.cos(angle), math.sin(angle)

        def locate(point: Point) -> Point:
            x, y = point[0] * scales[0], point[1] * scales[-1]
            x += bend * y * y / 100 - lean * y
            return self.locate((x * cos - y * sin, x * sin + y * cos))

        given = {key: text for key, text in command.options.items() if key not in PLACEMENT_OPTIONS}
        return Placement(locate, self.scale * scales[0], self.flipped, self.variables | given)


class PaintFile:
    def __init__(self, path: Path) -> None:
        self.pixel_parts: dict[str, Image.Image] = {}
        self.parts: dict[str, list[str]] = {}
        self.sheets: list[Sheet] = []
        self.size: Size = (1, 1)
        self.variant = VARIANTS[0]
        self.clip = Image.new("L", self.size)
        self.read(path)

    def read(self, path: Path) -> None:
        for block in read_blocks(path):
            keyword, name, *arguments = block.words
            lines: list[str] = []
            for line in block.body:
                if line[0].isalpha():
                    lines.append(line)
                else:
                    lines[-1] += " " + line

            if keyword == "use" and name.endswith(".sprite"):
                self.pixel_parts |= SpriteFile(path.parent / name, name).parts
            elif keyword == "use":
                self.read(path.parent / name)
            elif keyword == "part":
                self.parts[name] = lines
            elif keyword == "sheet":
                self.size = (int(arguments[0]) + 2 * MARGIN, int(arguments[1]) + 2 * MARGIN)
                self.variant = arguments[2] if arguments[2:] else VARIANTS[0]
                self.sheets.append(Sheet(name))
            elif keyword == "frame":
                image = Image.new("RGBA", self.size)
                self.draw_lines(image, lines, Placement().moved(MARGIN, MARGIN))
                image = ImageOps.crop(image, MARGIN)
                self.sheets[-1].frames.append(Frame(image, name, int(arguments[0])))
            else:
                raise SystemExit(f"{path}:{block.line}: unknown command {keyword}")

    def parse(self, line: str, variables: dict[str, str]) -> Command | None:
        """Returns None for a line that belongs to the other variant."""
        words = Template(line).substitute(variables).split()
        if words[0] in VARIANTS and words.pop(0) != self.variant:
            return None

        def choose(word: str) -> str:
            name, equals, value = word.rpartition("=")
            choices = value.split("|")
            return name + equals + choices[VARIANTS.index(self.variant) % len(choices)]

        verb, subject, *rest = map(choose, words)
        command = Command(verb, subject)
        for word in rest:
            command.add(word)
        return command

    def draw_lines(self, image: Image.Image, lines: list[str], place: Placement) -> None:
        for line in lines:
            try:
                command = self.parse(line, place.variables)
                if command:
                    self.draw_copies(image, command, place)
            except (KeyError, IndexError, ValueError) as error:
                raise SystemExit(f"{line}: {error!r}") from error

    def draw_copies(self, image: Image.Image, command: Command, place: Placement) -> None:
        count, step = command.options.get("repeat", "1:0,0").split(":")
        x, y = read_point(step)
        draw = self.draw_part if command.verb == "put" else self.draw_shape
        for side in [place, place.mirrored()] if "mirror" in command.flags else [place]:
            for index in range(int(count)):
                draw(image, command, side.moved(x * index, y * index))

    def draw_part(self, image: Image.Image, command: Command, place: Placement) -> None:
        for word in command.points or ["0,0"]:
            inner = place.moved(*read_point(word)).posed(command)
            if "flip" in command.flags:
                inner = inner.mirrored()

            is_apart = "edge" in command.options or "cast" in command.options
            layer = Image.new("RGBA", self.size) if is_apart else image
            if command.subject in self.pixel_parts:
                self.draw_pixels(layer, command, inner)
            else:
                self.draw_lines(layer, self.parts[command.subject], inner)
            if is_apart:
                self.draw_surround(image, layer.getchannel("A"), command)
                image.alpha_composite(layer)

    def draw_pixels(self, image: Image.Image, command: Command, place: Placement) -> None:
        part = self.pixel_parts[command.subject]
        for flag in command.flags:
            if flag in TURNS and flag != "flip":
                part = TURNS[flag](part)
        if place.flipped:
            part = ImageOps.mirror(part)
        x, y = place.locate((0, 0))
        nudge = 0.49 if place.flipped else 0.51
        corner = (math.floor(x - part.width / 2 + nudge), math.floor(y - part.height / 2 + 0.51))
        layer = Image.new("RGBA", self.size)
        layer.paste(part, corner)
        image.alpha_composite(layer)

    def mask_of(self, command: Command, place: Placement) -> Image.Image:
        points = [read_point(word) for word in command.points]
        if command.verb in ("oval", "ring"):
            (x, y), (wide, tall) = points
            angles = [math.tau * step / 64 for step in range(65)]
            path = [(x + wide * math.cos(angle), y + tall * math.sin(angle)) for angle in angles]
        elif command.verb == "box":
            (left, top), (right, bottom) = points
            corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
            path = curve(corners, [True] * 4, closed=True)
        elif command.verb in ("shape", "polygon", "line", "zigzag"):
            is_straight = command.verb in ("polygon", "zigzag")
            sharp = [is_straight or word.endswith("!") for word in command.points]
            path = curve(points, sharp, closed=command.verb in ("shape", "polygon"))
        else:
            raise ValueError(f"unknown verb {command.verb}")

        path = [place.locate(point) for point in path]
        if command.verb not in ("line", "zigzag", "ring"):
            return area_mask(self.size, path)
        if "width" not in command.options:
            return hairline_mask(self.size, path)
        widths = [width * place.scale for width in command.numbers("width", 1)]
        return area_mask(self.size, path, widths)

    def draw_surround(self, image: Image.Image, mask: Image.Image, command: Command) -> None:
        mask = mask.point(lambda opacity: 255 if opacity == 255 else 0)
        if "cast" in command.options:
            depth = int(command.options["cast"])
            fill(image, shifted(grown(mask), depth // 2, depth), "darker")
        if "edge" in command.options:
            fill(image, ImageChops.subtract(grown(mask), mask), command.options["edge"])

    def draw_shape(self, image: Image.Image, command: Command, place: Placement) -> None:
        mask = self.mask_of(command, place)
        if "inside" in command.flags:
            mask = ImageChops.darker(mask, self.clip)
        elif "over" not in command.flags:
            self.clip = mask

        self.draw_surround(image, mask, command)
        fill(image, mask, command.subject)
        for option, x, y in (("shade", -1, -1), ("light", 1, 1), ("top", 0, 1), ("rim", -1, 0)):
            for band in filter(None, command.options.get(option, "").split("+")):
                paint, _, width = band.partition(":")
                depth = int(width or 1)
                fill(image, ImageChops.subtract(mask, shifted(mask, x * depth, y * depth)), paint)
