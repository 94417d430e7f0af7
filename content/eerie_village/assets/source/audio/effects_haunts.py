"""What the village's haunts do. Most are warnings, so they are louder than the weapons."""

from foley import burst, cry, effect, glass, metal, rumble, scatter, thump, whoosh, wood
from instruments_percussion import high_head, skin
from synthesis import Signal, after, driven, faded, mix, struck


@effect(seconds=1.1, loudness=-16, room=0.25)
def alarm() -> Signal:
    """A cracked hand bell, swung hard between two notes a tritone apart."""
    swings = (
        after(0.11 * swing, metal(1245 if swing % 2 else 880, 0.11) * (0.7 + 0.06 * swing))
        for swing in range(6)
    )
    return driven(mix(*swings), 1.5)


@effect(seconds=0.24, loudness=-23)
def throw() -> Signal:
    """An imp's grunt, and a stone on its way."""
    grunt = struck(cry(0.09, 70, (850, 1900), 330, 470), 0.04, attack=0.003)
    return mix(grunt, after(0.04, 0.7 * whoosh(0.19, 450, 600, 1400, 900)))


@effect(seconds=1.0, loudness=-14, room=0.2)
def slam_heavy() -> Signal:
    """A mallet the size of a door: wood on earth, which goes on shaking."""
    blow = driven(mix(skin(46, 0.18), 0.9 * wood(175, 0.05), 0.7 * burst(0.16, 120, 2200)), 4)
    clods = scatter(wood, 7, 0.45, (220, 620), 0.012)
    return mix(blow, 0.5 * struck(rumble(0.95, 240), 0.35), after(0.16, 0.3 * clods))


@effect(seconds=0.7, loudness=-17, room=0.15)
def lurk() -> Signal:
    """An earthenware lid rattles and pops, and what was under it hisses."""
    rattle = [
        after(0.045 * knock, (0.4 + 0.1 * knock) * glass(640 + 45 * knock, 0.012))
        for knock in range(4)
    ]
    pop = thump(190, 420, 0.09)
    hiss = faded(cry(0.42, 47, (1300, 3100), 210, 390, 330), 0.02, 0.25)
    return mix(*rattle, after(0.18, pop), after(0.21, 0.8 * hiss))


@effect(seconds=0.38, loudness=-18, room=0.1)
def lash() -> Signal:
    """Wet hair, cracked like a whip."""
    swing = whoosh(0.12, 1200, 700, 4200, crest=0.85)
    crack = driven(mix(burst(0.06, 1500, 9000), 0.5 * high_head()), 3)
    spray = burst(0.22, 2500, 7000)
    return mix(
        0.1 * burst(0.03, 600, 2000), 0.5 * swing, after(0.1, crack), after(0.12, 0.35 * spray)
    )


@effect(seconds=0.9, loudness=-16, room=0.1)
def charge() -> Signal:
    """A snort, then hooves at a gallop with bones rattling above them."""
    snort = struck(driven(cry(0.3, 38, (380, 950), 95, 150, 80), 2), 0.16, attack=0.004)
    hoof = mix(skin(105, 0.028), 0.5 * wood(480, 0.008))
    hooves = [
        after(0.16 + 0.21 * stride + 0.055 * foot, hoof) for stride in range(3) for foot in range(3)
    ]
    bones = scatter(wood, 12, 0.6, (1100, 2200), 0.004)
    return mix(snort, 0.7 * mix(*hooves), after(0.2, 0.25 * bones))
