"""Strings, winds and chip voices. Each plays along a pitch curve, so all share the ornaments."""

from functools import partial
from typing import Callable

import numpy as np

from instruments import HARMONICS, INSTRUMENTS, Instrument, add_manner, rounded_saw
from synthesis import (
    RATE,
    Signal,
    clock,
    driven,
    faded,
    mix,
    noise,
    oscillator,
    resonator,
    struck,
    wave,
)

Tone = Callable[[Signal], Signal]
CHIP_FRAME = 1 / 60


def eased(time: Signal, start: float, seconds: float) -> Signal:
    """Rises smoothly from 0 to 1."""
    return np.sin(np.pi / 2 * np.clip((time - start) / seconds, 0, 1)) ** 2


def nonghyeon(ornament: str, held: float, seconds: float) -> Signal:
    """How many cents a note strays from its pitch as it sounds."""
    time = clock(seconds)
    shake = np.sin(2 * np.pi * (4.2 * time + 0.25 * time**2))
    gentle = 16 * eased(time, 0.25, 0.5) * shake
    match ornament:
        case "~":
            return 85 * eased(time, min(0.12, held / 5), min(0.4, held / 2)) * shake
        case "^":
            return gentle + 100 * (1 - eased(time, min(0.16, held * 0.35), 0.035))
        case "/":
            return gentle - 200 * (1 - eased(time, 0.015, min(0.14, held * 0.4)))
        case "\\":
            return gentle - 120 * eased(time, held * 0.55, held * 0.45)
    return gentle


def ornamented(release: float) -> Callable[[Tone], Instrument]:
    """Registers a tone as an instrument that sounds `release` seconds longer than it is held."""

    def register(tone: Tone) -> Instrument:
        def play(pitch: float, held: float, ornament: str = "") -> Signal:
            return tone(pitch * 2 ** (nonghyeon(ornament, held, held + release) / 1200))

        INSTRUMENTS[tone.__name__] = play
        for ornament in "~^/\\":
            add_manner(tone.__name__, ornament, partial(play, ornament=ornament))
        return play

    return register


def length(curve: Signal) -> float:
    return len(curve) / RATE


def body(curve: Signal, cutoff: float, *formants: tuple[float, float, float]) -> Signal:
    """The harmonics of a saw through resonances, each a centre, a width and a boost."""
    pitch = float(np.median(curve))
    peaks = sum(
        boost * np.exp(-(((HARMONICS * pitch - centre) / width) ** 2))
        for centre, width, boost in formants
    )
    return rounded_saw(pitch, cutoff) * (1 + peaks)


def swelling(curve: Signal) -> Signal:
    """A player leans into a long note, and the loudness follows the vibrato."""
    lean = 0.8 + 0.2 * eased(clock(length(curve)), 0.1, 0.6)
    return lean * (curve / np.median(curve)) ** 2


def silk_string(curve: Signal, decay: float, place: float) -> Signal:
    """A string plucked at `place` along its length, whose upper harmonics die first."""
    comb = np.sin(np.pi * HARMONICS * place)
    layers = ((2.4, 0.55, 1.0), (1.5, 0.4, 0.4), (0.9, 0.3, 0.09))
    return mix(
        *(
            level
            * struck(oscillator(curve, (comb / HARMONICS**slope)[:28]), decay * share, 0.002)
            for slope, level, share in layers
        )
    )


# Strings


@ornamented(release=0.3)
def gayageum(curve: Signal) -> Signal:
    """Twelve silk strings, plucked with the flesh of the finger."""
    board = resonator(210, [(1, 0.12, 0.03), (2.3, 0.08, 0.015)], 0.15)
    return mix(silk_string(curve, 0.65, 0.17), board)


@ornamented(release=0.15)
def geomungo(curve: Signal) -> Signal:
    """Thick strings, struck with a bamboo stick that slaps the leather guard."""
    slap = struck(noise(0.05, 500, 3200), 0.008)
    return mix(driven(silk_string(curve, 0.55, 0.11), 1.8), 0.5 * slap)


@ornamented(release=0.07)
def haegeum(curve: Signal) -> Signal:
    """Two bowed strings on a small box: thin, nasal and a little hoarse."""
    tone = oscillator(curve, body(curve, 4200, (1150, 350, 2.6), (2900, 500, 2.2)))
    rosin = noise(length(curve), 1500, 5000) * tone
    return faded((tone + 0.16 * rosin) * swelling(curve), 0.04, 0.1)


# Winds


@ornamented(release=0.08)
def daegeum(curve: Signal) -> Signal:
    """A large bamboo flute, whose reed membrane starts to buzz as a note is held."""
    time = clock(length(curve))
    tone = oscillator(curve, (1, 0.3, 0.2, 0.05, 0.03))
    membrane = oscillator(curve, body(curve, 6000, (3400, 1300, 7)))
    breath = noise(length(curve), 900, 5000) * (0.07 + 0.25 * np.exp(-time / 0.05))
    sound = tone + 0.3 * eased(time, 0.08, 0.6) * membrane + breath
    return faded(sound * swelling(curve), 0.035, 0.12)


@ornamented(release=0.05)
def piri(curve: Signal) -> Signal:
    """A wide double reed on a narrow pipe, which favours odd harmonics as a square wave does."""
    bore = body(curve, 3300, (1300, 500, 1.8)) * np.where(HARMONICS % 2, 1.0, 0.4)
    breath = 0.04 * noise(length(curve), 1000, 4000)
    return faded((oscillator(curve, bore) + breath) * swelling(curve), 0.02, 0.07)


@ornamented(release=0.04)
def taepyeongso(curve: Signal) -> Signal:
    """A shawm with a brass bell, made to carry over the drums."""
    tone = oscillator(curve, body(curve, 4600, (1600, 600, 3.2), (3200, 700, 2.0)))
    rasp = 1 + 0.2 * noise(length(curve), 40, 160)
    return faded(tone * rasp * swelling(curve), 0.012, 0.06)


@ornamented(release=0.3)
def saenghwang(curve: Signal) -> Signal:
    """A mouth organ, the one wind that plays chords."""
    reeds = body(curve, 2000, (1800, 600, 0.8))
    return faded(
        0.65 * oscillator(curve, reeds) + 0.35 * oscillator(curve * 1.004, reeds), 0.2, 0.4
    )


@ornamented(release=0.15)
def nabal(curve: Signal) -> Signal:
    """The long straight trumpet of a royal procession."""
    flare = eased(clock(length(curve)), 0, 0.25)
    dark = oscillator(curve, body(curve, 500))
    bright = oscillator(curve, body(curve, 2400, (900, 400, 2)))
    growl = 1 + 0.12 * wave(length(curve), 29)
    return faded(mix(dark * (1 - flare), bright * flare * growl), 0.02, 0.2)


# Chip voices


def pulse_wave(curve: Signal, duty: float) -> Signal:
    return oscillator(curve, np.sin(np.pi * HARMONICS * duty) * body(curve, 5500))


@ornamented(release=0.02)
def pulse(curve: Signal) -> Signal:
    """A quarter-width pulse, whose volume falls in sixteen steps."""
    volume = 0.45 + 0.55 * np.exp(-clock(length(curve)) / 0.09)
    return faded(pulse_wave(curve, 0.25) * np.round(volume * 15) / 15, 0.002, 0.025)


@ornamented(release=0.05)
def blip(curve: Signal) -> Signal:
    """A square wave that dies away at once."""
    return struck(pulse_wave(curve, 0.5), 0.08, 0.002)


@ornamented(release=0.03)
def ripple(curve: Signal) -> Signal:
    """A thin pulse that leaps an octave and back every other frame."""
    leaps = 2 ** (clock(length(curve)) // (2 * CHIP_FRAME) % 2)
    return struck(pulse_wave(curve * leaps, 0.125), 0.25, 0.002)


@ornamented(release=0.02)
def triangle(curve: Signal) -> Signal:
    """The chip's bass, with enough of a saw in it to be heard on a laptop."""
    odd = np.sin(np.pi * HARMONICS / 2) / HARMONICS**2
    stairs = 0.012 * np.isin(HARMONICS, (31, 33))
    return faded(oscillator(curve, odd + stairs + 0.4 * body(curve, 700)), 0.004, 0.03)
