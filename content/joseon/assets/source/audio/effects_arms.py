"""Blows, the twelve weapons and the souls' bursts."""

from foley import burst, cry, effect, glass, metal, rumble, scatter, thump, whoosh, wood
from instruments_percussion import bangul, barrel, high_head, low_head, rim, skin, small_gong
from materials import brass_coins, droplet, note, paper, tune
from synthesis import Signal, after, driven, faded, glide, mix, oscillator, sine, struck, wave


@effect(seconds=0.08, loudness=-25)
def hit() -> Signal:
    """A hand on a damped drumhead."""
    return mix(skin(215, 0.018), 0.45 * burst(0.03, 700, 2800))


@effect(seconds=0.2, loudness=-20)
def critical() -> Signal:
    return mix(high_head(), 0.6 * skin(150, 0.03), 0.6 * small_gong(0.04))


@effect(seconds=0.15, loudness=-23)
def kill() -> Signal:
    """A paper screen, poked through."""
    return mix(wood(430, 0.014), 0.6 * droplet(330, 0.025), 0.7 * paper(0.14, 2600, 1100))


@effect(seconds=0.3, loudness=-14)
def hurt() -> Signal:
    """The bow skids on the haegeum."""
    skid = struck(cry(0.26, 60, (1100, 2700), 620, 520, 260), 0.11, attack=0.003)
    return mix(0.5 * barrel(), driven(skid, 2), 0.5 * rim(700))


@effect(seconds=0.22, loudness=-22, room=0.1)
def dodge() -> Signal:
    """A silk sleeve."""
    return mix(whoosh(0.17, 1200, 1300, 3800, crest=0.2), 0.25 * note("daegeum", "d6/", 0.07))


@effect(seconds=0.2, loudness=-25)
def talisman() -> Signal:
    return mix(0.5 * burst(0.015, 2000, 7000), paper(0.19, 2200, 4400))


@effect(seconds=0.28, loudness=-23)
def hwando() -> Signal:
    return mix(whoosh(0.14, 1500, 4200, 1100, crest=0.2), after(0.03, 0.3 * metal(2790, 0.06)))


@effect(seconds=0.24, loudness=-24)
def bow() -> Signal:
    string = struck(oscillator(glide(0.18, 230, 175, 170), (1, 0.7, 0.5, 0.4, 0.2)), 0.04)
    return mix(string, 0.4 * rim(950), after(0.03, 0.35 * whoosh(0.2, 500, 3400, 2100, crest=0.1)))


@effect(seconds=0.26, loudness=-26)
def coins() -> Signal:
    return mix(brass_coins(4, 0.15), 0.3 * whoosh(0.16, 600, 900, 1700))


@effect(seconds=0.32, loudness=-21)
def club() -> Signal:
    """Two knocks, as a dokkaebi's club goes in the tales: ttuk-ttak."""
    return mix(wood(240, 0.025), 0.8 * skin(90, 0.05), after(0.09, 0.8 * wood(400, 0.02)))


@effect(seconds=0.38, loudness=-25)
def torch() -> Signal:
    """Embers in a can, whirled on a wire."""
    whirl = whoosh(0.36, 350, 300, 800, 350, 700, crest=0.15) * (1 + 0.5 * wave(0.36, 9))
    return mix(whirl, 0.35 * scatter(wood, 8, 0.3, (1600, 3800), 0.002))


@effect(seconds=0.45, loudness=-24, room=0.15)
def wind_horn() -> Signal:
    return mix(note("nabal", "d3/", 0.2), 0.5 * whoosh(0.42, 400, 500, 1300, 800))


@effect(seconds=0.35, loudness=-26, room=0.1)
def bells() -> Signal:
    return mix(0.7 * bangul(0, 0), after(0.11, bangul(0, 0)))


@effect(seconds=0.3, loudness=-24)
def fan() -> Signal:
    """The ribs rattle open, and a gust follows."""
    ribs = [
        after(0.011 * rib, (0.3 + 0.1 * rib) * wood(1300 + 90 * rib, 0.003)) for rib in range(7)
    ]
    return mix(*ribs, after(0.06, 0.7 * whoosh(0.22, 800, 1500, 600, crest=0.2)))


@effect(seconds=0.3, loudness=-25)
def beads() -> Signal:
    return mix(
        0.6 * note("moktak", "d5", 0), after(0.04, scatter(wood, 5, 0.2, (1200, 1800), 0.005))
    )


@effect(seconds=0.3, loudness=-25)
def brush() -> Signal:
    """A drop of ink, and one wet stroke."""
    bristles = whoosh(0.26, 1400, 900, 2400, 1700, crest=0.5) * (1 + 0.4 * wave(0.26, 70))
    return mix(0.8 * droplet(480, 0.018), after(0.02, 0.6 * bristles))


@effect(seconds=0.36, loudness=-26, room=0.2)
def fox_bead() -> Signal:
    glow = sine(glide(0.28, 880, 1320, 1175) * (1 + 0.025 * wave(0.28, 19)))
    return mix(0.6 * glass(1760, 0.04), 0.5 * faded(glow, 0.02, 0.22))


@effect(seconds=0.9, loudness=-16, room=0.25)
def cannon() -> Signal:
    """A bronze barrel, which rings after the shot."""
    shot = driven(mix(thump(190, 42, 0.45), burst(0.2, 200, 3500)), 3)
    return mix(shot, 0.15 * metal(310, 0.12), 0.4 * struck(rumble(0.8, 400), 0.25))


@effect(seconds=0.7, loudness=-17, room=0.15)
def explosion() -> Signal:
    """Black powder in a paper case."""
    sparks = scatter(wood, 14, 0.5, (900, 3600), 0.003)
    return mix(driven(burst(0.45, 90, 2400), 2.5), 0.7 * low_head(), after(0.08, 0.45 * sparks))


@effect(seconds=2.0, loudness=-15, room=0.25)
def flood() -> Signal:
    """The dam is cut, and the river comes down."""
    torrent = whoosh(1.9, 1500, 500, 1700, 1200, 600, crest=0.25)
    froth = scatter(droplet, 36, 1.6, (300, 1200), 0.018)
    bed = faded(rumble(1.8, 260), 0.1, 1.2)
    return mix(0.6 * barrel(), torrent, 0.7 * bed, after(0.15, 0.3 * froth))


@effect(seconds=1.1, loudness=-18, room=0.3)
def chime() -> Signal:
    return mix(note("pyeonjong", "f5", 0.3), 0.4 * note("pyeongyeong", "c6", 0))


@effect(seconds=1.1, loudness=-15, room=0.2)
def yang() -> Signal:
    """Quick, bright and rising."""
    brass = tune("kkwaenggwari", "gae gae gaeng", 0.08, 0)
    return mix(
        0.7 * barrel(), 0.7 * brass, after(0.08, tune("taepyeongso", "d5 g5 a5/", 0.08, 0.5))
    )


@effect(seconds=1.6, loudness=-17, room=0.4)
def yin() -> Signal:
    """Slow, dark and falling."""
    return mix(note("jing", "d3", 0.5), after(0.05, 0.55 * tune("daegeum", "d5 c5 a4~", 0.17, 0.7)))
