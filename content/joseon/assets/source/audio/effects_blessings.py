"""Pickups, rewards and quests, all on the five notes F, G, A, C and D."""

from foley import creak, effect, metal, whoosh, wood
from instruments_percussion import bak, bangul, barrel, low_head, small_gong
from materials import brass_coins, droplet, note, paper, tune
from synthesis import Signal, after, mix, struck


@effect(seconds=0.22, loudness=-24)
def gem() -> Signal:
    """An F5, from which the game climbs a pentatonic scale."""
    return struck(mix(note("gayageum", "f5", 0.05), 0.5 * note("pyeongyeong", "f5", 0)), 0.12)


@effect(seconds=0.25, loudness=-23)
def coin() -> Signal:
    return mix(0.7 * metal(1760, 0.018), after(0.05, metal(2349, 0.04)))


@effect(seconds=0.42, loudness=-20)
def purse() -> Signal:
    return mix(0.5 * wood(260, 0.015), brass_coins(8, 0.3))


@effect(seconds=0.8, loudness=-18, room=0.25)
def heal() -> Signal:
    return mix(0.6 * droplet(520, 0.025), after(0.04, tune("daegeum", "f5 g5 c6/", 0.09, 0.3)))


@effect(seconds=1.9, loudness=-14, room=0.35)
def revive() -> Signal:
    """The drum finds a pulse, and the flute a breath."""
    beats = tune("janggu", "kung kung . deong", 0.15, 0)
    breath = mix(tune("daegeum", "c5 f5 g5 c6~", 0.11, 0.7), 0.5 * note("jing", "f3", 0.4))
    return mix(beats, after(0.45, 0.7 * breath), after(0.45, 0.3 * bangul(0, 0)))


@effect(seconds=1.1, loudness=-16, room=0.25)
def level_up() -> Signal:
    notes = "c5 d5 f5 g5 a5 c6~"
    sweep = mix(tune("gayageum", notes, 0.055, 0.5), 0.35 * tune("pulse", notes, 0.055, 0.3))
    return mix(0.5 * low_head(), sweep, after(0.275, 0.2 * small_gong(0.12)))


@effect(seconds=2.2, loudness=-13, room=0.3)
def evolve() -> Signal:
    roll = tune("kkwaenggwari", "gae ji gae ji gae gae gaeng", 0.08, 0)
    call = tune("taepyeongso", "d5 f5 g5 a5 c6 . d6/", 0.08, 0.9)
    return mix(0.5 * roll, 0.7 * call, after(0.48, mix(0.7 * barrel(), note("jing", "d3", 0.6))))


@effect(seconds=1.6, loudness=-15, room=0.3)
def chest_open() -> Signal:
    """A brass lock, a wooden lid and what lies under it."""
    strings = tune("gayageum", "f4 g4 c5 d5 f5 g5 c6~", 0.06, 0.6)
    treasure = mix(strings, after(0.3, 0.4 * brass_coins(10, 0.6)))
    return mix(
        0.6 * metal(1250, 0.02), after(0.06, 0.4 * creak(0.25, 45, 95)), after(0.28, treasure)
    )


@effect(seconds=3.4, loudness=-13, room=0.3)
def victory() -> Signal:
    """One bar of jajinmori, and the whole band lands on the next."""
    call = tune("taepyeongso", "g4 a4 c5 d5 c5 d5 f5 d5 f5 g5 a5 g5 c6/", 0.12, 1.1)
    drums = tune("janggu", "deong . . deong . . deong . deok kung deok . deong", 0.12, 0)
    brass = tune("kkwaenggwari", "gaeng . ji gaeng . ji gaeng . gae gae gaeng . gaeng", 0.12, 0)
    return mix(0.7 * call, 0.7 * drums, 0.35 * brass, after(1.44, 0.7 * note("jing", "c3", 1)))


@effect(seconds=0.8, loudness=-18, room=0.25)
def capture() -> Signal:
    """A spirit is drawn into the gourd, and the stopper goes in."""
    stopper = mix(droplet(300, 0.025), 0.6 * wood(620, 0.015), 0.5 * note("pyeongyeong", "d6", 0))
    return mix(
        0.7 * whoosh(0.3, 200, 500, 900, 2600, crest=0.6), 0.3 * bak(0, 0), after(0.3, stopper)
    )


@effect(seconds=1.1, loudness=-17, room=0.3)
def resonance_ready() -> Signal:
    hum = mix(note("saenghwang", "d5", 0.5), note("saenghwang", "a5", 0.5))
    return mix(tune("pyeongyeong", "d6 a5 d6", 0.1, 0), 0.3 * hum, 0.4 * bangul(0, 0))


@effect(seconds=0.55, loudness=-19, room=0.15)
def equipment() -> Signal:
    """Cloth, a buckle and a low string."""
    buckle = mix(0.6 * metal(980, 0.025), tune("geomungo", "g3 c4/", 0.09, 0.2))
    return mix(0.6 * paper(0.12, 1200, 1900), after(0.06, buckle))


@effect(seconds=2.4, loudness=-13, room=0.4)
def legendary() -> Signal:
    peal = mix(tune("pyeonjong", "c5 f5 g5 c6 d6 f6", 0.12, 0.8), 0.6 * note("jing", "f3", 1))
    halo = mix(*(note("saenghwang", name, 1.1) for name in ("f4", "c5", "g5")))
    return mix(0.8 * bak(0, 0), after(0.1, peal), after(0.45, 0.2 * halo))


@effect(seconds=0.75, loudness=-18, room=0.15)
def anvil() -> Signal:
    """One blow, and the hammer's bounce."""
    return mix(metal(1175, 0.13), 0.7 * wood(330, 0.012), after(0.17, 0.35 * metal(1190, 0.07)))


@effect(seconds=1.2, loudness=-17, room=0.3)
def quest_start() -> Signal:
    return mix(0.7 * low_head(), tune("daegeum", "a4 d5 f5 g5~", 0.14, 0.45))


@effect(seconds=0.6, loudness=-19, room=0.25)
def quest_step() -> Signal:
    return tune("gayageum", "d5 a5/", 0.11, 0.25)


@effect(seconds=1.9, loudness=-14, room=0.3)
def quest_done() -> Signal:
    notes = "a4 d5 f5 g5 a5 d6/"
    air = mix(tune("daegeum", notes, 0.12, 0.7), 0.6 * tune("gayageum", notes, 0.12, 0.7))
    drums = tune("janggu", "deong . deok kung deok deong", 0.12, 0)
    return mix(0.6 * air, 0.6 * drums, after(0.6, 0.4 * note("jing", "d3", 0.3)))


@effect(seconds=1.7, loudness=-15, room=0.3)
def achievement() -> Signal:
    notes = "g5 c6 a5 d6"
    return mix(
        0.7 * bak(0, 0), tune("pyeonjong", notes, 0.14, 0.6), 0.3 * tune("blip", notes, 0.14, 0.3)
    )
