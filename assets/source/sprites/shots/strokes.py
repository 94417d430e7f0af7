"""The two swung weapons: the scissors' cut and the broom's sweep. Both point right."""

import math
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from sheet import Frame, Sheet, color
from sprite_file import SpriteFile

PARTS = SpriteFile(Path(__file__).with_name("effect_parts.sprite"), "").parts
FRAME_MILLISECONDS = 40

STEEL = ("white", "white", "steel.4", "steel.3", "steel.3", "steel.2", "steel.1/170")
DULL_STEEL = ("steel.3", "steel.2", "steel.2/200")
FADED_STEEL = ("steel.3/190", "steel.2/150")
GOLD = ("white", "gold.4", "gold.4", "gold.3", "gold.3", "gold.2", "flame.2/210")
STRAW = ("gold.4", "gold.3", "gold.2")
FADED_STRAW = ("gold.2/220", "gold.1/180")


@dataclass(frozen=True)
class Swing:
    """The ellipse that a weapon's tip follows."""

    size: tuple[int, int]
    centre: tuple[float, float]
    radii: tuple[float, float]


@dataclass(frozen=True)
class Crescent:
    """A band that tapers at both ends. Angles are degrees clockwise from the right.

    `reach` and `width` are fractions of the swing's radius, and `tones` run from the outside in.
    """

    tail: float
    head: float
    reach: float
    width: float
    tones: tuple[str, ...]
    head_weight: float = 1.0

    def tone_at(self, angle: float, radius: float) -> str | None:
        along = (angle - self.tail) / (self.head - self.tail)
        if not 0 < along < 1:
            return None
        width = self.width * math.sin(math.pi * along**self.head_weight)
        depth = (self.reach - radius) / width
        return self.tones[int(depth * len(self.tones))] if 0 <= depth < 1 else None


Glint = tuple[str, int, int]
Pose = tuple[list[Crescent], list[Glint]]

CUT = Swing((48, 48), (24, 24), (24, 24))
CUT_POSES: list[Pose] = [
    (
        [Crescent(-56, -2, 1, 0.26, STEEL, 1.4), Crescent(56, 2, 1, 0.26, STEEL, 1.4)],
        [],
    ),
    (
        [Crescent(-60, 60, 1, 0.42, STEEL), Crescent(-48, 48, 0.5, 0.09, DULL_STEEL)],
        [],
    ),
    (
        [Crescent(-58, 58, 1, 0.2, DULL_STEEL)],
        [("snip", 37, 18)],
    ),
    (
        [Crescent(-56, -6, 1, 0.1, FADED_STEEL), Crescent(56, 6, 1, 0.1, FADED_STEEL)],
        [("steel_glint", 43, 22)],
    ),
]

SWEEP = Swing((64, 32), (2, 16), (62, 15))
SWEEP_POSES: list[Pose] = [
    (
        [Crescent(-92, -30, 1, 0.3, GOLD, 2), Crescent(-88, -48, 0.62, 0.1, STRAW)],
        [],
    ),
    (
        [
            Crescent(-96, 24, 1, 0.38, GOLD, 1.3),
            Crescent(-88, 0, 0.57, 0.11, STRAW),
            Crescent(-84, -10, 0.36, 0.08, FADED_STRAW),
        ],
        [("gold_glint", 22, 0)],
    ),
    (
        [
            Crescent(-80, 84, 1, 0.42, GOLD, 1.15),
            Crescent(-70, 70, 0.52, 0.12, STRAW),
            Crescent(-60, 60, 0.31, 0.08, FADED_STRAW),
        ],
        [("gold_star", 51, 1), ("gold_glint", 12, 1)],
    ),
    (
        [
            Crescent(-34, 94, 1, 0.2, GOLD),
            Crescent(-20, 84, 0.73, 0.11, STRAW),
            Crescent(0, 84, 0.5, 0.09, FADED_STRAW),
        ],
        [("gold_glint", 54, 2), ("gold_star", 32, 3), ("gold_star", 55, 24)],
    ),
    (
        [Crescent(22, 92, 1, 0.11, FADED_STRAW), Crescent(36, 86, 0.73, 0.08, FADED_STRAW)],
        [("gold_glint", 34, 3), ("gold_glint", 58, 25), ("gold_glint", 55, 11)],
    ),
]


def paint(image: Image.Image, swing: Swing, crescent: Crescent) -> None:
    for y in range(image.height):
        for x in range(image.width):
            across = (x + 0.5 - swing.centre[0]) / swing.radii[0]
            down = (y + 0.5 - swing.centre[1]) / swing.radii[1]
            angle = math.degrees(math.atan2(down, across))
            tone = crescent.tone_at(angle, math.hypot(across, down))
            if tone:
                image.putpixel((x, y), color(tone))


def remove_stray_pixels(image: Image.Image) -> None:
    alpha = image.getchannel("A")
    for y in range(image.height):
        for x in range(image.width):
            neighbourhood = alpha.crop((x - 1, y - 1, x + 2, y + 2))
            if sum(1 for opacity in neighbourhood.getdata() if opacity) == 1:
                image.putpixel((x, y), (0, 0, 0, 0))


def animate(name: str, swing: Swing, poses: list[Pose]) -> Sheet:
    sheet = Sheet(name)
    for crescents, glints in poses:
        image = Image.new("RGBA", swing.size)
        for crescent in crescents:
            paint(image, swing, crescent)
        remove_stray_pixels(image)
        for part, x, y in glints:
            image.alpha_composite(PARTS[part], (x, y))
        sheet.frames.append(Frame(image, milliseconds=FRAME_MILLISECONDS))
    return sheet


def build() -> list[Sheet]:
    return [animate("shots/slash", CUT, CUT_POSES), animate("shots/sweep", SWEEP, SWEEP_POSES)]
