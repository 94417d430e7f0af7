"""Measures peak, loudness, leading silence and a loop's seam. Stereo is shaped (2, samples)."""

import numpy as np
from scipy import ndimage, signal

from synthesis import RATE, Signal, samples

# The K-weighting of ITU-R BS.1770 at 44.1 kHz: a treble shelf, then a high-pass.
K_WEIGHTING = (
    (1.53084123, -2.65097999, 1.16907908, 1.0, -1.66365511, 0.71259543),
    (1.0, -2.0, 1.0, 1.0, -1.98916967, 0.98919904),
)


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def peak(sound: Signal) -> float:
    return decibels(np.abs(sound).max())


def weighted_power(sound: Signal) -> Signal:
    return np.square(signal.sosfilt(K_WEIGHTING, np.atleast_2d(sound))).sum(axis=0)


def power_to_lufs(power: float) -> float:
    return decibels(np.sqrt(power)) - 0.691


def loudness(sound: Signal) -> float:
    """Integrated loudness in LUFS, gated so that rests do not count."""
    power = weighted_power(sound)
    hop = samples(0.1)
    tenths = power[: len(power) // hop * hop].reshape(-1, hop).mean(axis=1)
    blocks = np.convolve(tenths, np.full(4, 0.25), "valid")
    audible = blocks[blocks > 1e-7]
    return power_to_lufs(audible[audible > audible.mean() / 10].mean())


def burst_loudness(sound: Signal) -> float:
    """The loudness of the loudest tenth of a second, which suits short effects."""
    power = np.pad(weighted_power(sound), samples(0.1))
    return power_to_lufs(ndimage.uniform_filter1d(power, samples(0.1)).max())


def leading_silence(sound: Signal) -> float:
    """Seconds until the sound comes within 40 dB of its peak."""
    level = np.abs(sound)
    return int(np.argmax(level > level.max() / 100)) / RATE


def seam_click(loop: Signal) -> float:
    """How many decibels the sharpest kink at the join stands above the 10 ms on either side."""
    reach = samples(0.01)
    joined = np.concatenate([loop[:, -reach:], loop[:, :reach]], axis=1)
    kinks = np.abs(np.diff(joined, 2)).max(axis=0)
    at_join = kinks[reach - 2 : reach].max()
    nearby = max(kinks[: reach - 2].max(), kinks[reach:].max())
    return decibels(at_join) - decibels(nearby)
