"""Plays a score onto a circular stereo tape, so that every tail wraps round to the start."""

from functools import lru_cache

import numpy as np
from scipy import ndimage, signal

from audio_meters import loudness
from instruments import INSTRUMENTS
from score_file import Note, Score, Voice
from synthesis import RATE, Signal, gain, highpass, key_hertz, room_response, samples, seeded

MUSIC_LOUDNESS = -18.0
LIMITER_CEILING = -4.5
LIMITER_SECONDS = 0.02
TIMING_SPREAD = 0.003
STRENGTH_SPREAD = 0.7
PAN_PER_SEMITONE = 0.012

# How far each of the twelve notes, from C, bends for one cent of `sour`. Most go flat.
BENDS = (-0.9, 0.5, -0.2, -1.0, 0.6, -0.5, 0.8, -1.0, 0.3, 0.45, -0.8, 0.7)


@lru_cache(maxsize=128)
def played(instrument: str, cents: int, held: float) -> Signal:
    return INSTRUMENTS[instrument](key_hertz(cents / 100), held)


def warped(sound: Signal, note: Note) -> Signal:
    """The wow of a worn mechanism, which all sour notes ride together."""
    index = np.arange(len(sound))
    rate = 0.7
    depth = (2 ** (0.35 * note.sour / 1200) - 1) * RATE / (2 * np.pi * rate)
    drift = depth * np.sin(2 * np.pi * rate * (note.start + index / RATE))
    return np.interp(index + drift - drift[0], index, sound)


def add_wrapped(tape: Signal, start: int, sound: Signal) -> None:
    start %= len(tape)
    while len(sound):
        count = min(len(sound), len(tape) - start)
        tape[start : start + count] += sound[:count]
        sound = sound[count:]
        start = 0


def record(name: str, voice: Voice, length: int) -> Signal:
    """One voice alone, at a loudness of `voice.level` while it plays."""
    tape = np.zeros((2, length))
    random = seeded(name)
    middle = float(np.mean([note.key for note in voice.notes]))
    for note in voice.notes:
        cents = round(100 * note.key + note.sour * BENDS[note.key % 12])
        sound = played(note.instrument, cents, round(note.held, 2))
        if note.sour:
            sound = warped(sound, note)
        start = samples(note.start + random.uniform(0, 2 * TIMING_SPREAD))
        strength = note.strength * gain(random.uniform(-STRENGTH_SPREAD, STRENGTH_SPREAD))
        pan = np.clip(voice.pan + PAN_PER_SEMITONE * (note.key - middle), -1, 1)
        angle = (pan + 1) * np.pi / 4
        add_wrapped(tape[0], start, sound * (strength * np.cos(angle)))
        add_wrapped(tape[1], start, sound * (strength * np.sin(angle)))
    return tape * gain(voice.level - loudness(tape))


def limited(tape: Signal) -> Signal:
    """Eases the gain down round each peak that passes the ceiling."""
    ceiling = gain(LIMITER_CEILING)
    needed = ceiling / np.maximum(np.abs(tape).max(axis=0), ceiling)
    width = samples(LIMITER_SECONDS)
    lowest = ndimage.minimum_filter1d(needed, 2 * width + 1, mode="wrap")
    return tape * ndimage.uniform_filter1d(lowest, width, mode="wrap")


def render_score(score: Score) -> Signal:
    length = samples(score.seconds)
    tape = np.zeros((2, length))
    send = np.zeros(length)
    for name, voice in score.voices.items():
        if voice.notes:
            stem = record(name, voice, length)
            tape += stem
            send += stem.mean(axis=0) * voice.room

    for channel in range(2):
        add_wrapped(tape[channel], 0, signal.oaconvolve(send, room_response(score.hall, channel)))

    # The filter runs through the last second first, so it reaches the start already settled.
    tape = highpass(np.concatenate([tape[:, -RATE:], tape], axis=1), 32)[:, RATE:]
    return limited(tape * gain(MUSIC_LOUDNESS - loudness(tape)))
