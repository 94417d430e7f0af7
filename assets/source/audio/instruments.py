"""The band. Each instrument turns a pitch and a held time into one note, release included."""

from typing import Callable

import numpy as np

from synthesis import (
    Signal,
    after,
    clock,
    driven,
    faded,
    glide,
    lowpass,
    mix,
    noise,
    normalised,
    oscillator,
    resonator,
    seeded,
    sine,
    struck,
    swept_noise,
    wave,
)

Instrument = Callable[[float, float], Signal]
INSTRUMENTS: dict[str, Instrument] = {}
HARMONICS = np.arange(1, 97)


def instrument(play: Instrument) -> Instrument:
    INSTRUMENTS[play.__name__] = play
    return play


def add_manner(name: str, manner: str, play: Instrument) -> None:
    """Gives the instrument `name` an ornament, such as `~`, or a stroke that steps call by name."""
    INSTRUMENTS[f"{name} {manner}"] = play


def vibrato(pitch: float, seconds: float, cents: float, rate: float) -> Signal:
    """A pitch curve whose vibrato grows as the note is held."""
    depth = cents * np.minimum(clock(seconds) / 0.4, 1)
    return pitch * 2 ** (depth * wave(seconds, rate) / 1200)


def rounded_saw(pitch: float, cutoff: float) -> Signal:
    return 1 / HARMONICS / np.sqrt(1 + (HARMONICS * pitch / cutoff) ** 4)


def ensemble(pitch: float, seconds: float, harmonics: Signal, cents: float) -> Signal:
    """A leader and two quieter players, who sit `cents` sharp and flat."""
    random = seeded("ensemble", round(pitch))
    players = []
    for side, level in ((0, 0.6), (-1, 0.25), (1, 0.25)):
        centre = pitch * 2 ** (side * cents / 1200)
        curve = vibrato(centre, seconds, cents, random.uniform(4.4, 5.9))
        players.append(level * oscillator(curve, harmonics, random.uniform()))
    return mix(*players)


def plucked(pitch: float, seconds: float, decay: float, place: float, slope: float) -> Signal:
    """A string plucked at `place` along its length; a greater `slope` is darker."""
    modes = [
        (number, np.sin(np.pi * number * place) / number**slope, decay / number**0.7)
        for number in range(1, 25)
    ]
    return normalised(resonator(pitch, modes, seconds, attack=0.003))


# Struck and plucked


@instrument
def music_box(pitch: float, held: float) -> Signal:
    """A steel tine, with the overtones of a clamped bar and the tick of the pin that lifts it."""
    decay = 0.55 * (700 / pitch) ** 0.45
    modes = [
        (1, 0.8, decay),
        (1.0022, 0.18, decay * 1.2),
        (2, 0.16, decay * 0.5),
        (3, 0.05, decay * 0.3),
        (6.27, 0.17, decay * 0.13),
        (17.55, 0.05, 0.015),
    ]
    pin = struck(noise(0.02, 2500, 8000), 0.003)
    return mix(resonator(pitch, modes, min(0.9 + held * 1.5, 3.0)), 0.09 * pin)


@instrument
def celesta(pitch: float, held: float) -> Signal:
    modes = [(1, 0.85, 0.45), (2, 0.2, 0.2), (3, 0.05, 0.1), (4, 0.12, 0.06)]
    return resonator(pitch, modes, held + 0.6, attack=0.003)


@instrument
def xylophone(pitch: float, held: float) -> Signal:
    modes = [(1, 0.8, 0.11), (3, 0.35, 0.04), (6.1, 0.12, 0.015)]
    return mix(resonator(pitch, modes, 0.5), 0.15 * struck(noise(0.03, 800, 3000), 0.005))


@instrument
def church_bell(pitch: float, held: float) -> Signal:
    modes = [
        (0.5, 0.3, 1.6),
        (1, 0.5, 1.2),
        (1.004, 0.2, 1.2),
        (1.19, 0.25, 0.7),
        (1.5, 0.12, 0.6),
        (2, 0.5, 0.8),
        (3.01, 0.25, 0.4),
        (4.12, 0.16, 0.25),
        (5.4, 0.1, 0.14),
        (6.8, 0.06, 0.08),
    ]
    return normalised(resonator(pitch, modes, held + 1.5, attack=0.002))


@instrument
def harpsichord(pitch: float, held: float) -> Signal:
    return plucked(pitch, held + 0.12, 0.8, 0.13, 0.9)


@instrument
def harp(pitch: float, held: float) -> Signal:
    return plucked(pitch, held + 0.9, 0.55, 0.3, 1.7)


@instrument
def pizzicato(pitch: float, held: float) -> Signal:
    return plucked(pitch, 0.4, 0.12, 0.22, 1.35)


@instrument
def upright_bass(pitch: float, held: float) -> Signal:
    """Rich enough in harmonics to be heard on a laptop."""
    return driven(plucked(pitch, held + 0.08, 0.45, 0.19, 1.3), 1.4)


# Bowed, blown and sung


@instrument
def strings(pitch: float, held: float) -> Signal:
    return faded(ensemble(pitch, held + 0.35, rounded_saw(pitch, 2300), 9), 0.16, 0.4)


@instrument
def fiddle(pitch: float, held: float) -> Signal:
    body = 1 + 0.9 * np.exp(-(((HARMONICS * pitch - 2400) / 700) ** 2))
    tone = ensemble(pitch, held + 0.08, rounded_saw(pitch, 3000) * body, 12)
    return faded(tone, 0.035, 0.12)


@instrument
def spiccato(pitch: float, held: float) -> Signal:
    return struck(ensemble(pitch, held + 0.08, rounded_saw(pitch, 2400), 10), 0.14, attack=0.008)


@instrument
def accordion(pitch: float, held: float) -> Signal:
    reeds = rounded_saw(pitch, 2600) * np.where(HARMONICS % 2, 1.0, 0.55)
    steady = glide(held + 0.04, pitch, pitch)
    tone = 0.65 * oscillator(steady, reeds) + 0.35 * oscillator(steady * 1.006, reeds, 0.2)
    return faded(tone, 0.02, 0.08)


@instrument
def clarinet(pitch: float, held: float) -> Signal:
    bore = rounded_saw(pitch, 1900) * np.where(HARMONICS % 2, 1.0, 0.12)
    tone = oscillator(vibrato(pitch, held + 0.06, 7, 5.0), bore)
    return faded(tone + 0.025 * noise(held + 0.06, 900, 3500), 0.04, 0.1)


@instrument
def flute(pitch: float, held: float) -> Signal:
    """Wooden, with a puff of breath at the start of each note."""
    seconds = held + 0.08
    tone = oscillator(vibrato(pitch, seconds, 11, 5.2), (1, 0.32, 0.14, 0.04, 0.02))
    breath = noise(seconds, 1200, 5000) * (0.02 + 0.12 * np.exp(-clock(seconds) / 0.04))
    return faded(tone + breath, 0.03, 0.1)


@instrument
def singing_saw(pitch: float, held: float) -> Signal:
    """Scoops up to each note and shivers on it."""
    seconds = held + 0.12
    scoop = 1 - 0.045 * np.exp(-clock(seconds) / 0.05)
    tone = oscillator(vibrato(pitch, seconds, 24, 5.6) * scoop, (1, 0.16, 0.07, 0.02))
    return faded(tone, 0.07, 0.18)


@instrument
def choir(pitch: float, held: float) -> Signal:
    formants = ((350, 260, 0.7), (700, 170, 1.0), (1100, 170, 0.55), (2750, 300, 0.16))
    vowel = mix(
        *(
            level * np.exp(-(((HARMONICS * pitch - centre) / width) ** 2))
            for centre, width, level in formants
        )
    )
    voices = ensemble(pitch, held + 0.4, vowel + 0.15 * rounded_saw(pitch, 1800), 13)
    return faded(voices, 0.2, 0.45)


@instrument
def soprano(pitch: float, held: float) -> Signal:
    """One young voice, which opens from a hum to an "ah"."""
    seconds = held + 0.15
    time = clock(seconds)
    curve = vibrato(pitch, seconds, 30, 5.4) * (1 - 0.02 * np.exp(-time / 0.04))
    ring = np.exp(-(((HARMONICS * pitch - 3000) / 500) ** 2))
    vowel = oscillator(curve, rounded_saw(pitch, 1400) + 0.12 * ring)
    opened = 1 - np.exp(-time / 0.12)
    tone = oscillator(curve, (1, 0.1)) * (1 - opened) + vowel * opened
    return faded(tone + 0.02 * noise(seconds, 2200, 4200), 0.05, 0.2)


@instrument
def organ(pitch: float, held: float) -> Signal:
    stops = (1, 0.75, 0.4, 0.45, 0.08, 0.22, 0, 0.2, 0, 0.04, 0, 0.07, 0, 0, 0, 0.04)
    steady = glide(held + 0.06, pitch, pitch)
    tone = 0.7 * oscillator(steady, stops) + 0.3 * oscillator(steady * 1.002, stops, 0.3)
    return faded(tone, 0.018, 0.1)


@instrument
def brass(pitch: float, held: float) -> Signal:
    """Flares just after the attack, then settles to a darker tone."""
    seconds = held + 0.06
    time = clock(seconds)
    flare = (1 - np.exp(-time / 0.03)) * (0.5 + 0.5 * np.exp(-time / 0.25))
    dark = ensemble(pitch, seconds, rounded_saw(pitch, 650), 6)
    bright = ensemble(pitch, seconds, rounded_saw(pitch, 3200), 6)
    return faded(dark * (1 - flare) + bright * flare, 0.02, 0.1)


# Ambience


@instrument
def drone(pitch: float, held: float) -> Signal:
    seconds = held + 1.5
    tone = ensemble(pitch, seconds, rounded_saw(pitch, 260), 7)
    return faded(tone + 0.35 * noise(seconds, 45, 190), 1.2, 1.8)


@instrument
def wind(pitch: float, held: float) -> Signal:
    seconds = held + 2.0
    gust = glide(seconds, pitch * 0.7, pitch * 1.3, pitch * 0.95, pitch * 1.15, pitch * 0.6)
    air = swept_noise(gust, 90) + 0.6 * noise(seconds, 120, 700)
    return faded(air, seconds * 0.4, seconds * 0.4)


@instrument
def bird(pitch: float, held: float) -> Signal:
    chirp = faded(sine(glide(0.07, pitch * 0.8, pitch * 1.25, pitch)), 0.015, 0.03)
    return mix(chirp, after(0.09, 0.6 * chirp))


# Percussion; all but the timpani and the wood block ignore the pitch


@instrument
def bass_drum(pitch: float, held: float) -> Signal:
    skin = sine(52 + 110 * np.exp(-clock(0.32) / 0.022))
    return mix(struck(skin, 0.075), 0.22 * struck(noise(0.05, 300, 2200), 0.009))


@instrument
def timpani(pitch: float, held: float) -> Signal:
    modes = [(1, 1, 0.4), (1.5, 0.5, 0.3), (1.99, 0.35, 0.22), (2.44, 0.2, 0.12), (0.62, 0.4, 0.06)]
    mallet = struck(noise(0.12, 90, 1100), 0.025)
    return normalised(mix(resonator(pitch, modes, 1.3, attack=0.003), 0.8 * mallet))


@instrument
def snare(pitch: float, held: float) -> Signal:
    shell = resonator(185, [(1, 0.4, 0.035), (1.8, 0.25, 0.025)], 0.2)
    return mix(shell, struck(noise(0.26, 900, 7000), 0.055))


@instrument
def brush(pitch: float, held: float) -> Signal:
    return struck(noise(0.2, 900, 6000), 0.04, attack=0.006)


@instrument
def shaker(pitch: float, held: float) -> Signal:
    return struck(noise(0.09, 5000, 10000), 0.018, attack=0.007)


@instrument
def wood_block(pitch: float, held: float) -> Signal:
    modes = [(1, 0.7, 0.014), (1.58, 0.35, 0.009), (2.7, 0.25, 0.005)]
    return mix(resonator(pitch, modes, 0.09), 0.3 * struck(noise(0.02, 1500, 6000), 0.002))


@instrument
def cymbal(pitch: float, held: float) -> Signal:
    random = seeded("cymbal")
    modes = [(random.uniform(1, 14), 0.025, random.uniform(0.15, 0.6)) for _ in range(50)]
    return mix(resonator(620, modes, 2.2), struck(noise(2.2, 3000, 10000), 0.45, attack=0.003))


@instrument
def swell(pitch: float, held: float) -> Signal:
    """A cymbal roll that peaks as the note ends."""
    rise = struck(lowpass(noise(held, 1500, 9000), 7000), held / 3.5, attack=0.03)
    return rise[::-1]


@instrument
def winding_key(pitch: float, held: float) -> Signal:
    """One turn of a ratchet."""
    times = np.arange(0, held * 0.75, 0.042)
    teeth = (
        after(time, wood_block(1700 + 45 * tooth, 0) * (0.6 + 0.4 * (tooth % 2)))
        for tooth, time in enumerate(times)
    )
    return mix(*teeth)
