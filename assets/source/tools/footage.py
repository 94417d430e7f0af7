"""Makes recordings with the built game, and has `vesper replay` draw their frames."""

import json
import shlex
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

from PIL import Image

from folders import ROOT

TICKS_PER_SECOND = 60
SCREEN = (640, 360)


def clock(seconds: float) -> str:
    """A time as the command line takes it."""
    minutes, hundredths = divmod(round(seconds * 100), 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


@dataclass
class Recording:
    path: Path
    common_options: tuple[str, ...] = ()

    def vesper(self, *arguments: str) -> None:
        """Runs on an empty user folder, so that nobody's profile, settings or mods show."""
        with tempfile.TemporaryDirectory() as user_folder:
            command = [str(ROOT / "build" / "vesper"), *arguments, *self.common_options]
            command += ["--user-dir", user_folder]
            if subprocess.run(command, stdout=subprocess.DEVNULL).returncode != 0:
                raise ValueError(f"`vesper {shlex.join(arguments)}` failed")

    def make(self, options: str) -> None:
        """Lets a bot play, with these options of `vesper sim`."""
        self.vesper("sim", *shlex.split(options), "--record", str(self.path))

    def seconds(self) -> float:
        return int(json.loads(self.path.read_text())["ticks"]) / TICKS_PER_SECOND

    def frames(
        self, start: float, seconds: float, ticks_apart: int, cards: bool = False
    ) -> Iterator[Image.Image]:
        """With `cards`, they begin at the first offer of cards after `start`."""
        with tempfile.TemporaryDirectory() as folder:
            options = ["--from", clock(start), "--for", clock(seconds), "--every", str(ticks_apart)]
            options += ["--cards"] if cards else []
            self.vesper("replay", str(self.path), "--frames", folder, *options)
            for path in sorted(Path(folder).glob("*.png")):
                yield Image.open(path).convert("RGB")
