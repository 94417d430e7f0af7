"""Reads a game's `assets/source/store.toml`. docs/modding.md describes it."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from folders import ROOT

Table = dict[str, Any]


@dataclass
class Moment:
    run: str
    start: float
    seconds: float
    cards: bool


@dataclass
class Kit:
    language: str
    backdrop: Path
    logo: Path
    bot_runs: dict[str, str]
    played_runs: dict[str, Path]
    screenshots: dict[str, Moment]
    cuts: list[Moment]


def check_fields(place: str, table: object, needed: dict[str, type], **optional: type) -> None:
    if not isinstance(table, dict):
        raise ValueError(f"{place} must be a table")
    known = needed | optional
    for name, value in table.items():
        if name not in known:
            raise ValueError(f"{place} has no field '{name}'; it takes {', '.join(known)}")
        if not isinstance(value, (int, float) if known[name] is float else known[name]):
            raise ValueError(f"{place}: '{name}' must be a {known[name].__name__}")
    for name in needed:
        if name not in table:
            raise ValueError(f"{place} needs the field '{name}'")


def moment_of(place: str, table: Table, runs: Table, is_cut: bool) -> Moment:
    needed: dict[str, type] = {"run": str, "at": str}
    if is_cut:
        needed["seconds"] = float
    check_fields(place, table, needed, cards=bool)
    time = re.fullmatch(r"(\d+):([0-5]\d(?:\.\d+)?)", table["at"])
    if not time:
        raise ValueError(f"""{place}: 'at' must be a time such as "0:12.5\"""")
    if table["run"] not in runs:
        raise ValueError(f"{place}: there is no run '{table['run']}'")
    if is_cut and table["seconds"] <= 0:
        raise ValueError(f"{place}: 'seconds' must be more than 0")
    start = 60 * int(time[1]) + float(time[2])
    return Moment(table["run"], start, table.get("seconds", 0), table.get("cards", False))


def picture_of(pack: Path, sprite: str) -> Path:
    for assets in (pack / "assets", ROOT / "assets"):
        path = assets / "sprites" / f"{sprite}.png"
        if path.is_file():
            return path
    raise ValueError(f"there is no sprite '{sprite}'")


def read_kit(pack: Path) -> Kit:
    sources = pack / "assets" / "source"
    kit = tomllib.loads((sources / "store.toml").read_text())
    needed: dict[str, type] = {
        "backdrop": str,
        "logo": str,
        "trailer": list,
        "runs": dict,
        "screenshots": dict,
    }
    check_fields("the file", kit, needed, language=str)

    runs = kit["runs"]
    for name, run in runs.items():
        check_fields(f"the run {name}", run, {}, bot=str, recording=str)
        if len(run) != 1:
            raise ValueError(f"the run {name} needs either 'bot' or 'recording'")

    return Kit(
        language=kit.get("language", "en"),
        backdrop=picture_of(pack, kit["backdrop"]),
        logo=picture_of(pack, kit["logo"]),
        bot_runs={name: run["bot"] for name, run in runs.items() if "bot" in run},
        played_runs={
            name: sources / run["recording"] for name, run in runs.items() if "recording" in run
        },
        screenshots={
            name: moment_of(f"the screenshot {name}", table, runs, is_cut=False)
            for name, table in kit["screenshots"].items()
        },
        cuts=[
            moment_of(f"cut {number} of the trailer", table, runs, is_cut=True)
            for number, table in enumerate(kit["trailer"], 1)
        ],
    )
