"""Reads a `.score` file into timed notes. README.md describes the format."""

from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Iterator

import numpy as np

from instruments import INSTRUMENTS
from synthesis import gain, midi_key

ACCENTS = {"!": 3.5, "?": -6.0}
ORNAMENTS = "~^/\\"
DRUM_KEY = 69
STEPS_PER_BEAT = 12

Bars = list[list[str]]
Span = tuple[str, float, float]  # A step, and its start and end counted in bars.


@dataclass
class Note:
    instrument: str
    start: float
    held: float
    key: int
    strength: float
    sour: float


@dataclass
class Voice:
    instrument: str
    level: float = 0.0
    pan: float = 0.0
    room: float = 0.25
    gate: float = 1.0
    sour: float = 0.0
    notes: list[Note] = field(default_factory=list)


@dataclass
class Section:
    harmony: Bars
    bar_times: list[float]
    sour: tuple[float, float]

    def time_at(self, bar: float) -> float:
        return float(np.interp(bar, range(len(self.bar_times)), self.bar_times))

    def sour_at(self, bar: float) -> float:
        return float(np.interp(bar, (0, len(self.harmony)), self.sour))

    def chord_at(self, bar: float) -> str:
        chords = self.harmony[int(bar)]
        return chords[int(bar % 1 * len(chords) + 1e-6)]

    def following_chords(self, steps: list[Span]) -> Iterator[Span]:
        """The same steps, but a held chord tone is struck again when the chord changes."""
        changes = [start for _, start, _ in spans(self.harmony)]
        for step, start, end in steps:
            cuts = [bar for bar in changes if start < bar < end] if step[0].isdigit() else []
            for first, last in pairwise([start, *cuts, end]):
                yield step, first, last


def commands(text: str) -> Iterator[tuple[int, list[str], list[str]]]:
    """Each line at the margin, with its number and the indented lines under it."""
    found: list[tuple[int, list[str], list[str]]] = []
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        if line.startswith(" ") and found:
            found[-1][2].append(line.strip())
        else:
            found.append((number, line.split(), []))
    return iter(found)


def options_in(words: list[str], *allowed: str) -> dict[str, str]:
    options = {}
    for word in words:
        name, _, value = word.partition("=")
        if name not in allowed or not value:
            raise ValueError(f"'{word}' does not set one of: {', '.join(allowed)}")
        options[name] = value
    return options


def ramp(text: str) -> tuple[float, float]:
    first, _, last = text.partition("..")
    return float(first), float(last or first)


def spans(bars: Bars) -> list[Span]:
    """Each sounding step, lengthened by the holds that follow it."""
    found: list[Span] = []
    for number, bar in enumerate(bars):
        for index, step in enumerate(bar):
            end = number + (index + 1) / len(bar)
            if step != "-":
                found.append((step, number + index / len(bar), end))
            elif found:
                found[-1] = (found[-1][0], found[-1][1], end)
    return [span for span in found if span[0] != "."]


def manner_of(instrument: str, step: str) -> tuple[str, str]:
    """What plays a step, and the step without its ornament or the name of its stroke."""
    if f"{instrument} {step}" in INSTRUMENTS:
        return f"{instrument} {step}", "x"
    if step[-1] not in ORNAMENTS:
        return instrument, step
    if f"{instrument} {step[-1]}" not in INSTRUMENTS:
        raise ValueError(f"{instrument} cannot play the ornament of '{step}'")
    return f"{instrument} {step[-1]}", step[:-1]


class Score:
    def __init__(self, path: Path) -> None:
        self.name = path.stem
        self.tempo = 120.0
        self.beats = 4
        self.hall = 2.0
        self.seconds = 0.0
        self.voices: dict[str, Voice] = {}
        self.chords: dict[str, list[int]] = {}
        self.phrases: dict[str, Bars] = {}
        for number, words, body in commands(path.read_text()):
            try:
                self.run(words, body)
            except KeyError as error:
                raise ValueError(f"{path.name}:{number}: {error} is not defined") from error
            except (ValueError, IndexError) as error:
                raise ValueError(f"{path.name}:{number}: {error}") from error

    def run(self, words: list[str], body: list[str]) -> None:
        match words:
            case ["tempo", value]:
                self.tempo = float(value)
            case ["beats", value]:
                self.beats = int(value)
            case ["hall", value]:
                self.hall = float(value)
            case ["voice", name, instrument, *options]:
                self.add_voice(name, instrument, options)
            case ["chord", name, *notes]:
                self.chords[name] = [midi_key(note) for note in notes]
            case ["phrase", name, *steps]:
                self.add_phrase(name, [" ".join(steps), *body])
            case ["section", _, harmony, *options]:
                self.add_section(self.phrases[harmony], options, body)
            case _:
                raise ValueError(f"cannot read '{' '.join(words)}'")

    def add_voice(self, name: str, instrument: str, words: list[str]) -> None:
        if instrument not in INSTRUMENTS:
            raise KeyError(instrument)
        voice = Voice(instrument)
        for option, value in options_in(words, "level", "pan", "room", "gate", "sour").items():
            setattr(voice, option, float(value))
        self.voices[name] = voice

    def add_phrase(self, name: str, lines: list[str]) -> None:
        text = "|".join(lines).replace(",|", " ")
        bars = [bar.split() for bar in text.split("|") if bar.strip()]
        for bar in bars:
            if self.beats * STEPS_PER_BEAT % len(bar):
                raise ValueError(f"'{' '.join(bar)}' does not fit {self.beats} beats")
        self.phrases[name] = bars

    def add_section(self, harmony: Bars, words: list[str], parts: list[str]) -> None:
        options = options_in(words, "tempo", "sour")
        tempos = np.linspace(*ramp(options.get("tempo", str(self.tempo))), len(harmony))
        bar_times = [self.seconds, *(self.seconds + np.cumsum(60 * self.beats / tempos))]
        section = Section(harmony, bar_times, ramp(options.get("sour", "0")))
        for part in parts:
            voice, phrase, *settings = part.split()
            self.add_part(section, self.voices[voice], phrase, settings)
        self.seconds = bar_times[-1]

    def add_part(self, section: Section, voice: Voice, phrase: str, words: list[str]) -> None:
        options = options_in(words, "octave", "level")
        bars = self.phrases[phrase]
        repeats, spare = divmod(len(section.harmony), len(bars))
        if spare:
            raise ValueError(f"{phrase} has {len(bars)} bars, the section {len(section.harmony)}")
        shift = 12 * int(options.get("octave", "0"))
        levels = ramp(options.get("level", "0"))

        for step, start, end in section.following_chords(spans(bars * repeats)):
            time = section.time_at(start)
            held = (section.time_at(end) - time) * voice.gate
            level = float(np.interp(start, (0, len(section.harmony)), levels))
            strength = gain(level + ACCENTS.get(step[-1], 0.0))
            sour = section.sour_at(start) * voice.sour
            instrument, tones = manner_of(voice.instrument, step.rstrip("!?"))
            for key in self.keys_of(tones, section.chord_at(start)):
                voice.notes.append(Note(instrument, time, held, key + shift, strength, sour))

    def keys_of(self, step: str, chord: str) -> list[int]:
        if step == "x":
            return [DRUM_KEY]
        if step.isdigit():
            tones = self.chords[chord]
            if not all(1 <= int(digit) <= len(tones) for digit in step):
                raise ValueError(f"'{step}' asks for a note that {chord} lacks")
            return [tones[int(digit) - 1] for digit in step]
        return [midi_key(name) for name in step.split("+")]
