"""The exorcist's feet, and what lies along the road."""

from foley import burst, creak, effect, glass, rumble, scatter, thump, whoosh, wood
from instruments_percussion import bak, bangul, barrel, skin
from materials import note, tune
from synthesis import Signal, after, driven, faded, glide, mix, oscillator, struck, wave


@effect(seconds=0.15, loudness=-25)
def jump() -> Signal:
    """A straw sandal scuffs, and a string is pushed up a fifth. Soft, as it is heard so often."""
    string = struck(oscillator(glide(0.14, 294, 400, 440), (1, 0.35, 0.15)), 0.05, attack=0.003)
    sleeves = whoosh(0.13, 900, 900, 2300, crest=0.3)
    return mix(0.35 * burst(0.025, 600, 3000), string, 0.4 * sleeves)


@effect(seconds=0.1, loudness=-28)
def land() -> Signal:
    """Heel and toe on packed earth."""
    heel = mix(thump(170, 75, 0.08), 0.5 * burst(0.05, 250, 1400))
    return mix(heel, after(0.028, 0.35 * burst(0.05, 700, 3200)))


@effect(seconds=0.95, loudness=-16, room=0.3)
def fall() -> Signal:
    """A flute slides away down the pit, and something lands far below."""
    slide = glide(0.6, 1175, 990, 660, 294) * (1 + 0.02 * wave(0.6, 11))
    flute = struck(oscillator(slide, (1, 0.3, 0.2, 0.05)), 0.4, attack=0.008)
    air = whoosh(0.6, 700, 2200, 500, crest=0.15)
    return mix(0.7 * flute, 0.4 * air, after(0.58, 0.7 * skin(73, 0.06)))


@effect(seconds=1.5, loudness=-14, room=0.3)
def gate_shut() -> Signal:
    """Two leaves slam at once, and the bar drops behind them."""
    leaves = driven(mix(barrel(), wood(140, 0.06), 0.6 * burst(0.2, 150, 1800)), 2.5)
    bar = mix(wood(260, 0.03), 0.6 * bak(0, 0), 0.6 * thump(120, 55, 0.2))
    return mix(
        0.4 * creak(0.14, 60, 110),
        after(0.1, leaves),
        after(0.12, 0.35 * note("jing", "a2", 0.2)),
        after(0.46, 0.7 * bar),
    )


@effect(seconds=0.95, loudness=-17, room=0.25)
def item() -> Signal:
    """A sweep up the gayageum, and a charm that rings."""
    sweep = tune("gayageum", "d5 g5 a5 d6~", 0.06, 0.4)
    return mix(sweep, after(0.18, 0.3 * glass(2349, 0.14)), after(0.18, 0.25 * bangul(0, 0)))


@effect(seconds=0.85, loudness=-20, room=0.15)
def rock_rumble() -> Signal:
    """A warning: the cliff groans, and grit trickles ahead of the rock."""
    groan = faded(driven(rumble(0.8, 330), 2) * (1 + 0.5 * wave(0.8, 13)), 0.04, 0.3)
    grit = scatter(wood, 16, 0.65, (900, 2800), 0.003)
    return mix(0.6 * groan, 0.6 * grit, 0.4 * creak(0.5, 16, 34))


@effect(seconds=0.55, loudness=-18, room=0.15)
def rock_crash() -> Signal:
    """Stone splits, and the pieces skitter."""
    split = driven(mix(thump(150, 50, 0.22), burst(0.16, 300, 5000), 0.6 * wood(610, 0.01)), 2.5)
    return mix(split, after(0.06, 0.55 * scatter(wood, 11, 0.38, (650, 2400), 0.006)))
