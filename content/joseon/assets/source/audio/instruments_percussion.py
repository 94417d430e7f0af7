"""The four instruments of samul nori, and the bells and wood of temple, court and shaman.

A drum's strokes are named by the syllables that players learn them by.
"""

import numpy as np

from instruments import Instrument, add_manner, instrument
from synthesis import (
    Signal,
    after,
    clock,
    driven,
    faded,
    mix,
    noise,
    normalised,
    resonator,
    samples,
    seeded,
    sine,
    struck,
    wave,
)


def add_strokes(drum: Instrument, **strokes: Signal) -> None:
    def always(sound: Signal) -> Instrument:
        return lambda pitch, held: sound

    for name, sound in strokes.items():
        add_manner(drum.__name__, name, always(sound))


def skin(pitch: float, decay: float) -> Signal:
    """A drumhead, which starts sharp because the blow stretches it."""
    seconds = decay * 5
    curve = pitch * (1 + 0.6 * np.exp(-clock(seconds) / 0.014))
    modes = ((1, 1, 1), (1.59, 0.45, 0.55), (2.14, 0.3, 0.4), (2.92, 0.2, 0.25))
    return normalised(
        mix(*(level * struck(sine(curve * ratio), decay * share) for ratio, level, share in modes))
    )


def low_head() -> Signal:
    """The janggu's thick left head, under a round mallet."""
    return mix(0.8 * skin(110, 0.075), 0.15 * struck(noise(0.04, 200, 1200), 0.008))


def high_head() -> Signal:
    """The janggu's thin right head, under a flat bamboo stick."""
    crack = struck(noise(0.1, 1300, 7000), 0.016, attack=0.0005)
    return normalised(mix(0.6 * skin(370, 0.04), crack, 0.4 * rim(1150)))


def rim(pitch: float) -> Signal:
    modes = [(1, 1, 0.014), (1.72, 0.7, 0.01), (2.9, 0.5, 0.006)]
    return normalised(mix(resonator(pitch, modes, 0.09), struck(noise(0.02, 1500, 6000), 0.003)))


def barrel() -> Signal:
    return mix(driven(skin(73.4, 0.09), 1.6), 0.3 * struck(noise(0.06, 250, 1800), 0.012))


def small_gong(decay: float) -> Signal:
    """The kkwaenggwari: hammered brass, dense with partials, that a finger damps from behind."""
    random = seeded("kkwaenggwari")
    modes = [
        (1, 0.8, decay),
        (1.51, 0.7, decay),
        (2.02, 0.9, decay * 0.8),
        (2.67, 0.7, decay * 0.7),
    ]
    modes += [
        (ratio, random.uniform(0.4, 1.3) / ratio, decay * random.uniform(0.35, 0.9))
        for ratio in random.uniform(1.8, 9, 30)
    ]
    brass = driven(resonator(880, modes, decay * 5), 1.8)
    return mix(0.8 * brass, 0.3 * struck(noise(0.03, 2000, 8000), 0.005))


@instrument
def janggu(pitch: float, held: float) -> Signal:
    """Both heads at once."""
    return mix(low_head(), 0.8 * high_head())


@instrument
def buk(pitch: float, held: float) -> Signal:
    return barrel()


@instrument
def kkwaenggwari(pitch: float, held: float) -> Signal:
    return small_gong(0.17)


add_strokes(
    janggu,
    deong=janggu(0, 0),
    kung=low_head(),
    deok=high_head(),
    gideok=mix(0.4 * high_head(), after(0.035, high_head())),
    deoreo=mix(
        *(after(0.055 * bounce, 0.55 * 0.75**bounce * high_head()) for bounce in range(5))
    ),
)
add_strokes(buk, dung=barrel(), ttak=0.9 * rim(760))
add_strokes(
    kkwaenggwari,
    gaeng=small_gong(0.17),
    gae=0.75 * small_gong(0.07),
    ji=0.35 * small_gong(0.04),
    gaet=small_gong(0.022),
)


@instrument
def jing(pitch: float, held: float) -> Signal:
    """The large gong. Its overtones bloom after the padded blow, and it rises as it throbs."""
    seconds = min(held + 1.2, 4.5)
    time = clock(seconds)
    curve = pitch * (1 - 0.022 * np.exp(-time / 0.3))
    modes = ((1, 1, 1.5), (2, 0.65, 1.2), (3.02, 0.4, 0.9), (4.1, 0.2, 0.6), (5.4, 0.1, 0.4))
    partials = (
        struck(sine(curve * ratio), decay, attack=0.004 + 0.04 * (ratio - 1))
        * (level * (1 + 0.3 * wave(seconds, 1.6 + 0.7 * ratio)))
        for ratio, level, decay in modes
    )
    return normalised(mix(*partials, 0.5 * struck(noise(0.08, 90, 700), 0.02)))


@instrument
def temple_bell(pitch: float, held: float) -> Signal:
    """Struck with a log. Each partial is a close pair, so the hum comes and goes."""
    partials = ((1, 1, 2.2), (2.67, 0.7, 1.3), (3.0, 0.3, 1.0), (4.76, 0.4, 0.6), (7.1, 0.2, 0.25))
    modes = [
        (ratio + apart / pitch, level * share, decay)
        for ratio, level, decay in partials
        for apart, share in ((0, 1), (1.3, 0.6))
    ]
    log = struck(noise(0.08, 120, 900), 0.02)
    return normalised(mix(resonator(pitch, modes, min(held + 2, 6), attack=0.003), 2 * log))


@instrument
def pyeonjong(pitch: float, held: float) -> Signal:
    """The court's rack of thick bronze bells."""
    modes = [(1, 1, 0.6), (1.004, 0.4, 0.7), (2, 0.3, 0.3), (2.68, 0.45, 0.2), (4.9, 0.2, 0.07)]
    return normalised(resonator(pitch, modes, min(held + 0.9, 2.5)))


@instrument
def pyeongyeong(pitch: float, held: float) -> Signal:
    """The court's rack of stone chimes."""
    modes = [(1, 1, 0.2), (2.31, 0.4, 0.07), (3.9, 0.2, 0.03)]
    return normalised(resonator(pitch, modes, 0.9))


@instrument
def moktak(pitch: float, held: float) -> Signal:
    """A monk's hollow wooden bell."""
    modes = [(1, 1, 0.04), (1.13, 0.25, 0.02), (2.6, 0.2, 0.008)]
    return mix(0.8 * normalised(resonator(pitch, modes, 0.22)), 0.2 * rim(pitch * 2))


@instrument
def bak(pitch: float, held: float) -> Signal:
    """Six slats that clap shut to start and end court music."""
    return normalised(mix(*(after(0.004 * slat, rim(900 + 170 * slat)) for slat in range(6))))


@instrument
def bangul(pitch: float, held: float) -> Signal:
    """One shake of a shaman's cluster of brass bells."""
    random = seeded("bangul")
    modes = [(1, 1, 0.05), (1.42, 0.5, 0.035), (2.3, 0.3, 0.02)]
    bells = (
        after(0.011 * index, resonator(random.uniform(2500, 3900), modes, 0.25) * 0.85**index)
        for index in range(7)
    )
    return normalised(mix(*bells))


@instrument
def chip_noise(pitch: float, held: float) -> Signal:
    """A tick of one-bit noise."""
    bits = np.repeat(seeded("chip").choice((-1.0, 1.0), samples(0.07) // 3), 3)
    return faded(struck(np.diff(bits) / 2, 0.014), 0.001, 0.02)
