"""Renders a game's store screenshots and trailer from recordings, into `build/store/ID/`.

Usage: build_store.py GAME [screenshots | trailer | contact [RUN...]]

GAME is an id under `content/`, or the folder of a game's pack, named for its id.
`contact` draws each run as a sheet of timed pictures, to choose moments from.
"""

import shlex
import shutil
import sys
from pathlib import Path

from PIL import Image, ImageDraw

from folders import ROOT
from footage import SCREEN, TICKS_PER_SECOND, Recording, clock
from store_file import Moment, read_kit
from store_trailer import STORE_SIZE, encode, trailer_frames

DEALING_TICKS = 110  # until the cards lie still, even those of a chest
CONTACT_COLUMNS, CONTACT_ROWS = 5, 6
THUMBNAIL = (SCREEN[0] // 2, SCREEN[1] // 2)


class Store:
    def __init__(self, pack: Path) -> None:
        self.game = pack.name
        self.kit = read_kit(pack)
        self.folder = ROOT / "build" / "store" / self.game
        self.options: tuple[str, ...] = ("--lang", self.kit.language)
        if pack.parent != ROOT / "content":
            self.options += ("--mods", str(pack))
        self.recordings = {
            name: Recording(path, self.options) for name, path in self.kit.played_runs.items()
        }

    def recording_of(self, run: str) -> Recording:
        """A bot plays its run when that is first wanted."""
        if run not in self.recordings:
            if run not in self.kit.bot_runs:
                raise ValueError(f"there is no run '{run}'")
            recording = Recording(self.folder / "recordings" / f"{run}.json", self.options)
            recording.make(f"--game {shlex.quote(self.game)} {self.kit.bot_runs[run]}")
            self.recordings[run] = recording
        return self.recordings[run]

    def still_of(self, moment: Moment) -> Image.Image:
        seconds = (DEALING_TICKS + 1) / TICKS_PER_SECOND if moment.cards else 0
        recording = self.recording_of(moment.run)
        return list(recording.frames(moment.start, seconds, DEALING_TICKS, moment.cards))[-1]

    def save(self, picture: Image.Image, folder: str, name: str) -> None:
        path = self.folder / folder / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        picture.save(path)
        print(path.relative_to(ROOT))

    def build_screenshots(self) -> None:
        shutil.rmtree(self.folder / "screenshots", ignore_errors=True)
        for number, (name, moment) in enumerate(self.kit.screenshots.items(), 1):
            picture = self.still_of(moment).resize(STORE_SIZE, Image.NEAREST)
            self.save(picture, "screenshots", f"{number}_{name}")

    def build_trailer(self) -> None:
        path = self.folder / "trailer.mp4"
        self.folder.mkdir(parents=True, exist_ok=True)
        seconds = encode(trailer_frames(self.kit, self.recording_of), path)
        print(f"{path.relative_to(ROOT)}, {seconds:.1f} s")

    def build_contact_sheet(self, run: str) -> None:
        recording = self.recording_of(run)
        step = int(-(-recording.seconds() // (CONTACT_COLUMNS * CONTACT_ROWS))) or 1
        sheet = Image.new("RGB", (THUMBNAIL[0] * CONTACT_COLUMNS, THUMBNAIL[1] * CONTACT_ROWS))
        frames = recording.frames(0, recording.seconds(), step * TICKS_PER_SECOND)
        for index, frame in enumerate(frames):
            thumbnail = frame.resize(THUMBNAIL, Image.BOX)
            pen = ImageDraw.Draw(thumbnail)
            pen.rectangle((0, 0, 52, 12), fill="black")
            pen.text((2, 1), clock(index * step), fill="white")
            row, column = divmod(index, CONTACT_COLUMNS)
            sheet.paste(thumbnail, (column * THUMBNAIL[0], row * THUMBNAIL[1]))
        self.save(sheet, "contact", run)


def build(store: Store, words: list[str]) -> None:
    match words:
        case []:
            store.build_screenshots()
            store.build_trailer()
        case ["screenshots"]:
            store.build_screenshots()
        case ["trailer"]:
            store.build_trailer()
        case ["contact", *runs]:
            for run in runs or [*store.kit.played_runs, *store.kit.bot_runs]:
                store.build_contact_sheet(run)
        case _:
            sys.exit(__doc__)


def main(game: str = "", *words: str) -> None:
    shipped = ROOT / "content" / game
    pack = (shipped if shipped.is_dir() else Path(game)).resolve()
    description = pack / "assets" / "source" / "store.toml"
    if not description.is_file():
        sys.exit(f"There is no {description}" if game else __doc__)
    try:
        build(Store(pack), list(words))
    except (ValueError, OSError) as error:
        sys.exit(f"{description}: {error}")


if __name__ == "__main__":
    main(*sys.argv[1:])
