"""Turns `assets/source/audio/` into `assets/sounds/` and `assets/music/`.

Usage: build_audio.py [NAME]   (one effect or track, or `sounds` or `music` for all of a kind)

With PACK set, the sources and the results are in that pack's `assets/` instead.
Each file is decoded again and measured, and replaces the old one only if it passes.
"""

import importlib
import subprocess
import sys

import numpy as np

from folders import ASSETS, ROOT, SOURCES

AUDIO = SOURCES / "audio"
sys.path[:0] = [str(ROOT / "assets" / "source" / "audio"), str(AUDIO)]

import audio_meters as meters  # noqa: E402
from foley import EFFECTS  # noqa: E402
from mixdown import MUSIC_LOUDNESS, render_score  # noqa: E402
from score_file import Score  # noqa: E402
from synthesis import RATE, Signal, samples  # noqa: E402

MUSIC_QUALITY = 3
EFFECT_QUALITY = 5
HIGHEST_PEAK = -3.0
LOUDNESS_TOLERANCE = 0.5
LONGEST_LEADING_SILENCE = 0.005
SHORTEST_TRACK = 60.0
LOUDEST_SEAM = 0.0
LEAD_INS = [milliseconds / 1000 for milliseconds in range(12, 72, 3)]


def require(condition: bool, problem: str) -> None:
    if not condition:
        raise ValueError(problem)


def pipe(command: list[str], data: bytes) -> bytes:
    return subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True).stdout


def encode(sound: Signal, quality: int) -> tuple[bytes, Signal]:
    """The Ogg Vorbis file, and what a player will decode from it."""
    require(meters.peak(sound) < 0, "clips before encoding")
    channels = len(np.atleast_2d(sound))
    pcm = np.round(sound.T * 32767).astype("<i2").tobytes()
    layout = ["--raw", "--raw-chan", str(channels), "--raw-rate", str(RATE)]
    ogg = pipe(["oggenc", "--quiet", "--serial", "1", "-q", str(quality), *layout, "-"], pcm)
    raw = pipe(["oggdec", "--quiet", "--raw", "--output", "-", "-"], ogg)
    decoded = np.frombuffer(raw, "<i2").reshape(-1, channels).T / 32768
    require(decoded.size == sound.size, "changes length in encoding")
    require(meters.peak(decoded) <= HIGHEST_PEAK, f"peaks at {meters.peak(decoded):.1f} dBFS")
    return ogg, decoded


def encode_loop(loop: Signal) -> tuple[bytes, Signal]:
    """Cuts the loop just before its first beat.

    Vorbis codes the two ends apart, so they can miss each other even when the source is
    seamless. The cut moves back until the decoded ends meet.
    """
    require(meters.seam_click(loop) <= LOUDEST_SEAM, "clicks at the seam before encoding")
    for lead_in in LEAD_INS:
        ogg, decoded = encode(np.roll(loop, samples(lead_in), axis=1), MUSIC_QUALITY)
        if meters.seam_click(decoded) <= LOUDEST_SEAM:
            return ogg, decoded
    raise ValueError(f"clicks at the seam ({meters.seam_click(decoded):+.1f} dB)")


def save(folder: str, name: str, ogg: bytes, decoded: Signal, readings: str) -> None:
    (ASSETS / folder).mkdir(exist_ok=True)
    (ASSETS / folder / f"{name}.ogg").write_bytes(ogg)
    seconds = decoded.shape[1] / RATE
    print(f"{name:13} {seconds:6.2f} s  peak {meters.peak(decoded):5.1f} dBFS  {readings}")


def build_effect(name: str) -> None:
    ogg, decoded = encode(EFFECTS[name].render(), EFFECT_QUALITY)
    silence = meters.leading_silence(decoded[0])
    require(silence <= LONGEST_LEADING_SILENCE, f"starts {silence * 1000:.0f} ms late")
    save("sounds", name, ogg, decoded, f"{meters.burst_loudness(decoded):5.1f} LUFS")


def build_track(name: str) -> None:
    score = Score(AUDIO / "scores" / f"{name}.score")
    require(score.seconds >= SHORTEST_TRACK, f"lasts only {score.seconds:.0f} seconds")
    loop = render_score(score)
    ogg, decoded = encode_loop(loop)
    loudness = meters.loudness(decoded)
    require(abs(loudness - MUSIC_LOUDNESS) <= LOUDNESS_TOLERANCE, f"measures {loudness:.1f} LUFS")
    readings = f"{loudness:5.1f} LUFS  seam {meters.seam_click(decoded):+.1f} dB"
    save("music", name, ogg, decoded, readings)


def borrow_instruments() -> None:
    """Registers the instruments of the packs in `borrows.txt`, whose modules become importable."""
    listing = AUDIO / "borrows.txt"
    for pack in listing.read_text().split() if listing.exists() else []:
        folder = ROOT / "content" / pack / "assets" / "source" / "audio"
        if not folder.is_dir():
            sys.exit(f"{listing.name}: the pack '{pack}' has no audio sources")
        sys.path.append(str(folder))
        for path in sorted(folder.glob("instruments_*.py")):
            importlib.import_module(path.stem)


def register_effects_and_instruments() -> None:
    borrow_instruments()
    for path in sorted(AUDIO.glob("*.py")):
        importlib.import_module(path.stem)


def main(wanted: str = "") -> None:
    register_effects_and_instruments()
    tracks = sorted(path.stem for path in (AUDIO / "scores").glob("*.score"))
    jobs = [("sounds", name, build_effect) for name in EFFECTS]
    jobs += [("music", name, build_track) for name in tracks]
    chosen = [(name, build) for kind, name, build in jobs if wanted in ("", kind, name)]
    if not chosen and wanted not in ("", "sounds", "music"):
        sys.exit(f"There is no effect or track named '{wanted}'")
    for name, build in chosen:
        try:
            build(name)
        except ValueError as error:
            sys.exit(f"{name}: {error}")


if __name__ == "__main__":
    main(*sys.argv[1:])
