"""The shears' whirl: crimson and steel blades that chase each other round a hollow middle."""

import math

from PIL import Image

from sheet import Frame, Sheet, color

SIZE = 64
FRAMES = 4
BLADES = 4
# Degrees from a blade's tail to its point, and its greatest width in pixels.
SPAN = 150
WIDTH = 8.5
TAIL_RADIUS = 19
POINT_RADIUS = 32.5

# From the cutting edge inward.
STEEL = ("white", "steel.4", "steel.3", "steel.2", "steel.1")
CRIMSON = ("blood.4", "blood.3", "blood.2", "blood.2", "blood.1")


def blade_tone(degrees: float, radius: float, tones: tuple[str, ...]) -> str | None:
    along = degrees % 360 / SPAN
    if not 0.08 < along < 1:
        return None
    edge = TAIL_RADIUS + (POINT_RADIUS - TAIL_RADIUS) * math.sin(along * math.pi / 2) - 0.6
    width = (WIDTH * along + 0.1) / 0.75 * min(1, (1 - along) / 0.3)
    depth = (edge - radius) / width
    if not 0 <= depth < 1:
        return None
    return tones[int(depth * len(tones))] if along > 0.2 else f"{tones[2]}/150"


def whirl(frame: int) -> Image.Image:
    """Half a turn brings each blade to the place of the next of its colour, so the frames loop."""
    image = Image.new("RGBA", (SIZE, SIZE))
    for y in range(SIZE):
        for x in range(SIZE):
            across, down = x + 0.5 - SIZE / 2, y + 0.5 - SIZE / 2
            degrees = math.degrees(math.atan2(down, across)) - 180 * frame / FRAMES
            for blade in range(BLADES):
                tones = CRIMSON if blade % 2 else STEEL
                tone = blade_tone(degrees - 360 * blade / BLADES, math.hypot(across, down), tones)
                if tone:
                    image.putpixel((x, y), color(tone))
    return image


def build() -> list[Sheet]:
    frames = [Frame(whirl(frame), milliseconds=40) for frame in range(FRAMES)]
    return [Sheet("shots/fate_shears", frames)]
