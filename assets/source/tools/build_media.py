"""Makes the README's animation and screenshots in `docs/media/`, from runs of the built game."""

import subprocess
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent.parent.parent
MEDIA = ROOT / "docs" / "media"

# The options that start each run, and the seconds of play before the picture is taken.
SCREENSHOTS = {
    "grimholt": ("--at 9:58 --seed 2", 14.0),
    "cemetery": ("--stage cemetery --character fritz --at 11:00 --seed 4", 20.0),
    "herald": ("--at 20:00 --seed 4 --give gears:8 --give bible:8 --give needles:6", 9.5),
}
ANIMATION = ("--at 12:40 --seed 6", 24.0)
ANIMATION_FRAMES = 40
FRAME_SECONDS = 0.05


def frame_of(options: str, seconds: float) -> Image.Image:
    """A run is the same every time, so stopping it later gives the next frame."""
    with tempfile.TemporaryDirectory() as folder:
        picture = Path(folder) / "frame.png"
        stop = f"{int(seconds // 60)}:{seconds % 60:05.2f}"
        command = [str(ROOT / "build" / "vesper"), "sim", "--invincible", *options.split()]
        command += ["--for", stop, "--user-dir", folder, "--screenshot", str(picture)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return Image.open(picture).convert("RGB")


def main() -> None:
    MEDIA.mkdir(parents=True, exist_ok=True)
    for name, (options, seconds) in SCREENSHOTS.items():
        frame_of(options, seconds).save(MEDIA / f"{name}.png", optimize=True)

    options, start = ANIMATION
    frames = [frame_of(options, start + i * FRAME_SECONDS) for i in range(ANIMATION_FRAMES)]
    first, *rest = [frame.quantize(dither=Image.NONE) for frame in frames]
    duration = round(FRAME_SECONDS * 1000)
    first.save(MEDIA / "night.gif", save_all=True, append_images=rest, duration=duration, loop=0)


if __name__ == "__main__":
    main()
