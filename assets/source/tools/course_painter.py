"""Draws lines of a `.paint` file on a picture that is just large enough for them."""

import math
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from paint_file import MARGIN, Command, PaintFile, Placement, Point, read_point
from sheet import color

Box = tuple[int, int, int, int]


def hazed(image: Image.Image, haze: str, shares: np.ndarray | float = 1) -> Image.Image:
    """Lays a translucent colour over what is drawn. `shares` thins it, pixel by pixel."""
    *tint, opacity = color(haze)
    pixels = np.array(image).astype(float)
    cover = np.broadcast_to(shares, pixels.shape[:2])[..., None] * opacity / 255
    pixels[..., :3] += (np.array(tint) - pixels[..., :3]) * cover
    pixels[pixels[..., 3] == 0] = 0
    return Image.fromarray(pixels.round().astype(np.uint8))


class Painter(PaintFile):
    def __init__(self, path: Path) -> None:
        self.reached: list[Point] | None = None  # a list while it measures instead of drawing
        super().__init__(path)

    def draw_shape(self, image: Image.Image, command: Command, place: Placement) -> None:
        if self.reached is None:
            super().draw_shape(image, command, place)
        elif "inside" not in command.flags:
            points = [read_point(word) for word in command.points]
            if command.verb in ("oval", "ring"):
                (x, y), (wide, tall) = points
                points = [(x - wide, y - tall), (x + wide, y + tall)]
            self.reached += map(place.locate, points)

    def draw_pixels(self, image: Image.Image, command: Command, place: Placement) -> None:
        if self.reached is None:
            super().draw_pixels(image, command, place)
        else:
            x, y = place.locate((0, 0))
            half = max(self.pixel_parts[command.subject].size) / 2
            self.reached += [(x - half, y - half), (x + half, y + half)]

    def bounds(self, lines: list[str], sway: str = "0") -> Box:
        """A box that holds the drawing, with room for its curves and the widths of its lines."""
        self.size = (1, 1)
        self.reached = []
        self.draw_lines(Image.new("RGBA", self.size), lines, Placement(variables={"sway": sway}))
        xs, ys = zip(*self.reached)
        self.reached = None
        left, top = math.floor(min(xs)) - MARGIN, math.floor(min(ys)) - MARGIN
        return left, top, math.ceil(max(xs)) + MARGIN, math.ceil(max(ys)) + MARGIN

    def paint(self, lines: list[str], box: Box, sway: str = "0") -> Image.Image:
        left, top, right, bottom = box
        self.size = (right - left + 2 * MARGIN, bottom - top + 2 * MARGIN)
        image = Image.new("RGBA", self.size)
        place = Placement(variables={"sway": sway}).moved(MARGIN - left, MARGIN - top)
        self.draw_lines(image, lines, place)
        return ImageOps.crop(image, MARGIN)

    def part(self, words: list[str], box: Box) -> Image.Image:
        """`words` are a part's name and the options of a `put`."""
        return self.paint([" ".join(["put", *words])], box)

    def standing(self, lines: list[str], sways: list[str]) -> list[Image.Image]:
        """Frames of one size, whose origin is the middle of their bottom edge."""
        left, top, right, _ = self.bounds(lines, sways[0])
        half = max(-left, right)
        frames = [self.paint(lines, (-half, top, half, 0), sway) for sway in sways]

        boxes = [frame.getbbox() or (half - 1, -top - 1, half + 1, -top) for frame in frames]
        side = min(min(box[0], 2 * half - box[2]) for box in boxes)
        above = min(box[1] for box in boxes)
        return [frame.crop((side, above, 2 * half - side, -top)) for frame in frames]
