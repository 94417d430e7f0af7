"""The moon gong's ring of sound: a bright front, and two ripples that follow it."""

import math

from PIL import Image

from sheet import Frame, Sheet, color

SIZE = 128
MILLISECONDS = 50
# The front's radius and the opacity of each frame.
FRONTS = ((16, 255), (24, 255), (32, 255), (40, 240), (48, 210), (56, 160), (61, 80))


def tone_at(depth: float, radius: float, opacity: int) -> str | None:
    """The tone so far behind the front."""
    if depth < 0:
        return None
    if depth < 1.5:
        return f"white/{opacity}"
    if depth < 3:
        return f"flame.3/{opacity}"
    if depth < 6:
        return f"flame.2/{opacity // 3}"
    is_ripple = any(abs(depth - radius * share) < 0.6 for share in (0.28, 0.5))
    return f"flame.2/{opacity // 2}" if is_ripple else None


def build() -> list[Sheet]:
    sheet = Sheet("shots/moon_gong")
    for radius, opacity in FRONTS:
        image = Image.new("RGBA", (SIZE, SIZE))
        for y in range(SIZE):
            for x in range(SIZE):
                distance = math.hypot(x + 0.5 - SIZE / 2, y + 0.5 - SIZE / 2)
                tone = tone_at(radius - distance, radius, opacity)
                if tone:
                    image.putpixel((x, y), color(tone))
        sheet.frames.append(Frame(image, milliseconds=MILLISECONDS))
    return [sheet]
