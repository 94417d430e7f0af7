"""The bouquet's cloud: translucent puffs that billow round a curl, with petals adrift."""

import math
from pathlib import Path

from PIL import Image, ImageDraw

from sheet import Frame, Sheet, color
from sprite_file import SpriteFile

PARTS = SpriteFile(Path(__file__).with_name("effect_parts.sprite"), "").parts
SIZE = 24
FRAMES = 4
PETALS = 3

# The left, top and diameter of each puff, from back to front.
PUFFS = [(10, 2, 9), (3, 3, 10), (15, 8, 8), (1, 11, 8), (12, 13, 8), (6, 14, 8), (5, 5, 14)]
# The same for the wisps that leave the cloud, frame by frame.
WISPS = [
    [(19, 4, 4), (2, 20, 3)],
    [(20, 2, 4), (0, 8, 3)],
    [(21, 1, 3), (0, 4, 4)],
    [(0, 1, 3), (19, 19, 4)],
]
SWAY = [(0, 0), (1, 0), (1, 1), (0, 1)]

RIM = color("#E4FFB8/230")
LIGHT = color("#8CF878/140")
SHADE = color("#40D090/105")


def on_ring(turns: float, radius: float, size: int) -> tuple[int, int]:
    """The top left corner of a square of `size` that is centred on a ring round the middle."""
    inset = (SIZE - size) / 2
    angle = turns * math.tau
    return round(inset + radius * math.cos(angle)), round(inset + radius * math.sin(angle))


def draw_puff(image: Image.Image, x: int, y: int, size: int) -> None:
    """Replaces the pixels under it, so that overlapping puffs stay translucent."""
    pen = ImageDraw.Draw(image)
    box = (x, y, x + size - 1, y + size - 1)
    pen.ellipse(box, SHADE)
    pen.ellipse((x, y, x + size - 2, y + size - 2), LIGHT)
    pen.arc(box, 190, 280, RIM)


def cloud(frame: int) -> Image.Image:
    image = Image.new("RGBA", (SIZE, SIZE))
    for index, (x, y, size) in enumerate(PUFFS):
        sway_x, sway_y = SWAY[(frame + index) % FRAMES]
        draw_puff(image, x + sway_x, y + sway_y, size)
    for wisp in WISPS[frame]:
        draw_puff(image, *wisp)

    curl = PARTS["curl"].rotate(-90 * frame, expand=True)
    image.alpha_composite(curl, ((SIZE - curl.width) // 2, (SIZE - curl.height) // 2))
    for petal in range(PETALS):
        turns = (petal + frame / FRAMES) / PETALS
        part = PARTS["petal"].rotate(-90 * round(4 * turns))
        image.alpha_composite(part, on_ring(turns, 9.5, part.width))
        bubble = PARTS["bubble"]
        image.alpha_composite(bubble, on_ring(turns + 0.5 / PETALS, 9.5, bubble.width))
    return image


def build() -> list[Sheet]:
    frames = [Frame(cloud(frame), milliseconds=110) for frame in range(FRAMES)]
    return [Sheet("shots/poison_cloud", frames)]
