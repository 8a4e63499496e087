"""Synthesise every sound in assets/sounds. Run it from anywhere; the result is always the same."""

import math
import wave
from array import array
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random

RATE = 22050
EFFECT_PEAK = 0.28  # three voices and the music then add up to less than 1
MUSIC_PEAK = 0.13
FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"

Samples = list[float]
Partials = tuple[tuple[float, float], ...]  # (multiple of the pitch, strength)

PURE: Partials = ((1, 1),)
BELL: Partials = (1, 1), (2, 0.3), (3, 0.1), (4.2, 0.05)
METAL: Partials = (1, 1), (2.76, 0.35), (5.4, 0.12)
REED: Partials = (1, 1), (3, 0.3), (5, 0.12)


def hertz(midi_note: float) -> float:
    return 440 * 2 ** ((midi_note - 69) / 12)


def shaped(seconds: float, attack: float, signal: Callable[[float], float]) -> Samples:
    """Fades in over `attack` and ends at zero, so that it never clicks."""
    times = (index / RATE for index in range(int(seconds * RATE)))
    return [signal(t) * min(1, t / attack) * (1 - t / seconds) ** 2 for t in times]


def tone(
    note: float, seconds: float, partials: Partials, bend: float = 0, attack: float = 0.003
) -> Samples:
    def signal(t: float) -> float:
        phase = math.tau * hertz(note) * t * (1 + bend * t / seconds / 2)
        return sum(
            strength * math.sin(phase * multiple) * math.exp(-1.5 * multiple * t / seconds)
            for multiple, strength in partials
        )

    return shaped(seconds, attack, signal)


def hiss(seconds: float, brightness: float, attack: float) -> Samples:
    random, level = Random(1), 0.0

    def signal(t: float) -> float:
        nonlocal level
        level += brightness * (random.uniform(-1, 1) - level)
        return level

    return shaped(seconds, attack, signal)


def mixed(parts: Iterable[tuple[float, float, Samples]], loop: float = 0) -> Samples:
    """Parts are (start, gain, sound). In a loop, what runs past the end sounds at the start."""
    placed = [(int(start * RATE), gain, sound) for start, gain, sound in parts]
    length = int(loop * RATE) or max(start + len(sound) for start, _gain, sound in placed)
    result = [0.0] * length
    for start, gain, sound in placed:
        for index, sample in enumerate(sound, start):
            result[index % length] += gain * sample
    return result


def arpeggio(notes: Iterable[int], gap: float, ring: float) -> Samples:
    return mixed((index * gap, 1, tone(note, ring, BELL)) for index, note in enumerate(notes))


def music() -> Samples:
    """Eight bars of slow bells over A minor, F, C and G."""
    beat = 0.75
    chords = (45, 57, 60, 64), (41, 57, 60, 65), (48, 55, 60, 64), (43, 55, 59, 62)
    tune = 76, 0, 72, 74, 72, 0, 69, 0, 67, 72, 76, 0, 74, 0, 0, 0
    tune += 76, 79, 81, 0, 77, 76, 72, 0, 76, 0, 72, 67, 71, 0, 74, 0
    parts = [(i * beat, 0.5, tone(note, 2.4, BELL)) for i, note in enumerate(tune) if note]
    for bar, (bass, *upper) in enumerate(chords * 2):
        start = bar * 4 * beat
        parts.append((start, 0.8, tone(bass, 4.5, BELL, attack=0.25)))
        for index, note in enumerate([*upper, upper[1]]):
            parts.append((start + (index + 0.5) * beat, 0.28, tone(note, 1.8, PURE, attack=0.03)))
    return mixed(parts, loop=len(tune) * beat)


THEMES = {  # seconds a beat, the roots of four bars, the voice, and a bar's notes above the root
    "forge": (0.48, (38, 38, 41, 36), METAL, (24, 0, 24, 31, 0, 29, 27, 0)),
    "tide": (0.40, (45, 41, 43, 40), BELL, (12, 19, 24, 19, 26, 24, 19, 12)),
    "run": (0.44, (48, 43, 45, 41), REED, (12, 0, 19, 12, 24, 0, 21, 19)),
}


def theme(name: str) -> tuple[Samples, Samples]:
    """A tune, and a restless layer of the same length that joins it as play heats up."""
    beat, roots, voice, tune = THEMES[name]
    calm, tense = [], []
    for bar, root in enumerate(roots):
        for half, note in enumerate(tune if bar % 2 == 0 else tune[::-1]):
            at = (bar * 8 + half) * beat / 2
            calm += [(at, 0.4, tone(root + note, 0.45, voice))] * bool(note)
            calm += [(at, 0.9, tone(root, 0.7, BELL))] * (half in (0, 3, 6))
            tense += [(at, 1, tone(38, 0.14, PURE, bend=-0.7))] * (half % 2 == 0)
            tense.append((at + beat / 4, 0.35, hiss(0.04, 0.9, 0.001)))
            tense += [
                (at + part * beat / 4, 0.22, tone(root + 24 + 7 * part, 0.1, REED))
                for part in (0, 1)
            ]
    if name == "tide":  # Its second layer is the water, which is heard before it is seen.
        tense = [(at * beat, 1, hiss(5 * beat, 0.16, 2 * beat)) for at in range(0, 16, 2)]
        tense += [(at * beat, 0.07, tone(38, 0.16, PURE, bend=-0.7)) for at in range(16)]
    return mixed(calm, loop=16 * beat), mixed(tense, loop=16 * beat)


def effects() -> dict[str, tuple[Samples, float]]:
    """Each sound, with its share of the peak."""
    sounds = {
        "button": (tone(84, 0.05, BELL), 0.45),
        "lift": (tone(69, 0.12, BELL, bend=0.5), 0.55),
        "slide": (mixed([(0, 1, hiss(0.2, 0.2, 0.06)), (0.15, 0.5, tone(52, 0.1, METAL))]), 0.8),
        "step": (mixed([(0, 1, tone(64, 0.04, PURE)), (0, 0.6, hiss(0.02, 0.4, 0.002))]), 0.4),
        "refuse": (mixed([(0, 1, tone(51, 0.12, REED)), (0.1, 1, tone(46, 0.2, REED))]), 0.8),
        "win": (arpeggio((60, 64, 67, 72, 76, 79), 0.075, 0.8), 1),
        "thread": (
            mixed((gap, 1 - gap * 5, tone(96, 0.035, METAL)) for gap in (0, 0.05, 0.11)),
            0.3,
        ),
        "thud": (
            mixed([(0, 1, tone(36, 0.28, PURE, bend=-0.4)), (0, 0.7, hiss(0.09, 0.06, 0.002))]),
            1,
        ),
        "clang": (mixed((0, 1, tone(note, 0.5, METAL)) for note in (70, 76.4, 83.3)), 0.9),
        "key": (arpeggio((88, 93), 0.06, 0.25), 0.6),
        "door": (
            mixed([(0, 1, tone(45, 0.25, REED, bend=0.3)), (0.2, 1, tone(52, 0.12, METAL))]),
            0.7,
        ),
        "bellow": (
            mixed((0, 1, tone(note, 0.55, REED, bend=-0.25, attack=0.06)) for note in (41, 41.6)),
            0.9,
        ),
        "gather": (arpeggio((67, 72, 76), 0.035, 0.2), 0.6),
        "seal": (mixed([(0, 1, tone(40, 0.7, REED)), (0, 0.6, tone(64, 0.7, BELL))]), 0.9),
        "doom": (
            mixed(
                [
                    (0, 3, hiss(4.5, 0.015, 1.6)),
                    *((at, 0.5, tone(33, 2, METAL)) for at in (0, 1.2, 2.4)),
                ]
            ),
            1,
        ),
        "tick": (tone(88, 0.06, METAL), 0.6),
        "over": (arpeggio((69, 64, 60, 57), 0.17, 0.7), 0.9),
    }
    sounds["shatter"] = (
        mixed(
            [
                (0, 2, hiss(0.45, 0.8, 0.001)),
                *((n / 30, 0.4, tone(98 - 3 * n, 0.15, METAL)) for n in range(7)),
            ]
        ),
        1,
    )
    sounds["splash"] = (
        mixed([(0, 3, hiss(0.8, 0.25, 0.02)), (0, 0.7, tone(43, 0.5, PURE, bend=-0.5))]),
        1,
    )
    sounds["slam"] = mixed([(0, 1, hiss(0.16, 0.3, 0.05)), (0, 0.4, tone(62, 0.16, PURE, -1))]), 0.7
    sounds["ebb"] = hiss(0.6, 0.12, 0.12), 0.8
    sounds["sizzle"] = hiss(0.35, 1.0, 0.01), 0.5
    sounds["crack"] = mixed((at, 1, hiss(0.03, 0.9, 0.001)) for at in (0, 0.05, 0.07, 0.14)), 0.8
    sounds["cool"] = tone(67, 0.3, BELL, bend=-0.6), 0.6
    sounds["alarm"] = mixed((at, 1, tone(77, 0.14, REED)) for at in (0, 0.16, 0.32)), 0.8
    sounds["medal"] = arpeggio((72, 79, 84, 88), 0.06, 0.5), 0.9
    for number, note in enumerate((60, 62, 64, 67, 69, 72, 74, 76, 79, 81, 84, 86), 1):
        sounds[f"chain-{number}"] = arpeggio((note, note + 12), 0.03, 0.22), 0.75
    for number, note in enumerate((79, 83, 86), 1):
        sounds[f"star-{number}"] = tone(note, 0.45, BELL), 0.7
    for size, note in enumerate((76, 72, 69, 67, 64, 60, 57, 52), 1):
        knock = mixed([(0, 1, tone(note, 0.3, METAL)), (0, 0.8, hiss(0.03, 0.3, 0.001))])
        sounds[f"land-{size}"] = knock, 1
    return sounds


def write(name: str, samples: Samples, peak: float) -> None:
    gain = peak * 32767 / max(map(abs, samples))
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", (round(sample * gain) for sample in samples)).tobytes())


if __name__ == "__main__":
    for name, (samples, share) in effects().items():
        write(name, samples, EFFECT_PEAK * share)
    write("music", music(), MUSIC_PEAK)
    for name in THEMES:
        for layer, samples in zip(("", "-intense"), theme(name), strict=True):
            write(f"music-{name}{layer}", samples, MUSIC_PEAK * 0.58)
