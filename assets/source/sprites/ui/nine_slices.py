"""The large frames: a panel, two cards and a page, each three tiles by three.

The engine repeats the middle tile of each edge and cuts it off wherever the far corner begins,
so the straight lines run unbroken and each corner ends in a flower that covers the cut.
"""

from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from sheet import Color, Frame, Sheet, color, outlined
from sprite_file import SpriteFile

TILE = 24
SIZE = 3 * TILE
PARTS = SpriteFile(Path(__file__).with_name("frame_parts.sprite"), "").parts

PARCHMENT = "#F3E4BF"
PARCHMENT_SHADE = "#E8D3A6"
PARCHMENT_EDGE = "#D6B685"

# Each ring is one pixel wide, from the outside in: its tone at the top left and the bottom right.
Rings = list[tuple[str, str]]
PANEL_RINGS: Rings = [
    ("ink.0", "ink.0"),
    ("stone.3", "stone.0"),
    ("stone.2", "stone.1"),
    ("stone.1", "stone.2"),
    ("ink.0", "ink.0"),
    ("ink.1", "ink.1"),
    ("ink.1", "ink.1"),
    ("ink.1", "ink.1"),
    ("ink.1", "ink.1"),
    ("plum.1", "plum.1"),
]
CARD_RINGS: Rings = [
    ("ink.0", "ink.0"),
    ("plum.2", "plum.0"),
    *[("plum.1", "plum.1")] * 6,
    ("plum.0", "plum.2"),
    ("gold.1", "gold.1"),
    ("wood.1", "wood.1"),
    (PARCHMENT_EDGE, PARCHMENT_EDGE),
    (PARCHMENT_SHADE, PARCHMENT_SHADE),
    (PARCHMENT_SHADE, PARCHMENT_SHADE),
]
GOLD_CARD_RINGS: Rings = [
    ("ink.0", "ink.0"),
    ("gold.4", "gold.1"),
    ("gold.3", "gold.2"),
    *[("gold.1", "gold.1")] * 5,
    ("gold.2", "gold.3"),
    ("gold.4", "gold.4"),
    ("gold.0", "gold.0"),
    ("flame.3", "flame.3"),
    ("#FBE5A6", "#FBE5A6"),
    ("#FBE5A6", "#FBE5A6"),
]
PAGE_RINGS: Rings = [
    ("wood.0", "wood.0"),
    (PARCHMENT_EDGE, "wood.4"),
    (PARCHMENT_EDGE, PARCHMENT_EDGE),
    (PARCHMENT_SHADE, PARCHMENT_EDGE),
    (PARCHMENT_SHADE, PARCHMENT_SHADE),
    (PARCHMENT_SHADE, PARCHMENT_SHADE),
]

DUSK = {"moss.5": "moss.4", "moss.4": "moss.3", "moss.3": "moss.2", "moss.2": "moss.1"}
GILDING = {
    "moss.5": "white",
    "moss.4": "gold.4",
    "moss.3": "gold.3",
    "moss.2": "gold.2",
}


def blank() -> Image.Image:
    return Image.new("RGBA", (SIZE, SIZE))


def recoloured(image: Image.Image, swaps: dict[str, str]) -> Image.Image:
    table: dict[Color, Color] = {color(old): color(new) for old, new in swaps.items()}
    result = image.copy()
    for y in range(image.height):
        for x in range(image.width):
            pixel = image.getpixel((x, y))
            result.putpixel((x, y), table.get(pixel, pixel))
    return result


def transposed(image: Image.Image) -> Image.Image:
    return image.transpose(Image.TRANSPOSE)


def in_every_corner(top_left: Image.Image) -> Image.Image:
    top = Image.alpha_composite(top_left, ImageOps.mirror(top_left))
    return Image.alpha_composite(top, ImageOps.flip(top))


def put_upright_in_corners(image: Image.Image, part: Image.Image, x: int, y: int) -> None:
    """Places a part four times without mirroring it, so its light stays at the top left."""
    for left in (x, SIZE - x - part.width):
        for top in (y, SIZE - y - part.height):
            image.alpha_composite(part, (left, top))


def board(rings: Rings, inside: str, margin: int) -> Image.Image:
    image = blank()
    pen = ImageDraw.Draw(image)
    for near, (lit, shaded) in enumerate([*rings, (inside, inside)], start=margin):
        far = SIZE - 1 - near
        pen.rectangle((near, near, far, far), color(shaded))
        pen.rectangle((near, near, far - 1, far - 1), color(lit))
    return image


def vines() -> Image.Image:
    """One vine along each edge, starting under the roses."""
    top = blank()
    for tile in range(3):
        top.alpha_composite(PARTS["vine"], (tile * TILE, 1))
    top.paste((0, 0, 0, 0), (0, 0, TILE - 4, TILE))
    top.paste((0, 0, 0, 0), (2 * TILE + 4, 0, SIZE, TILE))
    across = Image.alpha_composite(top, ImageOps.flip(top))
    return Image.alpha_composite(across, transposed(across))


def leaves() -> Image.Image:
    corner = blank()
    corner.alpha_composite(PARTS["leaf"], (11, 1))
    corner.alpha_composite(ImageOps.flip(PARTS["leaf"]), (11, 8))
    return in_every_corner(Image.alpha_composite(corner, transposed(corner)))


def flowers() -> Image.Image:
    image = blank()
    put_upright_in_corners(image, PARTS["rose"], 1, 1)
    put_upright_in_corners(image, PARTS["bud"], 17, 4)
    put_upright_in_corners(image, PARTS["bud"], 4, 17)
    return image


def overgrown(image: Image.Image, swaps: dict[str, str], ink: str) -> Image.Image:
    for layer in (vines(), leaves(), flowers()):
        image.alpha_composite(outlined(recoloured(layer, swaps), color(ink)))
    return image


def page() -> Image.Image:
    image = board(PAGE_RINGS, PARCHMENT, 0)

    corner = blank()
    corner.alpha_composite(PARTS["stain"], (6, 6))
    pen = ImageDraw.Draw(corner)
    for inset, tone in ((7, "wood.3"), (10, "wood.4")):
        pen.line((TILE - 1, inset, SIZE // 2, inset), color(tone))
        pen.line((inset, TILE - 1, inset, SIZE // 2), color(tone))
    corner.alpha_composite(PARTS["corner_curl"], (5, 5))
    image.alpha_composite(in_every_corner(corner))

    image.alpha_composite(PARTS["blood"], (SIZE - 23, 8))
    image.paste(PARTS["dog_ear"], (SIZE - 10, SIZE - 10))
    # Tears stay in the corner tiles, where they do not repeat.
    tear = PARTS["tear"]
    image.paste(tear, (13, 0))
    image.paste(transposed(tear), (0, SIZE - 21))
    image.paste(ImageOps.mirror(transposed(tear)), (SIZE - tear.height, 15))
    image.paste(PARTS["worn_corner"], (0, 0))
    image.paste(ImageOps.flip(PARTS["worn_corner"]), (0, SIZE - 4))
    image.paste(ImageOps.mirror(PARTS["worn_corner"]), (SIZE - 4, 0))
    return image


def build() -> list[Sheet]:
    frames = {
        "panel": overgrown(board(PANEL_RINGS, "#251634", 4), DUSK, "ink.0"),
        "card": overgrown(board(CARD_RINGS, PARCHMENT, 2), {}, "ink.1"),
        "card_new": overgrown(board(GOLD_CARD_RINGS, "#FFF1CB", 2), GILDING, "wood.1"),
        "page": page(),
    }
    return [Sheet(f"ui/{name}", [Frame(image)]) for name, image in frames.items()]
