"""The exorcist's six weapons. Each has its own register, so that they can be told apart."""

from foley import burst, creak, effect, scatter, thump, whoosh, wood
from instruments_percussion import bangul
from materials import note, paper
from synthesis import Signal, after, faded, glide, mix, noise, oscillator, struck, wave


@effect(seconds=0.2, loudness=-23)
def peach_sword() -> Signal:
    """A wooden blade: a lower, rounder cut than steel, with no ring."""
    cut = whoosh(0.17, 900, 1500, 2600, 600, crest=0.18)
    return mix(cut, after(0.02, 0.35 * wood(587, 0.016)))


@effect(seconds=0.28, loudness=-25)
def red_beans() -> Signal:
    """A handful rattles out of a gourd."""
    return mix(0.4 * wood(350, 0.012), scatter(wood, 13, 0.22, (1500, 3000), 0.003))


@effect(seconds=0.42, loudness=-26)
def straw_rope() -> Signal:
    """Straw pulls taut and whirls, with its paper strips aflutter."""
    whirl = whoosh(0.4, 260, 380, 760, 420, 700, crest=0.2) * (1 + 0.7 * wave(0.4, 11))
    return mix(0.5 * creak(0.09, 90, 170), 0.7 * whirl, after(0.06, 0.5 * paper(0.3, 2600, 3400)))


@effect(seconds=0.45, loudness=-25)
def salt_wave() -> Signal:
    """Coarse salt hits the ground and hisses away along it."""
    grains = whoosh(0.43, 2600, 6200, 3600, crest=0.12) * (0.4 + abs(noise(0.43, 60, 300)))
    return mix(0.45 * thump(190, 95, 0.08), 0.3 * burst(0.03, 2000, 7000), grains)


@effect(seconds=0.3, loudness=-25, room=0.1)
def sotdae_bird() -> Signal:
    """A carved duck leaves its pole: a reedy quack and three wooden wingbeats."""
    quack = faded(oscillator(glide(0.1, 520, 700, 560), (0.5, 1, 0.8, 0.3, 0.15)), 0.006, 0.05)
    wings = [
        after(0.09 + 0.06 * beat, 0.8**beat * wood(820 + 90 * beat, 0.007)) for beat in range(3)
    ]
    return mix(0.7 * quack, *wings)


@effect(seconds=0.95, loudness=-22, room=0.2)
def moon_gong() -> Signal:
    """A small jing, damped before it can cover the music."""
    return mix(struck(note("jing", "d4", 0), 0.45), 0.08 * bangul(0, 0))
