"""Quests, talk, and the smith, the inn and the convent. The quest jingles share the motif."""

from foley import burst, cry, effect, glass, metal, run, scatter, thump, whoosh, wood
from instruments import (
    brass,
    celesta,
    choir,
    church_bell,
    clarinet,
    harp,
    music_box,
    pizzicato,
    timpani,
)
from synthesis import (
    Signal,
    after,
    driven,
    faded,
    glide,
    hertz,
    mix,
    oscillator,
    resonator,
    sine,
    struck,
    wave,
)


def drip(pitch: float, decay: float) -> Signal:
    """A drop in a pool: the bubble's note rises as it shrinks."""
    return struck(sine(glide(decay * 5, pitch, pitch * 2.1)), decay, attack=0.002)


def chime(note: str) -> Signal:
    modes = [(1, 1, 0.3), (1.004, 0.3, 0.35), (2, 0.3, 0.18), (3, 0.25, 0.1), (5.4, 0.12, 0.04)]
    return mix(resonator(hertz(note), modes, 1.1), 0.12 * burst(0.015, 3000, 8000))


@effect(seconds=1.2, loudness=-17, room=0.3)
def quest_start() -> Signal:
    """A letter is unfolded, and the motif stops on a question."""
    return mix(
        0.35 * burst(0.07, 1800, 6500),
        run(celesta, "a5 f5 g#5 a5", 0.12, 0.25),
        0.45 * run(harp, "d4 a4", 0.36),
    )


@effect(seconds=0.6, loudness=-19, room=0.25)
def quest_step() -> Signal:
    """A pen ticks a box."""
    return mix(0.4 * whoosh(0.06, 1500, 3000, 5500, crest=0.2), run(celesta, "a5 d6", 0.09, 0.1))


@effect(seconds=1.9, loudness=-14, room=0.35)
def quest_done() -> Signal:
    """The motif reaches its octave, in the major."""
    return mix(
        run(celesta, "a5 f#5 g#5 a5", 0.1, 0.15),
        after(0.44, celesta(hertz("d6"), 0.7)),
        after(0.4, 0.7 * run(harp, "d3 a3 d4 f#4 a4 d5", 0.03, 0.5)),
        after(0.44, 0.4 * run(brass, "d4 f#4 a4", 0, 0.55)),
    )


@effect(seconds=1.5, loudness=-17, room=0.3)
def quest_fail() -> Signal:
    """The motif loses heart and sinks."""
    return mix(
        run(clarinet, "a4 f4 e4", 0.2, 0.18),
        after(0.6, 0.8 * run(clarinet, "eb4", 0, 0.5)),
        after(0.6, 0.6 * run(pizzicato, "d2 g#2", 0.02)),
    )


@effect(seconds=1.7, loudness=-15, room=0.35)
def achievement() -> Signal:
    """A medal is stamped, to a small fanfare."""
    return mix(
        0.5 * metal(hertz("f6"), 0.1),
        0.7 * run(brass, "c4 f4 a4", 0.09, 0.07),
        after(0.27, run(brass, "f4 a4 c5", 0, 0.5)),
        after(0.27, 0.5 * timpani(hertz("f2"), 0)),
        after(0.36, 0.5 * run(music_box, "f6 a6 c7 f7", 0.06)),
    )


@effect(seconds=0.07, loudness=-27)
def talk() -> Signal:
    """One soft syllable, to be repeated and pitched to the speaker."""
    return faded(oscillator(glide(0.06, 330, 370, 345), (1, 0.5, 0.6, 0.15, 0.08)), 0.004, 0.035)


@effect(seconds=1.1, loudness=-14, room=0.2)
def alarm() -> Signal:
    """A start of fright, then the watchman's bell."""
    strokes = (after(0.1 + 0.11 * n, metal((1175, 1245)[n % 2], 0.07)) for n in range(7))
    return mix(driven(run(brass, "g#4 d5 eb5", 0, 0.12), 2), 0.6 * mix(*strokes))


# The four chimes are the motif's four pitches, rising: 3, 1, 2, 3, 4 plays it.


@effect(seconds=1.1, loudness=-17, room=0.3)
def chime_1() -> Signal:
    return chime("f5")


@effect(seconds=1.1, loudness=-17, room=0.3)
def chime_2() -> Signal:
    return chime("g#5")


@effect(seconds=1.1, loudness=-17, room=0.3)
def chime_3() -> Signal:
    return chime("a5")


@effect(seconds=1.1, loudness=-17, room=0.3)
def chime_4() -> Signal:
    return chime("d6")


@effect(seconds=0.4, loudness=-20)
def hammer() -> Signal:
    """Iron meets cobbles."""
    return mix(
        driven(thump(190, 48, 0.26), 2.2),
        0.5 * metal(hertz("d5"), 0.05),
        0.5 * burst(0.06, 500, 3500),
        after(0.07, 0.18 * scatter(wood, 5, 0.2, (500, 1100), 0.008)),
    )


@effect(seconds=0.3, loudness=-23)
def plates() -> Signal:
    """China leaves the stack and whirrs away."""
    spin = whoosh(0.27, 500, 1500, 2300, 1700, crest=0.25) * (1 + 0.8 * wave(0.27, 31))
    return mix(0.8 * glass(1870, 0.02), after(0.03, 0.5 * glass(2490, 0.025)), 0.45 * spin)


@effect(seconds=0.6, loudness=-24, room=0.25)
def censer() -> Signal:
    """A chain, a swing and a breath of plainsong."""
    return mix(
        0.5 * scatter(metal, 5, 0.14, (2800, 4300), 0.012),
        0.8 * whoosh(0.42, 300, 350, 850, 400, crest=0.45),
        0.35 * run(choir, "d5 a5", 0, 0.08),
    )


@effect(seconds=0.32, loudness=-20)
def ink() -> Signal:
    """A splat and its drips."""
    return mix(
        0.7 * whoosh(0.11, 800, 2000, 450, crest=0.08),
        drip(210, 0.03),
        after(0.09, 0.5 * scatter(drip, 3, 0.15, (450, 900), 0.014)),
    )


@effect(seconds=0.6, loudness=-17, room=0.12)
def spade() -> Signal:
    """The blade bites gravel, and the earth lands."""
    return mix(
        0.45 * metal(830, 0.04),
        whoosh(0.2, 1800, 3600, 1500, crest=0.12) * (0.7 + 0.3 * wave(0.2, 63)),
        after(0.27, 0.8 * thump(150, 60, 0.16)),
        after(0.27, 0.35 * scatter(wood, 8, 0.24, (300, 900), 0.007)),
    )


@effect(seconds=1.6, loudness=-14, room=0.35)
def seal_break() -> Signal:
    """Wax snaps, a chain runs out, and something breathes again."""
    return mix(
        burst(0.04, 1200, 7000),
        0.8 * wood(410, 0.015),
        0.7 * thump(200, 50, 0.3),
        after(0.08, 0.4 * scatter(metal, 12, 0.55, (1300, 3200), 0.03)),
        after(0.1, 0.45 * run(choir, "d4 a4 e5", 0.08, 0.5)),
    )


@effect(seconds=2.3, loudness=-14, room=0.5)
def morgana_cry() -> Signal:
    """Two caught breaths and a long fall, over a bell."""
    vowel = (880, 1250, 2900)
    sob = faded(cry(0.15, 9, vowel, 800, 900, 820), 0.01, 0.08)
    wail = faded(cry(1.35, 15, vowel, 830, 1175, 1110, 932, 880, 590), 0.08, 0.7)
    return mix(
        0.6 * sob,
        after(0.2, 0.7 * sob),
        after(0.42, wail),
        after(0.42, 0.35 * run(choir, "d4 f4 bb4", 0, 0.9)),
        after(0.42, 0.3 * church_bell(hertz("d3"), 0.4)),
    )
