"""Pickups, rewards and menus. Pitched ones sit in F major or D minor, like most of the music."""

from foley import burst, creak, effect, glass, metal, run, scatter, thump, whoosh, wood
from instruments import (
    brass,
    celesta,
    choir,
    clarinet,
    cymbal,
    harp,
    music_box,
    pizzicato,
    singing_saw,
    timpani,
    xylophone,
)
from synthesis import Signal, after, faded, glide, hertz, mix, resonator, sine, wave


@effect(seconds=0.22, loudness=-24)
def gem() -> Signal:
    """F5 with exact harmonics: a major or pentatonic scale from it fits the stage music."""
    modes = [(1, 1, 0.06), (2, 0.3, 0.04), (4, 0.08, 0.015)]
    return resonator(hertz("f5"), modes, 0.22, attack=0.002)


@effect(seconds=0.7, loudness=-18, room=0.25)
def heal() -> Signal:
    glow = faded(sine(glide(0.4, hertz("f4"), hertz("f4"))), 0.08, 0.3)
    return mix(run(harp, "f4 a4 c5 f5", 0.055), 0.3 * glow)


@effect(seconds=0.5, loudness=-21, room=0.35)
def shard() -> Signal:
    return run(glass, "d6 a6", 0.07, 0.09)


@effect(seconds=0.42, loudness=-20)
def purse() -> Signal:
    return mix(0.5 * thump(240, 130, 0.07), scatter(metal, 7, 0.22, (2300, 3900), 0.035))


@effect(seconds=0.8, loudness=-18, room=0.2)
def magnet() -> Signal:
    pull = sine(glide(0.6, 175, 350, 1400) * (1 + 0.06 * wave(0.6, 17)))
    return mix(
        0.6 * faded(pull, 0.02, 0.2),
        0.5 * whoosh(0.6, 700, 600, 4000, crest=0.8),
        after(0.5, 0.5 * celesta(hertz("f6"), 0.1)),
    )


@effect(seconds=1.7, loudness=-14, room=0.3)
def bell() -> Signal:
    """A hand bell swung twice."""
    modes = [(1, 1, 0.5), (1.005, 0.4, 0.5), (2.4, 0.4, 0.25), (3, 0.5, 0.3), (5.2, 0.2, 0.08)]
    ring = resonator(hertz("a5"), modes, 1.6)
    return mix(ring, after(0.17, 0.6 * ring), 0.7 * whoosh(0.8, 400, 1200, 250, crest=0.1))


@effect(seconds=0.7, loudness=-17, room=0.15)
def chest_drop() -> Signal:
    return mix(
        thump(150, 55, 0.22),
        0.8 * wood(170, 0.04),
        after(0.13, 0.45 * wood(205, 0.03)),
        after(0.02, 0.25 * scatter(metal, 4, 0.18, (1400, 2400), 0.03)),
        after(0.2, 0.25 * celesta(hertz("c6"), 0.1)),
    )


@effect(seconds=1.7, loudness=-15, room=0.3)
def chest_open() -> Signal:
    return mix(
        0.6 * metal(900, 0.015),
        after(0.04, 0.5 * creak(0.32, 45, 80, 150)),
        after(0.3, run(harp, "f4 a4 c5 d5 f5 a5 c6 d6", 0.04)),
        after(0.62, 0.7 * run(music_box, "a5 c6 f6", 0.015)),
        after(0.6, 0.2 * scatter(metal, 9, 0.6, (3000, 5000), 0.04)),
    )


@effect(seconds=1.1, loudness=-16, room=0.25)
def level_up() -> Signal:
    """The game's motif, quick and in the major."""
    return mix(
        0.8 * run(celesta, "c6 a5 b5 c6", 0.07, 0.02),
        0.4 * run(pizzicato, "f3 c4", 0),
        after(0.28, mix(run(music_box, "a5 f6", 0), 0.6 * run(harp, "f4 c5", 0.01))),
    )


@effect(seconds=0.4, loudness=-19, room=0.15)
def card_pick() -> Signal:
    flick = whoosh(0.07, 2500, 2000, 4500, crest=0.5)
    return mix(0.7 * flick, after(0.05, mix(0.6 * wood(300, 0.015), run(harp, "c5 f5 a5", 0.012))))


@effect(seconds=2.2, loudness=-13, room=0.35)
def evolve() -> Signal:
    """A diminished climb that bursts into D major."""
    arrival = mix(
        0.7 * timpani(hertz("d2"), 1),
        0.7 * run(brass, "d3 a3 d4 f#4", 0, 0.6),
        0.6 * run(choir, "a4 d5 f#5", 0, 0.8),
        0.5 * run(music_box, "d6 f#6 a6 d7", 0.07),
        0.25 * cymbal(0, 0),
    )
    return mix(
        0.5 * run(harp, "c#4 e4 g4 bb4 c#5 e5 g5 bb5 c#6", 0.065, 0.0),
        0.4 * whoosh(0.66, 900, 400, 4000, crest=0.9),
        after(0.62, arrival),
    )


@effect(seconds=1.5, loudness=-18, room=0.45)
def clue() -> Signal:
    """A question left hanging."""
    return mix(
        0.3 * whoosh(0.12, 2500, 2500, 3800),
        run(music_box, "d5 a5 g#5 e6", 0.16),
        after(0.4, 0.15 * singing_saw(hertz("b4"), 0.6)),
    )


@effect(seconds=3.2, loudness=-13, room=0.35)
def victory() -> Signal:
    """The motif as a fanfare."""
    last_chord = mix(
        run(brass, "f3 c4 a4 f5", 0, 1.3),
        0.6 * timpani(hertz("f2"), 1),
        0.2 * cymbal(0, 0),
        0.45 * run(music_box, "f5 a5 c6 f6 a6 c7", 0.09, 0.5),
    )
    return mix(
        0.5 * brass(hertz("c5"), 0.26),
        0.5 * run(brass, "f3 a3", 0, 0.26),
        after(0.32, 0.55 * run(brass, "a4 b4", 0.16, 0.12)),
        after(0.64, mix(0.8 * run(brass, "c3 g3 e4 c5", 0, 0.28), 0.4 * timpani(hertz("c2"), 1))),
        after(1.0, last_chord),
    )


@effect(seconds=0.06, loudness=-27)
def ui_move() -> Signal:
    return wood(hertz("a5"), 0.01)


@effect(seconds=0.28, loudness=-21, room=0.1)
def ui_confirm() -> Signal:
    return run(xylophone, "c5 f5", 0.06)


@effect(seconds=0.24, loudness=-23, room=0.1)
def ui_back() -> Signal:
    return run(pizzicato, "c5 f4", 0.06)


@effect(seconds=0.28, loudness=-21)
def ui_denied() -> Signal:
    grunt = mix(run(clarinet, "d3 eb3", 0, 0.04), 0.5 * wood(160, 0.015))
    return mix(grunt, after(0.12, grunt))


@effect(seconds=0.8, loudness=-17, room=0.25)
def purchase() -> Signal:
    return mix(
        0.7 * scatter(metal, 3, 0.1, (2400, 3400), 0.025),
        0.5 * wood(260, 0.02),
        after(0.12, run(celesta, "f5 c6 a6", 0.05)),
    )


@effect(seconds=0.32, loudness=-24)
def page() -> Signal:
    sheet = whoosh(0.24, 2600, 1800, 3800, 2400, crest=0.55) * (1 + 0.3 * wave(0.24, 37))
    return mix(0.3 * burst(0.03, 2000, 6000), sheet, after(0.21, 0.6 * burst(0.08, 300, 1800)))
