"""A sprite sheet in memory, and its export as a PNG with an Aseprite JSON file beside it."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

from folders import SOURCES

Color = tuple[int, int, int, int]
PALETTE_FILE = SOURCES / "palette.txt"
SHEET_WIDTH = 512


def read_ramps() -> dict[str, list[str]]:
    lines = PALETTE_FILE.read_text().splitlines()
    rows = [line.split() for line in lines if line and not line.startswith("#")]
    return {row[0]: row[1:] for row in rows}


RAMPS = read_ramps()


def color(name: str) -> Color:
    """Reads `rose.2`, `white` or `#RRGGBB`; a suffix such as `/128` gives the opacity."""
    name, _, opacity = name.partition("/")
    if not name.startswith("#"):
        ramp, _, tone = name.partition(".")
        name = RAMPS[ramp][int(tone or 0)]
    red, green, blue = bytes.fromhex(name[1:])
    return red, green, blue, int(opacity or 255)


def outlined(image: Image.Image, ink: Color) -> Image.Image:
    """Returns a copy with a one-pixel line round everything that is drawn."""
    result = image.copy()
    alpha = image.getchannel("A")

    def is_drawn(x: int, y: int) -> bool:
        return 0 <= x < image.width and 0 <= y < image.height and alpha.getpixel((x, y)) != 0

    for y in range(image.height):
        for x in range(image.width):
            beside = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
            if not is_drawn(x, y) and any(is_drawn(*place) for place in beside):
                result.putpixel((x, y), ink)
    return result


@dataclass
class Frame:
    image: Image.Image
    tag: str = "idle"
    milliseconds: int = 100


@dataclass
class Sheet:
    """Frames of one size. Those with the same tag stand together and form an animation."""

    name: str
    frames: list[Frame] = field(default_factory=list)

    def tags(self) -> list[dict[str, object]]:
        names = [frame.tag for frame in self.frames]
        tags: list[dict[str, object]] = []
        for name in dict.fromkeys(names):
            first = names.index(name)
            last = first + names.count(name) - 1
            if set(names[first : last + 1]) != {name}:
                raise ValueError(f"{self.name}: the frames of '{name}' must stand together")
            tags.append({"name": name, "from": first, "to": last, "direction": "forward"})
        return tags

    def save(self, folder: Path) -> None:
        width, height = self.frames[0].image.size
        columns = min(len(self.frames), max(1, SHEET_WIDTH // width))
        rows = -(-len(self.frames) // columns)
        image = Image.new("RGBA", (columns * width, rows * height))

        entries = []
        for index, frame in enumerate(self.frames):
            x, y = index % columns * width, index // columns * height
            image.paste(frame.image, (x, y))
            place = {"x": x, "y": y, "w": width, "h": height}
            entries.append({"frame": place, "duration": frame.milliseconds})

        path = folder / f"{self.name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        image.save(path, optimize=True)
        if len(self.frames) > 1:
            data = {"frames": entries, "meta": {"image": path.name, "frameTags": self.tags()}}
            path.with_suffix(".json").write_text(json.dumps(data) + "\n")
