"""Makes the README's animation and screenshots in `docs/media/`, from runs of the built game."""

import tempfile
from pathlib import Path

from PIL import Image

from folders import ROOT
from footage import TICKS_PER_SECOND, Recording, clock

MEDIA = ROOT / "docs" / "media"

# The options that start each run, and the seconds of play before the picture is taken.
SCREENSHOTS = {
    "grimholt": ("--at 9:56 --seed 2", 14.0),
    "village-road": ("--game eerie_village --stage mountain_temple --at middle --seed 1", 30.0),
    "village-boss": ("--game eerie_village --stage bone_valley --at arena --seed 1", 12.0),
}
ANIMATION = ("--at 12:40 --seed 6", 24.0)
ANIMATION_FRAMES = 40
FRAME_TICKS = 3


def frames_of(options: str, start: float, count: int) -> list[Image.Image]:
    seconds = count * FRAME_TICKS / TICKS_PER_SECOND
    with tempfile.TemporaryDirectory() as folder:
        recording = Recording(Path(folder) / "run.json")
        recording.make(f"--invincible {options} --for {clock(start + seconds)}")
        return list(recording.frames(start, seconds, FRAME_TICKS))


def main() -> None:
    MEDIA.mkdir(parents=True, exist_ok=True)
    for name, (options, seconds) in SCREENSHOTS.items():
        frames_of(options, seconds, 1)[0].save(MEDIA / f"{name}.png", optimize=True)

    frames = frames_of(*ANIMATION, ANIMATION_FRAMES)
    first, *rest = [frame.quantize(dither=Image.NONE) for frame in frames]
    duration = 1000 * FRAME_TICKS // TICKS_PER_SECOND
    first.save(MEDIA / "night.gif", save_all=True, append_images=rest, duration=duration, loop=0)


if __name__ == "__main__":
    main()
