"""Draws a theme's parallax layers. Whatever leaves one side of a layer comes in at the other."""

import random

import numpy as np
from PIL import Image

from course_painter import Painter, hazed
from course_theme import Backdrop, options_of
from paint_file import read_point
from sheet import color

HAZE_STEPS = 6


class BackdropCanvas:
    def __init__(self, backdrop: Backdrop, painter: Painter) -> None:
        self.painter = painter
        self.image = Image.new("RGBA", backdrop.size)
        self.ys, self.xs = np.mgrid[: self.image.height, : self.image.width]
        self.skyline = np.full(self.image.width, self.image.height)

        commands = {
            "sky": self.sky,
            "ridge": self.ridge,
            "haze": self.haze,
            "fog": self.fog,
            "put": self.put,
            "scatter": self.scatter,
        }
        for line in backdrop.lines:
            command, *words = line.split()
            self.chance = random.Random(line)
            try:
                commands[command](words)
            except (KeyError, IndexError, ValueError) as error:
                raise SystemExit(f"{line}: {error!r}") from error

    def wave(self, count: int) -> np.ndarray:
        """A smooth line between -1 and 1 with about that many turns."""
        heights = np.array([self.chance.uniform(-1, 1) for _ in range(count)])
        knots, shares = np.divmod(self.xs[0] * count / self.image.width, 1)
        before, after = heights[knots.astype(int)], heights[(knots.astype(int) + 1) % count]
        return before + (after - before) * shares * shares * (3 - 2 * shares)

    def fill(self, mask: np.ndarray, paint: str) -> None:
        pixels = np.zeros((*mask.shape, 4), dtype=np.uint8)
        pixels[mask] = color(paint)
        self.image.alpha_composite(Image.fromarray(pixels))

    def steps(self, start: float, end: float, count: int) -> np.ndarray:
        """Goes from 0 to 1 between two rows, in bands with streaked edges."""
        streaks = self.ys + 1.5 * self.wave(7) + self.ys % 2 * 2
        return np.ceil(((streaks - start) / (end - start)).clip(0, 1) * count) / count

    def sky(self, words: list[str]) -> None:
        """`sky COLOUR@Y ...`"""
        stops = [(name, int(row)) for name, row in (word.split("@") for word in words)]
        self.fill(self.ys >= 0, stops[0][0])
        for (_, start), (name, end) in zip(stops, stops[1:]):
            self.image = hazed(self.image, name, self.steps(start, end, 4))

    def haze(self, words: list[str]) -> None:
        """`haze COLOUR [FROM_Y TO_Y]`"""
        shares = np.ones(self.ys.shape)
        if words[1:]:
            shares = self.steps(int(words[1]), int(words[2]), HAZE_STEPS)
        self.image = hazed(self.image, words[0], shares)

    def fog(self, words: list[str]) -> None:
        """`fog COLOUR Y THICKNESS`"""
        middle = int(words[1]) + int(words[2]) * 0.5 * self.wave(5)
        half = int(words[2]) * (0.3 + 0.5 * self.wave(6) + 0.12 * self.wave(23))
        for spread in (0, 3, 7):
            self.fill(abs(self.ys - middle) < half + spread - 2, words[0])

    def ridge(self, words: list[str]) -> None:
        """`ridge COLOUR Y HEIGHT PEAKS [lit=COLOUR] [rough=PIXELS]`"""
        base, height, peaks = map(int, words[1:4])
        options = options_of(words[4:])
        rough = float(options.get("rough", 0))
        width = self.image.width

        summits = []
        for index in range(peaks):
            x = (index + self.chance.uniform(0, 0.8)) * width / peaks
            summits.append((self.chance.uniform(0.45, 1) * height, x))
        skyline = np.full(width, self.image.height)
        for rise, x in sorted(summits, reverse=True):
            away = (self.xs[0] - x + width / 2) % width - width / 2
            slope = np.hypot(away, 5) * peaks / width
            crags = rough * (self.wave(width // 16) + 0.4 * self.wave(width // 5))
            top = (base - rise + height * 1.1 * slope**0.9 + crags).round()
            self.fill(self.ys >= top, words[0])
            if "lit" in options:
                self.light_slope(top, away, options["lit"])
            skyline = np.minimum(skyline, top)
        self.skyline = skyline

    def light_slope(self, top: np.ndarray, away: np.ndarray, paint: str) -> None:
        """Lights a mountain's left face, in spurs that run down from its outline."""
        below = self.ys - top
        spurs = self.wave(self.image.width // 6)[(self.xs - self.ys // 2) % self.image.width]
        reach = (12 + 13 * spurs) * (1 + away / 90).clip(0, 1)
        self.fill((below >= 0) & (below < reach) & (away < 3 * np.sin(self.ys / 3)), paint)

    def stamp(self, words: list[str], places: list[tuple[float, float]]) -> None:
        lines = [" ".join(["put", *words])]
        box = self.painter.bounds(lines)
        picture = self.painter.paint(lines, box)
        for x, y in places:
            layer = Image.new("RGBA", self.image.size)
            for lap in (-self.image.width, 0, self.image.width):
                layer.paste(picture, (round(x) + box[0] + lap, round(y) + box[1]))
            self.image.alpha_composite(layer)

    def put(self, words: list[str]) -> None:
        """`put PART X,Y ... [OPTION ...]`, as in a `.paint` file."""
        places = [word for word in words if "," in word and "=" not in word]
        rest = [word for word in words if word not in places]
        self.stamp(rest, [read_point(word) for word in places])

    def scatter(self, words: list[str]) -> None:
        """`scatter PART COUNT TOP:BOTTOM [OPTION ...]`; `+TOP` counts from the last ridge."""
        name, count, rows, *options = words
        top, bottom = map(int, rows.split(":"))
        places: list[tuple[float, float]] = []
        for _ in range(int(count)):
            x = self.chance.randrange(self.image.width)
            base = self.skyline[x] if rows.startswith("+") else 0
            places.append((x, base + self.chance.randint(top, bottom)))
        self.stamp([name, *options], places)
