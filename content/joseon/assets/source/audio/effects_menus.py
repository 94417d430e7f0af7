"""The interface: wood, paper and a plucked string."""

from foley import effect, thump, wood
from instruments_percussion import high_head, rim, skin
from materials import brass_coins, note, paper, tune
from synthesis import Signal, after, mix, struck


@effect(seconds=0.06, loudness=-27)
def ui_move() -> Signal:
    return mix(wood(880, 0.009), 0.25 * rim(1760))


@effect(seconds=0.3, loudness=-21, room=0.1)
def ui_confirm() -> Signal:
    return mix(0.35 * high_head(), tune("gayageum", "g5 c6", 0.06, 0.05))


@effect(seconds=0.26, loudness=-23, room=0.1)
def ui_back() -> Signal:
    return tune("gayageum", "c5 g4", 0.06, 0.05)


@effect(seconds=0.3, loudness=-21)
def ui_denied() -> Signal:
    """The stick on a stopped string, twice."""
    stopped = struck(mix(note("geomungo", "a2", 0), note("geomungo", "bb2", 0)), 0.06)
    return mix(stopped, after(0.12, stopped))


@effect(seconds=0.42, loudness=-19, room=0.15)
def card_pick() -> Signal:
    """A seal comes down on paper."""
    seal = mix(thump(240, 110, 0.09), 0.7 * note("pyeongyeong", "a5", 0))
    return mix(0.7 * paper(0.08, 2400, 3400), after(0.05, seal))


@effect(seconds=0.8, loudness=-17, room=0.2)
def purchase() -> Signal:
    """A string of coins lands on the counter."""
    thanks = tune("gayageum", "f5 c6/", 0.09, 0.25)
    return mix(0.6 * wood(310, 0.02), 0.8 * brass_coins(6, 0.2), after(0.2, thanks))


@effect(seconds=0.32, loudness=-24)
def page() -> Signal:
    return mix(paper(0.2, 1500, 3000), after(0.13, 0.6 * paper(0.17, 2600, 1300)))


@effect(seconds=0.07, loudness=-27)
def talk() -> Signal:
    return mix(struck(note("piri", "g4", 0.02), 0.03), 0.25 * skin(390, 0.01))
