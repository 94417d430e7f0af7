"""Blows, deaths, the eight weapons and things that break."""

from foley import burst, cry, effect, glass, metal, run, scatter, thump, whoosh, wood
from instruments import celesta, choir, church_bell, harp, music_box
from synthesis import (
    Signal,
    after,
    driven,
    faded,
    glide,
    hertz,
    mix,
    oscillator,
    sine,
    struck,
    wave,
)


@effect(seconds=0.08, loudness=-25)
def hit() -> Signal:
    """A fist in a pillow."""
    return mix(thump(340, 150, 0.07), 0.55 * burst(0.045, 500, 2200))


@effect(seconds=0.2, loudness=-20)
def critical() -> Signal:
    return mix(thump(460, 120, 0.11), 0.7 * burst(0.05, 1200, 5500), 0.45 * metal(1570, 0.045))


@effect(seconds=0.14, loudness=-23)
def kill() -> Signal:
    """A wet little pop."""
    pop = struck(sine(glide(0.1, 260, 620, 760)), 0.028, attack=0.003)
    return mix(pop, 0.4 * thump(190, 90, 0.08), 0.4 * whoosh(0.13, 600, 1400, 500, crest=0.15))


@effect(seconds=0.8, loudness=-15, room=0.2)
def elite_kill() -> Signal:
    squeal = struck(cry(0.3, 45, (800, 1500), 520, 380, 140), 0.13)
    return mix(
        driven(thump(230, 50, 0.35), 2),
        0.7 * burst(0.25, 300, 2800),
        0.6 * squeal,
        after(0.12, 0.45 * run(celesta, "d5 a5 d6", 0.06)),
    )


@effect(seconds=0.28, loudness=-14)
def hurt() -> Signal:
    yelp = struck(cry(0.24, 70, (650, 1150), 430, 340, 200), 0.1, attack=0.004)
    return mix(
        0.4 * driven(thump(220, 65, 0.2), 3), driven(yelp, 1.5), 0.5 * burst(0.06, 900, 4000)
    )


@effect(seconds=0.25, loudness=-22, room=0.15)
def dodge() -> Signal:
    ghost = faded(sine(glide(0.16, 700, 1400, 1250)), 0.03, 0.12)
    return mix(whoosh(0.18, 900, 1500, 4200), 0.25 * ghost)


@effect(seconds=2.4, loudness=-14, room=0.35)
def death() -> Signal:
    """The music box runs down under a funeral bell."""
    falling = (("a5", 0.1, 1.0), ("f5", 0.32, 0.99), ("e5", 0.6, 0.975), ("c#5", 1.0, 0.96))
    tines = [after(time, music_box(hertz(note) * sag, 0.5)) for note, time, sag in falling]
    return mix(thump(160, 40, 0.6), 0.8 * church_bell(hertz("d3"), 1.0), 0.5 * mix(*tines))


@effect(seconds=1.8, loudness=-14, room=0.35)
def revive() -> Signal:
    """Two heartbeats, then breath and light."""
    return mix(
        thump(130, 55, 0.18),
        after(0.2, thump(150, 60, 0.18)),
        after(0.3, 0.6 * run(harp, "d4 a4 d5 f#5 a5 d6", 0.06)),
        after(0.4, 0.7 * run(choir, "d4 a4 d5 f#5", 0, 0.8)),
    )


@effect(seconds=0.17, loudness=-24)
def scissors() -> Signal:
    snip = mix(0.6 * whoosh(0.045, 2200, 3000, 5200, crest=0.6), after(0.035, metal(2100, 0.009)))
    return mix(0.75 * snip, after(0.075, snip))


@effect(seconds=0.26, loudness=-25)
def gears() -> Signal:
    teeth = [after(0.04 * tooth, metal(620 + 190 * (tooth % 2), 0.011)) for tooth in range(6)]
    return mix(*teeth, 0.3 * whoosh(0.25, 100, 200, 300))


@effect(seconds=0.34, loudness=-25)
def bouquet() -> Signal:
    """A puff of pollen that bubbles."""
    bubbles = [
        after(time, struck(sine(glide(0.05, pitch, pitch * 1.6)), 0.016, attack=0.004))
        for time, pitch in ((0.06, 520), (0.13, 720), (0.19, 610))
    ]
    return mix(whoosh(0.33, 1300, 2300, 1100, crest=0.1), 0.35 * mix(*bubbles))


@effect(seconds=0.3, loudness=-25)
def candle() -> Signal:
    flame = whoosh(0.28, 320, 260, 720, 380, crest=0.2) * (1 + 0.35 * wave(0.28, 31))
    return mix(flame, after(0.03, 0.18 * scatter(wood, 5, 0.2, (1800, 3200), 0.002)))


@effect(seconds=0.5, loudness=-25, room=0.2)
def bible() -> Signal:
    """Pages riffle over a murmured fifth."""
    pages = whoosh(0.3, 1800, 1900, 2900, crest=0.2) * wave(0.3, 12, 0.2) ** 4
    return mix(pages, 0.4 * run(choir, "d3 a3", 0, 0.05))


@effect(seconds=0.14, loudness=-26)
def needles() -> Signal:
    darts = [
        after(0.028 * index, mix(0.5 * thump(pitch, pitch / 2, 0.05), burst(0.025, 3000, 7000)))
        for index, pitch in enumerate((2900, 3400, 2600))
    ]
    return mix(*darts)


@effect(seconds=0.3, loudness=-26, room=0.15)
def mirror_shard() -> Signal:
    return mix(glass(1976, 0.05), after(0.03, 0.5 * glass(2794, 0.04)), 0.3 * burst(0.02, 3e3, 8e3))


@effect(seconds=0.26, loudness=-23)
def broom() -> Signal:
    bristles = whoosh(0.17, 2500, 3600, 2600) * (1 + 0.5 * wave(0.17, 85))
    return mix(whoosh(0.24, 500, 350, 1200, 450), after(0.05, 0.35 * bristles))


@effect(seconds=0.45, loudness=-19, room=0.1)
def break_pot() -> Signal:
    pieces = scatter(metal, 9, 0.3, (1100, 2900), 0.013)
    return mix(0.8 * wood(480, 0.025), 0.7 * burst(0.09, 1000, 6000), after(0.025, 0.7 * pieces))


@effect(seconds=0.45, loudness=-19, room=0.1)
def break_crate() -> Signal:
    planks = scatter(wood, 7, 0.28, (190, 520), 0.02)
    return mix(0.8 * thump(170, 70, 0.14), burst(0.13, 400, 3000), after(0.03, 0.8 * planks))


@effect(seconds=0.19, loudness=-22)
def enemy_shot() -> Signal:
    """Hollow and warbling, unlike any weapon of the player's."""
    pitch = glide(0.18, 900, 520, 330) * (1 + 0.07 * wave(0.18, 42))
    return struck(oscillator(pitch, (1, 0, 0.35, 0, 0.12)), 0.07, attack=0.004)
