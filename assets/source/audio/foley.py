"""The register of sound effects, and the materials they are made from."""

from dataclasses import dataclass
from typing import Callable

import numpy as np
from scipy import signal

from audio_meters import burst_loudness, leading_silence, peak
from instruments import Instrument
from synthesis import (
    Signal,
    after,
    bandpass,
    faded,
    gain,
    glide,
    hertz,
    highpass,
    mix,
    noise,
    normalised,
    resonator,
    room_response,
    samples,
    saw,
    seeded,
    sine,
    struck,
    swept_noise,
    wave,
)

EFFECT_CEILING = -4.0
ROOM_SECONDS = 1.1

Recipe = Callable[[], Signal]


@dataclass
class Effect:
    recipe: Recipe
    seconds: float
    loudness: float
    room: float

    def render(self) -> Signal:
        sound = self.recipe()
        if self.room:
            sound = mix(sound, self.room * signal.oaconvolve(sound, room_response(ROOM_SECONDS)))
        sound = highpass(sound, 35)
        sound = sound[samples(leading_silence(sound)) :][: samples(self.seconds)]
        sound = faded(sound, 0.0005, self.seconds / 4)
        boost = min(self.loudness - burst_loudness(sound), EFFECT_CEILING - peak(sound))
        return sound * gain(boost)


EFFECTS: dict[str, Effect] = {}


def effect(seconds: float, loudness: float, room: float = 0.0) -> Callable[[Recipe], Recipe]:
    """Registers a recipe under its own name, with its longest length and its loudness in LUFS."""

    def register(recipe: Recipe) -> Recipe:
        EFFECTS[recipe.__name__] = Effect(recipe, seconds, loudness, room)
        return recipe

    return register


def thump(start: float, end: float, seconds: float) -> Signal:
    return struck(sine(glide(seconds, start, (start * end) ** 0.5 * 0.9, end)), seconds / 3.5)


def burst(seconds: float, low: float, high: float) -> Signal:
    return normalised(struck(noise(seconds, low, high), seconds / 4.5))


def whoosh(seconds: float, width: float, *pitches: float, crest: float = 0.35) -> Signal:
    """Moving air, loudest at `crest` of the way through."""
    air = swept_noise(glide(seconds, *pitches), width)
    return faded(air, seconds * crest, seconds * (1 - crest))


def metal(pitch: float, decay: float) -> Signal:
    modes = [
        (1, 1, decay),
        (1.47, 0.6, decay * 0.7),
        (2.09, 0.45, decay / 2),
        (2.9, 0.3, decay / 3),
    ]
    return normalised(resonator(pitch, modes, decay * 6))


def glass(pitch: float, decay: float) -> Signal:
    modes = [(1, 1, decay), (1.012, 0.5, decay), (2.32, 0.4, decay / 2), (4.25, 0.15, decay / 4)]
    return normalised(resonator(pitch, modes, decay * 6))


def wood(pitch: float, decay: float) -> Signal:
    modes = [(1, 1, decay), (2.2, 0.6, decay * 0.6), (3.7, 0.4, decay / 3), (6.1, 0.2, decay / 5)]
    return normalised(resonator(pitch, modes, decay * 6))


def scatter(
    material: Instrument, count: int, seconds: float, pitches: tuple[float, float], decay: float
) -> Signal:
    """Pieces that land one after another, ever more softly."""
    random = seeded(count, seconds, pitches)
    pieces = []
    for index in range(count):
        time = seconds * (index + random.uniform(0, 0.7)) / count if index else 0.0
        piece = material(random.uniform(*pitches), decay)
        pieces.append(after(time, piece * (1 - 0.8 * index / count)))
    return normalised(mix(*pieces))


def run(play: Instrument, notes: str, step: float, held: float = 0.2) -> Signal:
    """Notes `step` seconds apart; a step of 0 makes a chord."""
    tones = (play(hertz(name), held) for name in notes.split())
    return normalised(mix(*(after(index * step, tone) for index, tone in enumerate(tones))))


def cry(seconds: float, rasp: float, formants: tuple[float, ...], *pitches: float) -> Signal:
    """A throat that follows `pitches` and rattles `rasp` times a second."""
    cords = saw(glide(seconds, *pitches) * (1 + 0.05 * wave(seconds, rasp * 0.37)))
    source = cords * (1 + 0.7 * wave(seconds, rasp)) + 0.5 * noise(seconds, 300, 4000)
    return normalised(mix(*(bandpass(source, centre * 0.85, centre * 1.15) for centre in formants)))


def creak(seconds: float, *rates: float) -> Signal:
    """Wood that sticks and slips, `rates` times a second."""
    slips = np.diff(np.floor(np.cumsum(glide(seconds, *rates)) / samples(1)), prepend=0)
    return faded(normalised(signal.oaconvolve(slips, wood(520, 0.006))), 0.01, seconds / 3)


def rumble(seconds: float, high: float) -> Signal:
    return normalised(noise(seconds, 40, high) * (0.5 + np.abs(noise(seconds, 2, 11))))
