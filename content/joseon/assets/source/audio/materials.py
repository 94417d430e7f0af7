"""Paper, coin, water and a way to play a short tune, for the effects."""

from foley import metal, scatter, whoosh
from instruments import INSTRUMENTS
from score_file import manner_of
from synthesis import (
    Signal,
    after,
    glide,
    hertz,
    mix,
    noise,
    normalised,
    sine,
    struck,
)


def paper(seconds: float, *pitches: float) -> Signal:
    """Mulberry paper that flutters through the air."""
    return normalised(whoosh(seconds, 2200, *pitches, crest=0.2) * noise(seconds, 25, 110) ** 2)


def brass_coins(count: int, seconds: float) -> Signal:
    """Cast coins, which clink duller than struck ones."""
    return scatter(metal, count, seconds, (1900, 3100), 0.018)


def droplet(pitch: float, decay: float) -> Signal:
    return struck(sine(glide(decay * 4, pitch, pitch * 1.8)), decay, attack=0.003)


def tune(instrument: str, notes: str, step: float, last: float) -> Signal:
    """Notes as a score writes them, `step` seconds apart. The last is held for `last` seconds."""
    steps = notes.split()
    sounds = []
    for index, note in enumerate(steps):
        if note != ".":
            manner, name = manner_of(instrument, note)
            held = last if index == len(steps) - 1 else step
            pitch = hertz("a4" if name == "x" else name)
            sounds.append(after(index * step, INSTRUMENTS[manner](pitch, held)))
    return normalised(mix(*sounds))


def note(instrument: str, name: str, held: float) -> Signal:
    return tune(instrument, name, 0, held)
