"""The weapons' effects that are geometry: cuts, winds and rings. Those with a way point right."""

import math
from typing import Callable

from PIL import Image

from sheet import Frame, Sheet, color

# The tone at a distance and an angle (degrees clockwise from the right), so far through the play.
Painter = Callable[[float, float, float], str | None]

STEEL = ("white", "white", "stone.4", "stone.3/200", "stone.2/130")
STARLIGHT = ("white", "flame.3", "flame.2", "blue.2/170", "blue.1/120")
WIND = ("white/230", "blue.3/200", "blue.2/130")
STORM = ("stone.4/220", "blue.3/170", "blue.2/140", "blue.1/130", "blue.1/80")
BRASS = ("flame.3/220", "flame.2/150", "flame.2/60")
FIRE = ("flame.1", "flame.2", "flame.3", "white")
FOX_FIRE = ("blue.3/210", "violet.2/170")


def band(tones: tuple[str, ...], depth: float, width: float) -> str | None:
    """The tones spread over a width, from a depth of zero inward."""
    return tones[int(depth / width * len(tones))] if 0 <= depth < width else None


def taper(angle: float, tail: float, head: float) -> float:
    """The share of its full width that a stroke has: heavy near its head, as a brush leaves it."""
    along = (angle - tail) / (head - tail)
    return math.sin(math.pi * along**1.6) if 0 < along < 1 else 0


def half_moon(distance: float, angle: float, time: float) -> str | None:
    head = min(-10 + 330 * time, 96)
    width = 12 * (1 - 0.8 * time) * taper(angle, -96 + 90 * time**2, head)
    return band(STEEL, 35 - distance, width)


def full_moon(distance: float, angle: float, time: float) -> str | None:
    behind = (-60 + 480 * time - angle) % 360
    width = 11 * (1 - 0.7 * time) * taper(-behind, -min(150 + 600 * time, 340), 0)
    return band(STARLIGHT, 39 - distance, width)


def gale(distance: float, angle: float, time: float) -> str | None:
    """Three fronts roll outward, with streaks of wind between them."""
    spread = math.cos(math.radians(min(abs(angle) * 2.3, 90)))
    for front in range(3):
        reach = 32 + 62 * time - 18 * front
        tone = band(WIND, reach - distance, (7 - 2 * front) * (1.1 - 0.6 * time) * spread)
        if tone and reach > 8:
            return tone
    streak = round(angle / 13)
    is_on_streak = abs(math.radians(angle - streak * 13)) * distance < 0.6 and abs(streak) <= 2
    behind = 22 + 62 * time - 9 * (streak % 2) - distance
    return "blue.3/130" if is_on_streak and 0 < behind < 22 and distance > 10 else None


def vortex(radius: float, arms: int, width: float, tones: tuple[str, ...]) -> Painter:
    def paint(distance: float, angle: float, time: float) -> str | None:
        gap = 360 / arms
        turned = (angle - distance * 230 / radius + gap * time) % gap
        depth = turned * radius / 230
        return band(tones, depth, width * taper(distance, radius * 0.1, radius))

    return paint


def storm_break(distance: float, angle: float, time: float) -> str | None:
    """The storm's arms, torn loose and thrown outward."""
    along = (angle + 60 * time) % 45
    reach = 24 + 34 * time + along / 10
    return band(WIND, reach - distance, 6 * (1 - 0.7 * time) * taper(along, 0, 42))


def fox_lure(distance: float, angle: float, time: float) -> str | None:
    if distance < 4:
        return band(("white", "blue.3", "blue.3", "blue.2"), distance, 4)
    return vortex(19, 3, 1.8, FOX_FIRE)(distance, angle, time)


def peal(distance: float, angle: float, time: float) -> str | None:
    """A scalloped ring, with a dotted echo."""
    reach = 12 + 47 * time + 0.9 * math.cos(math.radians(angle * 16))
    if abs(reach - 7 - distance) < 0.6 and angle % 15 < 6:
        return "flame.3/130"
    return band(BRASS, reach - distance, 3.4 - 1.4 * time)


def blast(radius: float, petals: int, tones: tuple[str, ...]) -> Painter:
    """A flower of fire that hollows at once, so that what it strikes stays in sight."""

    def paint(distance: float, angle: float, time: float) -> str | None:
        petal = abs(math.cos(math.radians(angle * petals / 2)))
        reach = radius * (0.5 + 0.5 * math.sqrt(time)) * (0.78 + 0.22 * petal)
        width = radius * 0.55 * (1 - time) ** 2 + 1.5 * petal
        if time > 0.7 and petal < 0.6:
            return None
        return band(tones[: len(tones) - int(time * 3)], reach - distance, width)

    return paint


def thrust(distance: float, angle: float, time: float) -> str | None:
    along = distance * math.cos(math.radians(angle))
    across = abs(distance * math.sin(math.radians(angle)))
    width = 4.5 * (1 - 0.7 * time) * taper(along, -34 + 36 * time, min(14 + 80 * time, 35))
    return band(STEEL, across, width)


def tumble(distance: float, angle: float, time: float) -> str | None:
    """The dust that a batted foe drives before it."""
    puff = 1.2 * math.cos(math.radians(angle * 7 + time * 360))
    width = 4.5 * math.cos(math.radians(min(abs(angle) * 0.85, 90)))
    return band(("wood.4", "wood.3/210", "wood.2/140"), 10 + puff - distance, width)


def animate(name: str, size: tuple[int, int], painter: Painter, count: int, step: int) -> Sheet:
    sheet = Sheet(f"shots/{name}")
    for index in range(count):
        image = Image.new("RGBA", size)
        for y in range(image.height):
            for x in range(image.width):
                across, down = x + 0.5 - image.width / 2, y + 0.5 - image.height / 2
                angle = math.degrees(math.atan2(down, across))
                tone = painter(math.hypot(across, down), angle, index / count)
                if tone:
                    image.putpixel((x, y), color(tone))
        sheet.frames.append(Frame(image, milliseconds=step))
    return sheet


def build() -> list[Sheet]:
    paper_fire = ("flame.2", "flame.3", "flame.3", "white")
    gold = ("flame.2", "flame.3", "white", "flame.3")
    return [
        animate("hwando", (72, 72), half_moon, 5, 42),
        animate("hwando_thrust", (72, 10), thrust, 4, 42),
        animate("four_tiger_sword", (80, 80), full_moon, 6, 42),
        animate("wind_horn", (176, 112), gale, 8, 46),
        animate("typhoon", (108, 108), vortex(54, 5, 9, STORM), 6, 50),
        animate("typhoon_break", (112, 112), storm_break, 5, 52),
        animate("fox_lure", (40, 40), fox_lure, 5, 60),
        animate("bells", (116, 116), peal, 10, 41),
        animate("talisman_burst", (36, 36), blast(18, 8, paper_fire), 5, 52),
        animate("powder_blast", (34, 34), blast(17, 5, FIRE), 5, 52),
        animate("golden_blow", (52, 52), blast(26, 12, gold), 5, 52),
        animate("tumble", (24, 24), tumble, 3, 70),
    ]
