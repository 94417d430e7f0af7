"""Draws a whole level, plain and under an imitation of the game's night, for judging by eye."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from contact_sheet import draw_contact_sheet
from map_grid import TILE, cells
from map_level import Level
from map_tiles import FLIPPED, TileLayers
from sheet import Frame, Sheet, color

AMBIENT = (0.72, 0.72, 0.86)
LIGHT_STRENGTH = 0.6
BRIGHTEST = 1.25


def draw_level(level: Level, tiles: TileLayers) -> Image.Image:
    image = Image.new("RGB", (level.columns * TILE, level.rows * TILE))
    for name, grid in tiles.layers.items():
        if name == "walls":
            continue
        for x, y in cells(grid):
            tile = tiles.tiles[(grid[y, x] & ~FLIPPED) - 1]
            if grid[y, x] & FLIPPED:
                tile = ImageOps.mirror(tile)
            image.paste(tile, (x * TILE, y * TILE), tile)

    for prop in sorted(level.props, key=lambda prop: prop.bottom):
        frame = prop.picture.frames[0]
        image.paste(frame, (prop.left, prop.top), frame)
    return image


def at_night(level: Level, image: Image.Image) -> Image.Image:
    brightness = np.full((image.height, image.width, 3), AMBIENT, dtype=np.float32)
    for light in level.lights:
        rows = slice(max(0, light.y - light.radius), min(image.height, light.y + light.radius))
        columns = slice(max(0, light.x - light.radius), min(image.width, light.x + light.radius))
        ys, xs = np.mgrid[rows, columns]
        falloff = np.clip(1 - (np.hypot(xs - light.x, ys - light.y) / light.radius) ** 2, 0, 1) ** 2
        tint = np.array(color(light.color)[:3]) / 255 * LIGHT_STRENGTH
        brightness[rows, columns] += falloff[:, :, None] * tint
    pixels = np.array(image) * np.minimum(brightness, BRIGHTEST)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def write_previews(level: Level, tiles: TileLayers, folder: Path) -> None:
    pictures = {prop.picture.name: prop.picture for prop in level.props}
    sheets = [Sheet(name, [Frame(picture.frames[0])]) for name, picture in pictures.items()]
    sheets.sort(key=lambda sheet: sheet.frames[0].image.height)
    draw_contact_sheet(sheets, folder / f"{level.name}_props.png")

    image = draw_level(level, tiles)
    image.save(folder / f"{level.name}.png", compress_level=1)
    at_night(level, image).save(folder / f"{level.name}_night.png", compress_level=1)
