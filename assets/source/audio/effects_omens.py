"""Warnings, the bosses' attacks, weather and the clock."""

from foley import burst, creak, cry, effect, metal, rumble, run, scatter, thump, whoosh, wood
from instruments import brass, choir, church_bell, music_box, organ, timpani, wood_block
from synthesis import (
    Signal,
    after,
    driven,
    faded,
    glide,
    hertz,
    lowpass,
    mix,
    oscillator,
    saw,
    sine,
    struck,
)


@effect(seconds=1.7, loudness=-12, room=0.25)
def warning() -> Signal:
    """Three tritone blasts, which fill the 1.5 seconds of the banner."""
    horns = driven(run(brass, "d3 g#3 d4 g#4", 0, 0.3), 1.8)
    blast = mix(horns, 0.5 * timpani(hertz("d2"), 0), 0.3 * metal(hertz("g#5"), 0.12))
    return mix(blast, after(0.5, blast), after(1.0, blast))


@effect(seconds=0.45, loudness=-17, room=0.1)
def telegraph() -> Signal:
    """A rising shiver that quickens."""
    tone = oscillator(glide(0.42, 520, 620, 1040), (1, 0.3, 0.4, 0.1, 0.1))
    return faded(tone * (0.6 + 0.4 * sine(glide(0.42, 12, 34))), 0.005, 0.07)


@effect(seconds=1.1, loudness=-16, room=0.35)
def summon() -> Signal:
    """A sceptre strikes, and something answers."""
    return mix(
        0.8 * wood(130, 0.04),
        0.8 * run(choir, "d3 g#3 d4 eb4", 0.07, 0.35),
        0.4 * whoosh(0.75, 300, 200, 1300, crest=0.75),
    )


@effect(seconds=0.9, loudness=-14, room=0.2)
def shockwave() -> Signal:
    ring = whoosh(0.8, 500, 1900, 600, 180, crest=0.08) * (1 + 0.4 * sine(glide(0.8, 30, 9)))
    return mix(driven(thump(170, 38, 0.6), 2.5), ring, 0.5 * burst(0.1, 400, 3500))


@effect(seconds=0.55, loudness=-17)
def dash() -> Signal:
    """A rush of air over scuttling legs."""
    legs = scatter(wood, 9, 0.42, (140, 260), 0.014)
    return mix(whoosh(0.52, 700, 300, 1500, 400, crest=0.3), 0.55 * legs)


@effect(seconds=0.55, loudness=-19, room=0.2)
def crow() -> Signal:
    first = faded(cry(0.17, 78, (1150, 1750, 2700), 480, 590, 470), 0.012, 0.06)
    second = faded(cry(0.24, 72, (1100, 1650, 2600), 470, 550, 380), 0.012, 0.12)
    return mix(first, after(0.22, 0.85 * second))


@effect(seconds=0.65, loudness=-18, room=0.15)
def hands() -> Signal:
    """Earth splits and knuckles crack."""
    return mix(
        struck(rumble(0.55, 420), 0.22),
        0.5 * burst(0.14, 300, 1800),
        after(0.05, 0.4 * creak(0.35, 25, 70)),
        after(0.16, 0.5 * scatter(wood, 6, 0.28, (700, 1400), 0.006)),
    )


@effect(seconds=2.0, loudness=-16, room=0.4)
def darkness() -> Signal:
    """A candle is blown out and the world sinks."""
    sinking = saw(glide(1.8, 220, 90, 55)) + saw(glide(1.8, 233, 96, 58))
    return mix(
        0.8 * whoosh(1.3, 700, 2600, 600, 200, crest=0.06),
        0.4 * faded(lowpass(sinking, 600), 0.2, 1.0),
    )


@effect(seconds=3.0, loudness=-12, room=0.35)
def boss_death() -> Signal:
    roar = faded(cry(1.5, 33, (480, 900, 2200), 170, 200, 120, 50), 0.02, 0.8)
    blow = mix(driven(thump(180, 40, 0.5), 2.5), 0.8 * burst(0.4, 200, 3000))
    return mix(
        0.8 * blow,
        1.2 * roar,
        after(0.4, 0.4 * blow),
        after(0.7, 0.5 * blow),
        after(1.15, mix(0.8 * blow, 0.7 * church_bell(hertz("d3"), 0.5))),
        after(1.15, 0.7 * struck(rumble(1.8, 300), 0.6)),
        after(1.4, 0.25 * run(music_box, "d6 a5 f5 d5", 0.15)),
    )


@effect(seconds=2.8, loudness=-15, room=0.3)
def thunder() -> Signal:
    crack = mix(burst(0.25, 500, 7000), after(0.06, burst(0.5, 200, 3200)))
    roll = mix(struck(rumble(2.8, 240), 1.1, attack=0.06), 0.5 * struck(rumble(2.0, 900), 0.5))
    return driven(mix(0.7 * crack, 1.3 * roll, after(0.7, 0.3 * burst(1.0, 80, 600))), 1.8)


@effect(seconds=0.3, loudness=-18, room=0.2)
def countdown() -> Signal:
    """One tick of the tower clock."""
    return mix(wood_block(1170, 0), 0.7 * wood(294, 0.03), 0.3 * metal(hertz("d6"), 0.06))


@effect(seconds=2.6, loudness=-15, room=0.4)
def night_falls() -> Signal:
    return mix(
        church_bell(hertz("d4"), 1.0),
        after(0.55, 0.9 * church_bell(hertz("g#3"), 0.6)),
        0.3 * faded(run(organ, "d2 a2 f3", 0, 2.0), 0.7, 1.0),
        0.3 * whoosh(2.2, 200, 900, 500, 250),
    )
