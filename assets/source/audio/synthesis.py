"""Oscillators, noise, filters, envelopes and the room. Times are seconds and pitches are hertz."""

import re
import zlib
from functools import lru_cache
from typing import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 44100
HIGHEST_PARTIAL = 15000.0
TABLE_SIZE = 4096
SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}

Signal = NDArray[np.float64]
Mode = tuple[float, float, float]  # Frequency ratio, amplitude, decay time.


def midi_key(name: str) -> int:
    match = re.fullmatch(r"([a-g])([#b]?)(\d)", name)
    if not match:
        raise ValueError(f"'{name}' is not a note")
    letter, accidental, octave = match.groups()
    return 12 * (int(octave) + 1) + SEMITONES[letter] + ACCIDENTALS[accidental]


def key_hertz(key: float) -> float:
    return 440.0 * 2 ** ((key - 69) / 12)


def hertz(name: str) -> float:
    return key_hertz(midi_key(name))


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds)) / RATE


def seeded(*seed: object) -> np.random.RandomState:
    """A generator that depends on `seed` alone, so items build alike in any order."""
    return np.random.RandomState(zlib.crc32(repr(seed).encode()))


def normalised(sound: Signal) -> Signal:
    return sound / np.abs(sound).max()


def glide(seconds: float, *pitches: float) -> Signal:
    """A pitch curve through evenly spaced points."""
    times = np.linspace(0, seconds, len(pitches))
    return np.exp(np.interp(clock(seconds), times, np.log(pitches)))


def wave(seconds: float, rate: float, phase: float = 0.0) -> Signal:
    return np.sin(2 * np.pi * (rate * clock(seconds) + phase))


def sine(pitch: Signal) -> Signal:
    return np.sin(2 * np.pi * np.cumsum(pitch) / RATE)


def oscillator(pitch: Signal, harmonics: Sequence[float] | Signal, phase: float = 0.0) -> Signal:
    """Plays harmonic amplitudes along a pitch curve, leaving out any that would alias."""
    count = min(len(harmonics), max(1, int(HIGHEST_PARTIAL / pitch.max())))
    spectrum = np.zeros(TABLE_SIZE // 2 + 1, complex)
    spectrum[1 : count + 1] = -1j * np.asarray(harmonics[:count])
    table = normalised(np.fft.irfft(spectrum))
    position = (np.cumsum(pitch) / RATE + phase) % 1 * TABLE_SIZE
    return np.interp(position, np.arange(TABLE_SIZE + 1), np.append(table, table[0]))


def saw(pitch: Signal) -> Signal:
    return oscillator(pitch, 1 / np.arange(1, 200))


def faded(sound: Signal, attack: float, release: float) -> Signal:
    result = sound.copy()
    rise = min(samples(attack), len(sound))
    fall = min(samples(release), len(sound))
    result[:rise] *= np.sin(np.linspace(0, np.pi / 2, rise)) ** 2
    result[len(sound) - fall :] *= np.cos(np.linspace(0, np.pi / 2, fall)) ** 2
    return result


def struck(sound: Signal, decay: float, attack: float = 0.001) -> Signal:
    """Falls to 1/e every `decay` seconds, and to silence at the end."""
    seconds = len(sound) / RATE
    return faded(sound * np.exp(-clock(seconds) / decay), attack, seconds / 5)


def resonator(pitch: float, modes: Sequence[Mode], seconds: float, attack: float = 0.001) -> Signal:
    """A struck object: a sum of decaying sines."""
    result = np.zeros(samples(seconds))
    for ratio, amplitude, decay in modes:
        if pitch * ratio < HIGHEST_PARTIAL:
            time = clock(min(seconds, decay * 10))
            partial = np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-time / decay)
            result[: len(time)] += amplitude * partial
    return faded(result, attack, seconds / 4)


def lowpass(sound: Signal, cutoff: float) -> Signal:
    return signal.sosfilt(signal.butter(2, cutoff, "low", fs=RATE, output="sos"), sound)


def highpass(sound: Signal, cutoff: float) -> Signal:
    return signal.sosfilt(signal.butter(2, cutoff, "high", fs=RATE, output="sos"), sound)


def bandpass(sound: Signal, low: float, high: float) -> Signal:
    return signal.sosfilt(signal.butter(2, (low, high), "band", fs=RATE, output="sos"), sound)


def noise(seconds: float, low: float, high: float) -> Signal:
    white = seeded(seconds, low, high).standard_normal(samples(seconds))
    return normalised(bandpass(white, low, high))


def swept_noise(centre: Signal, width: float) -> Signal:
    """A band of noise, `width` hertz wide, that follows a pitch curve."""
    white = seeded(len(centre), width).standard_normal((2, len(centre)))
    real, imaginary = lowpass(white, width / 2)
    phase = 2 * np.pi * np.cumsum(centre) / RATE
    return normalised(real * np.cos(phase) + imaginary * np.sin(phase))


def driven(sound: Signal, amount: float) -> Signal:
    return normalised(np.tanh(amount * normalised(sound)))


def after(seconds: float, sound: Signal) -> Signal:
    return np.concatenate([np.zeros(samples(seconds)), sound])


def mix(*sounds: Signal) -> Signal:
    result = np.zeros(max(len(sound) for sound in sounds))
    for sound in sounds:
        result[: len(sound)] += sound
    return result


@lru_cache
def room_response(seconds: float, channel: int = 0) -> Signal:
    """A room of unit energy that falls 60 dB in `seconds`, and faster in the treble."""
    white = seeded("room", channel).standard_normal(samples(seconds))
    bands = ((180, 900, 1.0), (900, 3000, 0.75), (3000, 8000, 0.4))
    tail = sum(
        struck(bandpass(white, low, high), seconds * share / 6.9, attack=0.012)
        for low, high, share in bands
    )
    return after(0.014 + 0.005 * channel, tail / np.sqrt(np.sum(np.square(tail))))
