"""Draws sprite sheets side by side, enlarged and on the floor's colour, for judging by eye."""

from pathlib import Path

from PIL import Image, ImageDraw

from sheet import Sheet, color

ZOOM = 4
WIDTH = 1600
GAP = 8
LABEL_HEIGHT = 14


def draw_contact_sheet(sheets: list[Sheet], path: Path) -> None:
    pictures: list[tuple[Image.Image, str, int, int]] = []
    x, y, row_height = GAP, GAP, 0
    for sheet in sheets:
        for index, frame in enumerate(sheet.frames):
            zoom = max(1, min(ZOOM, (WIDTH - 2 * GAP) // frame.image.width))
            size = (frame.image.width * zoom, frame.image.height * zoom)
            if x + size[0] > WIDTH:
                x, y, row_height = GAP, y + row_height + GAP, 0
            label = sheet.name.rpartition("/")[2] if index == 0 else ""
            pictures.append((frame.image.resize(size, Image.NEAREST), label, x, y))
            x += max(size[0], 6 * len(label)) + GAP
            row_height = max(row_height, size[1] + LABEL_HEIGHT)

    page = Image.new("RGBA", (WIDTH, y + row_height + GAP), color("stone.0"))
    pen = ImageDraw.Draw(page)
    for picture, label, x, y in pictures:
        pen.text((x, y), label)
        page.alpha_composite(picture, (x, y + LABEL_HEIGHT))
    path.parent.mkdir(parents=True, exist_ok=True)
    page.save(path)
