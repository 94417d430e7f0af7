"""Joins a kit's cuts between two showings of the logo, and encodes them as a silent MP4."""

import json
import subprocess
from pathlib import Path
from typing import Callable, Iterable, Iterator

from PIL import Image, ImageEnhance

from footage import SCREEN, TICKS_PER_SECOND, Recording
from store_file import Kit

STORE_SIZE = (1920, 1080)
FRAMES_PER_SECOND = 30
OPENING_SECONDS = 2.5
CLOSING_SECONDS = 3.0
FADE_SECONDS = 0.4
BACKDROP_BRIGHTNESS = 0.6
LOGO_ROOM = (600, 260)
LOGO_RISE = 10


def enlarged(picture: Image.Image, factor: int) -> Image.Image:
    return picture.resize((picture.width * factor, picture.height * factor), Image.NEAREST)


def frame_of(path: Path, tag: str) -> Image.Image:
    """A sheet's first frame with that tag, or else its first; or the whole of a plain picture."""
    picture = Image.open(path).convert("RGBA")
    if not path.with_suffix(".json").is_file():
        return picture
    sheet = json.loads(path.with_suffix(".json").read_text())
    frames = sheet["frames"]
    starts = {entry["name"]: entry["from"] for entry in sheet["meta"].get("frameTags", [])}
    box = list(frames.values() if isinstance(frames, dict) else frames)[starts.get(tag, 0)]["frame"]
    return picture.crop((box["x"], box["y"], box["x"] + box["w"], box["y"] + box["h"]))


def paste_centred(screen: Image.Image, picture: Image.Image, lower: int = 0) -> None:
    place = ((screen.width - picture.width) // 2, (screen.height - picture.height) // 2 + lower)
    screen.paste(picture, place, picture)


def logo_frames(kit: Kit, seconds: float) -> Iterator[Image.Image]:
    """The logo rises into place over the dimmed backdrop. Both ends fade to black."""
    backdrop = frame_of(kit.backdrop, kit.language)
    covering = max(-(-SCREEN[0] // backdrop.width), -(-SCREEN[1] // backdrop.height))
    scene = Image.new("RGB", SCREEN)
    paste_centred(scene, enlarged(backdrop, covering))
    scene = ImageEnhance.Brightness(scene).enhance(BACKDROP_BRIGHTNESS)

    logo = frame_of(kit.logo, kit.language)
    logo = enlarged(logo, max(1, min(LOGO_ROOM[0] // logo.width, LOGO_ROOM[1] // logo.height)))
    for index in range(round(seconds * FRAMES_PER_SECOND)):
        time = index / FRAMES_PER_SECOND
        frame = scene.copy()
        paste_centred(frame, logo, round(LOGO_RISE * max(1 - time, 0) ** 2))
        light = min(1, time / FADE_SECONDS, (seconds - time) / FADE_SECONDS)
        yield ImageEnhance.Brightness(frame).enhance(light)


def trailer_frames(kit: Kit, recording_of: Callable[[str], Recording]) -> Iterator[Image.Image]:
    yield from logo_frames(kit, OPENING_SECONDS)
    for number, cut in enumerate(kit.cuts, 1):
        ticks_apart = TICKS_PER_SECOND // FRAMES_PER_SECOND
        count = 0
        for frame in recording_of(cut.run).frames(cut.start, cut.seconds, ticks_apart, cut.cards):
            count += 1
            yield frame
        if count < round(cut.seconds * FRAMES_PER_SECOND):
            raise ValueError(f"the run {cut.run} ends before cut {number} of the trailer does")
    yield from logo_frames(kit, CLOSING_SECONDS)


def encode(frames: Iterable[Image.Image], path: Path) -> float:
    """Returns the film's length in seconds. A film that fails leaves no file."""
    # Colours are converted after the enlargement, and labelled, so that players do not guess.
    filters = "scale={}:{}:flags=neighbor,scale=out_color_matrix=bt709".format(*STORE_SIZE)
    command = ["ffmpeg", "-loglevel", "error", "-y", "-f", "rawvideo", "-pixel_format", "rgb24"]
    command += ["-video_size", "{}x{}".format(*SCREEN), "-framerate", str(FRAMES_PER_SECOND)]
    command += ["-i", "-", "-vf", filters, "-pix_fmt", "yuv420p"]
    command += ["-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709"]
    command += ["-c:v", "libx264", "-preset", "veryfast", "-crf", "18"]
    command += ["-movflags", "+faststart", str(path)]

    count = 0
    try:
        with subprocess.Popen(command, stdin=subprocess.PIPE) as ffmpeg:
            assert ffmpeg.stdin
            for frame in frames:
                ffmpeg.stdin.write(frame.tobytes())
                count += 1
        if ffmpeg.returncode != 0:
            raise ValueError("ffmpeg could not encode the trailer")
    except BaseException:
        path.unlink(missing_ok=True)
        raise
    return count / FRAMES_PER_SECOND
