"""What the yokai do, and the omens of the night."""

from foley import burst, creak, cry, effect, rumble, scatter, thump, whoosh, wood
from instruments_percussion import bak, bangul, barrel, rim, skin, small_gong
from materials import droplet, note, paper, tune
from synthesis import Signal, after, driven, faded, glide, mix, oscillator, struck, wave


@effect(seconds=0.2, loudness=-22)
def enemy_shot() -> Signal:
    """A sour reed, unlike any weapon of the player's."""
    pitch = glide(0.19, 620, 830, 400) * (1 + 0.06 * wave(0.19, 36))
    return struck(oscillator(pitch, (1, 0.2, 0.6, 0.1, 0.3, 0, 0.1)), 0.07, attack=0.004)


@effect(seconds=1.1, loudness=-17, room=0.35)
def summon() -> Signal:
    wail = mix(note("haegeum", "a4~", 0.7), note("haegeum", "eb5/", 0.7))
    return mix(0.6 * bangul(0, 0), 0.4 * wail, 0.7 * whoosh(0.9, 250, 180, 900, crest=0.7))


@effect(seconds=0.5, loudness=-17)
def dash() -> Signal:
    feet = [after(0.07 * step, skin(120 + 14 * step, 0.025) * 0.8**step) for step in range(4)]
    return mix(0.7 * mix(*feet), whoosh(0.48, 700, 400, 1900, 500))


@effect(seconds=0.8, loudness=-15, room=0.2)
def slam() -> Signal:
    """A great drum, and roof tiles that come down."""
    tiles = scatter(wood, 9, 0.45, (500, 1500), 0.012)
    blow = driven(mix(skin(55, 0.16), 0.7 * burst(0.2, 150, 1600)), 3)
    return mix(blow, after(0.09, 0.4 * tiles))


@effect(seconds=1.3, loudness=-14, room=0.25)
def roar() -> Signal:
    """A tiger's."""
    throat = cry(1.15, 27, (330, 720, 1500), 85, 150, 135, 105, 62)
    return faded(mix(driven(throat, 2.5), 0.5 * rumble(1.15, 220)), 0.03, 0.55)


@effect(seconds=0.6, loudness=-19, room=0.2)
def water() -> Signal:
    drops = scatter(droplet, 9, 0.42, (450, 1400), 0.015)
    return mix(droplet(170, 0.04), 0.7 * burst(0.35, 700, 5000), after(0.06, 0.6 * drops))


@effect(seconds=1.9, loudness=-13, room=0.25)
def warning() -> Signal:
    """The watch blows the nabal twice over the drum."""
    horn = mix(note("nabal", "d3/", 0.35), 0.7 * note("nabal", "a3/", 0.35))
    again = mix(note("nabal", "d3/", 0.9), 0.7 * note("taepyeongso", "a4~", 0.9))
    call = mix(horn, after(0.55, again))
    drum = mix(tune("buk", "dung dung", 0.55, 0), after(0.55, 0.5 * small_gong(0.2)))
    return driven(mix(call, drum), 1.8)


@effect(seconds=0.45, loudness=-17, room=0.1)
def telegraph() -> Signal:
    """Two raps on the small gong under a rising reed."""
    return mix(tune("kkwaenggwari", "gaet gaet", 0.11, 0), 0.6 * tune("piri", "a5/ d6/", 0.11, 0.2))


@effect(seconds=3.0, loudness=-12, room=0.35)
def boss_death() -> Signal:
    """A last howl burns away like paper, and the jing closes the rite."""
    howl = faded(driven(cry(1.2, 33, (500, 1100), 300, 240, 130, 55), 2), 0.01, 0.7)
    blow = driven(mix(barrel(), burst(0.3, 200, 3000)), 2.5)
    closing = mix(note("jing", "d3", 1.2), 0.5 * small_gong(0.25), 0.6 * barrel())
    return mix(0.8 * blow, 0.7 * howl, after(0.3, 0.5 * paper(1, 1500, 4500)), after(0.9, closing))


@effect(seconds=0.3, loudness=-18, room=0.2)
def countdown() -> Signal:
    """The night watchman's clappers."""
    return mix(note("moktak", "a5", 0), 0.5 * rim(1320))


@effect(seconds=3.0, loudness=-15, room=0.35)
def night_falls() -> Signal:
    """The curfew bell, and the red moon's motif."""
    motif = tune("daegeum", "a4 d5 e5^ d5~", 0.33, 0.9)
    return mix(note("temple_bell", "d3", 1.2), after(0.45, 0.4 * motif))


@effect(seconds=2.6, loudness=-14, room=0.35)
def death() -> Signal:
    lament = tune("haegeum", "e5^ d5 c5 a4\\", 0.3, 0.9)
    return mix(barrel(), 0.8 * note("jing", "a2", 1.4), after(0.15, 0.6 * lament))


@effect(seconds=1.5, loudness=-16, room=0.3)
def gate() -> Signal:
    """The bar is drawn, and a heavy door swings to its stop."""
    stop = mix(thump(130, 48, 0.45), 0.7 * wood(160, 0.05), 0.3 * bak(0, 0))
    return mix(0.7 * wood(280, 0.025), after(0.1, 0.6 * creak(0.75, 22, 60, 38)), after(0.8, stop))
