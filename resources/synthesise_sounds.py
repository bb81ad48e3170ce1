#!/usr/bin/env python3
"""Writes the built-in sound effects and music loops as 16-bit mono WAV files.

Run it without arguments; every run writes the same files. Pitches are MIDI note numbers.
"""

import math
import random
import struct
import wave
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

RESOURCES = Path(__file__).resolve().parent
EFFECT_RATE = 22050
MUSIC_RATE = 16000


@dataclass(frozen=True)
class Voice:
    """An instrument. Each partial is (frequency ratio, level, decay rate per second)."""

    partials: Sequence[tuple[float, float, float]]
    attack: float = 0.004
    vibrato: float = 0.0


BELL = Voice([(1, 1, 3), (2, 0.35, 5), (3.01, 0.14, 8), (4.2, 0.07, 14)])
VIBES = Voice([(1, 1, 2.2), (4, 0.2, 8), (10, 0.03, 25)])
MALLET = Voice([(1, 1, 9), (3.93, 0.28, 32), (9.2, 0.05, 70)], 0.002)
GLASS = Voice([(1, 1, 13), (2.32, 0.3, 22), (4.25, 0.1, 40)], 0.002)
COIN = Voice([(1, 1, 18), (1.006, 0.6, 14), (1.73, 0.4, 28), (2.41, 0.2, 45)], 0.001)
WOOD = Voice([(1, 1, 65), (2.57, 0.35, 120)], 0.001)
HARP = Voice([(n, n**-1.9, 1.5 + 1.3 * n) for n in range(1, 6)])
GUITAR = Voice([(n, math.sin(0.7 * n) / n, 2.5 + 1.4 * n) for n in range(1, 9)])
BASS = Voice([(1, 1, 3), (2, 0.55, 4.5), (3, 0.22, 7), (4, 0.08, 11)], 0.008)
HORN = Voice([(n, n**-1.5, 0.6 + 0.4 * n) for n in range(1, 7)], 0.03, 0.002)
REED = Voice([(1, 1, 1), (3, 0.3, 1.5), (5, 0.1, 2.5)], 0.025, 0.003)
FLUTE = Voice([(1, 1, 0.7), (2, 0.12, 1), (3, 0.04, 1.5)], 0.06, 0.006)
GHOST = Voice([(1, 1, 0.4), (2, 0.2, 0.6)], 0.16, 0.014)
PAD = Voice([(1, 1, 0.2), (1.004, 0.6, 0.2), (2.003, 0.25, 0.4)], 0.6)
PULSE = Voice([(n, 1 / n, 4 + 2.5 * n) for n in range(1, 9)])


class Track:
    """A mixing buffer. In a loop, whatever runs past the end wraps round to the start."""

    def __init__(self, seconds: float, rate: int = EFFECT_RATE, loop: bool = False) -> None:
        self.rate = rate
        self.loop = loop
        self.samples = [0.0] * round(seconds * rate)
        self.random = random.Random(5)

    def mix(self, start: float, sound: Sequence[float], level: float, attack: float) -> None:
        """Adds a sound, easing it in and out so that it cannot click."""
        size = len(self.samples)
        first = round(start * self.rate)
        for i, value in enumerate(sound if self.loop else sound[: size - first]):
            edge = min(1, i / (attack * self.rate), (len(sound) - i) / (0.3 * len(sound)))
            self.samples[(first + i) % size] += value * level * edge * edge * (3 - 2 * edge)

    def note(self, voice: Voice, start: float, pitch: float, length: float, level: float) -> None:
        hertz = 440 * 2 ** ((pitch - 69) / 12)
        partials = [p for p in voice.partials if p[0] * hertz < 0.45 * self.rate]
        sound = []
        for t in self.times(length):
            phase = hertz * (math.tau * t + voice.vibrato / 5.5 * math.sin(math.tau * 5.5 * t))
            sound.append(sum(a * math.exp(-d * t) * math.sin(r * phase) for r, a, d in partials))
        self.mix(start, sound, level, voice.attack)

    def run(
        self, voice: Voice, start: float, step: float, pitches: Sequence[int], level: float
    ) -> None:
        """Plays evenly spaced notes and lets them ring."""
        for i, pitch in enumerate(pitches):
            self.note(voice, start + i * step, pitch, 0.9, level)

    def thump(self, start: float, hertz: float, level: float) -> None:
        """A soft drum: a sine that drops an octave as it dies away."""
        sound = [
            math.exp(-28 * t) * math.sin(math.tau * hertz * (t + (1 - math.exp(-45 * t)) / 45))
            for t in self.times(0.2)
        ]
        self.mix(start, sound, level, 0.002)

    def air(self, start: float, length: float, band: tuple[int, int], level: float) -> None:
        """A swell of noise through a resonant low-pass filter that sweeps across `band`."""
        low = middle = 0.0
        sound = []
        for t in self.times(length):
            hertz = band[0] + (band[1] - band[0]) * t / length
            tuning = 2 * math.sin(math.pi * hertz / self.rate)
            low += tuning * middle
            middle += tuning * (self.random.uniform(-1, 1) - low - 0.5 * middle)
            sound.append(low)
        self.mix(start, sound, level, 0.3 * length)

    def times(self, length: float) -> Iterator[float]:
        return (i / self.rate for i in range(round(length * self.rate)))

    def echo(self, delay: float, level: float) -> None:
        """Adds a few unevenly spaced reflections."""
        dry = list(self.samples)
        for tap, spacing in enumerate((0.31, 0.57, 1, 1.53, 2)):
            lag = round(delay * spacing * self.rate)
            for i in range(0 if self.loop else lag, len(dry)):
                self.samples[i] += dry[i - lag] * level * 0.7**tap

    def save(self, name: str, peak_db: float = -6) -> None:
        mean = sum(self.samples) / len(self.samples)
        samples = [value - mean for value in self.samples]
        if not self.loop:
            last = len(samples) - 1
            samples = [v * min(1, i / 16, 4 * (last - i) / last) for i, v in enumerate(samples)]
        gain = 32767 * 10 ** (peak_db / 20) / max(map(abs, samples))
        path = RESOURCES / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with wave.open(str(path), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(self.rate)
            file.writeframes(struct.pack(f"<{len(samples)}h", *(round(v * gain) for v in samples)))


class Song(Track):
    """A loop of sixteen beats, or thirty-two eighth notes."""

    def __init__(self, tempo: int, swing: float = 0) -> None:
        super().__init__(16 * 60 / tempo, MUSIC_RATE, loop=True)
        self.eighth = 30 / tempo
        self.swing = swing

    def at(self, eighth: int) -> float:
        return (eighth + self.swing * (eighth % 2)) * self.eighth

    def part(self, voice: Voice, level: float, ring: float, score: str, step: int = 1) -> None:
        """Plays words `step` eighths apart: a pitch, a chord joined by "+", or "." to rest."""
        for i, word in enumerate(score.replace("|", " ").split()):
            for pitch in word.split("+") if word != "." else ():
                touch = self.random.uniform(0.85, 1)
                self.note(voice, self.at(i * step), int(pitch), ring * self.eighth, level * touch)

    def drums(self, level: float, bar: str) -> None:
        """Repeats a bar in which "o" is a low drum, "s" a shaker and "w" a wood block."""
        for i, hit in enumerate(bar * 4):
            if hit == "o":
                self.thump(self.at(i), 62, level)
            elif hit == "s":
                self.air(self.at(i), 0.06, (2600, 2200), level * 0.13)
            elif hit == "w":
                self.note(WOOD, self.at(i), 79 - 5 * (i // 2 % 2), 0.08, level * 0.5)

    def finish(self, machine: str, theme: str, room: float) -> None:
        self.echo(self.eighth * 1.5, room)
        self.save(f"machines/{machine}/themes/{theme}/music.wav", -14)


def write_reel_effects() -> None:
    track = Track(0.3)
    track.air(0, 0.3, (300, 1600), 0.5)
    track.run(MALLET, 0, 0.045, (60, 67, 72, 79), 0.5)
    track.save("sounds/spin.wav")

    track = Track(0.8, loop=True)
    for i in range(8):
        track.air(i * 0.1, 0.28, (330, 390), 0.5)
        track.note(WOOD, 0.03 + i * 0.1, 76 - 4 * (i % 2), 0.07, 0.55)
    track.save("sounds/spin_loop.wav", -18)

    track = Track(0.15)
    track.thump(0, 105, 1)
    track.note(WOOD, 0, 62, 0.1, 0.5)
    track.save("sounds/reel_stop.wav")

    track = Track(0.4)
    track.air(0, 0.08, (3200, 2000), 0.2)
    track.run(GLASS, 0, 0.024, (96, 88, 100, 91, 98, 86, 93, 84), 0.5)
    track.save("sounds/cascade.wav")


def write_win_effects() -> None:
    track = Track(0.7)
    track.run(BELL, 0, 0.08, (76, 79, 84, 88), 0.6)
    track.run(MALLET, 0, 0.08, (60, 64, 67, 72), 0.4)
    track.save("sounds/small_win.wav")

    track = Track(2)
    fanfare = [
        (0, 0.13, (64, 67)), (0.13, 0.13, (64, 67)), (0.26, 0.13, (64, 67)),
        (0.39, 0.26, (53, 65, 69, 72)), (0.65, 0.26, (55, 67, 71, 74)),
        (0.91, 1.09, (48, 60, 67, 72, 76)),
    ]
    for start, length, chord in fanfare:
        track.thump(start, 65, 0.2 * len(chord))
        track.note(BELL, start, chord[-1] + 12, 0.8, 0.4)
        for pitch in chord:
            track.note(HORN, start, pitch, length, 0.35)
    track.run(BELL, 1, 0.07, (79, 84, 88, 91, 96, 91, 96), 0.25)
    track.echo(0.13, 0.2)
    track.save("sounds/big_win.wav")

    track = Track(1.5)
    track.run(HARP, 0, 0.055, (60, 62, 64, 67, 69, 72, 74, 76, 79, 81, 83), 0.45)
    track.run(BELL, 0.64, 0.03, (72, 79, 84, 88, 91), 0.45)
    for pitch in (48, 55, 64):
        track.note(PAD, 0, pitch, 1.5, 0.2)
    track.echo(0.16, 0.25)
    track.save("sounds/feature.wav")


def write_anticipation() -> None:
    """A drum roll under a trembling chord, which loops while the last reel runs on."""
    track = Track(1.6, loop=True)
    for beat in range(16):
        track.thump(beat * 0.1, 70 + 2 * beat, 0.25 + 0.03 * beat)
        track.note(MALLET, beat * 0.1, 69 + beat // 4 + 7 * (beat % 2), 0.25, 0.16 + 0.012 * beat)
    track.air(0, 1.6, (400, 2400), 0.1)
    track.save("sounds/anticipation.wav", -10)


def write_control_effects() -> None:
    track = Track(0.4)
    track.run(WOOD, 0, 0.045, (57, 64), 1)
    track.air(0.03, 0.16, (400, 1500), 0.3)
    track.run(BELL, 0.12, 0.04, (79, 86, 91), 0.35)
    track.save("sounds/pick.wav")

    track = Track(0.06)
    track.note(WOOD, 0, 79, 0.06, 1)
    track.save("sounds/button.wav")

    track = Track(0.6)
    track.run(COIN, 0, 0.07, (95, 98, 100), 0.5)
    track.thump(0.2, 130, 0.4)
    track.run(BELL, 0.2, 0.08, (79, 84), 0.4)
    track.save("sounds/cash_in.wav")

    track = Track(1.1)
    for i in range(15):
        start = i * 0.052 + track.random.uniform(0, 0.025)
        track.note(COIN, start, track.random.choice((91, 93, 96, 98, 100)), 0.3, 0.6 - 0.02 * i)
    track.run(BELL, 0, 0.14, (84, 79, 76, 72), 0.3)
    track.save("sounds/cash_out.wav")


def write_minefield_effects() -> None:
    track = Track(0.22)
    track.air(0, 0.07, (900, 2200), 0.25)
    track.run(MALLET, 0, 0.035, (76, 83), 0.6)
    track.save("sounds/reveal.wav", -9)

    track = Track(0.16)
    track.air(0, 0.06, (2400, 900), 0.3)
    track.note(WOOD, 0.04, 69, 0.1, 1)
    track.thump(0.04, 160, 0.4)
    track.save("sounds/flag.wav", -9)

    track = Track(1.3)
    for i in range(7):
        track.air(i * 0.012, 0.05 * 1.7**i, (2600 // (i + 1), 60), 0.6 + 0.12 * i)
    for start, hertz in ((0, 70), (0.05, 48), (0.14, 38)):
        track.thump(start, hertz, 1)
    track.echo(0.17, 0.3)
    track.save("sounds/explosion.wav", -4)


def write_machine_music() -> None:
    song = Song(88, 0.2)
    song.part(BASS, 0.6, 4, "41 48 38 45 43 50 36 43", 4)
    song.part(HARP, 0.2, 6, "57+60+64 . 54+60+64 . 58+62+65 . 58+62+64 .", 4)
    song.part(VIBES, 0.4, 5, "72 . . 76 79 . 76 . | 78 . . 74 72 . 69 . |"
                             "70 . . 74 77 . 81 . | 79 . . 76 . . 74 .")
    song.drums(0.4, "o.sso.s.")
    song.finish("golden-sevens", "classic", 0.2)

    song = Song(118, 0.33)
    song.part(BASS, 0.7, 2, "46 45 43 47 48 43 41 45 46 50 43 47 48 39 41 45", 2)
    song.part(GUITAR, 0.2, 1.2, ". 58+62+67 . 59+62+65 . 58+63+67 . 57+63+65 " * 2, 2)
    song.part(REED, 0.36, 1.5, "74 77 . 79 . 77 74 . | 75 . 72 69 . . 72 73 |"
                               "74 77 82 . 79 . 77 74 | 75 72 . 69 72 . . .")
    song.drums(0.5, "o.sso.ss")
    song.finish("golden-sevens-deluxe", "classic", 0.12)

    song = Song(96)
    song.part(BASS, 0.5, 3, "".join(f"{p} . . {p + 7} . . {p} . " for p in (43, 48, 40, 38)))
    song.part(PAD, 0.08, 10, "55+59+62 55+60+64 55+59+64 54+57+62", 8)
    song.part(MALLET, 0.55, 2, "71 . 74 79 . 74 76 . | 72 . 76 79 . 81 79 . |"
                               "76 . 71 67 . 71 74 . | 69 . 74 78 . 76 74 .")
    song.drums(0.3, "o.sw.sws")
    song.finish("pearl-reef", "lagoon", 0.3)

    song = Song(80)
    song.part(PAD, 0.17, 11, "50+57+66 50+59+68 47+54+62 43+59+66", 8)
    song.part(BELL, 0.22, 4, "74 81 . 85 . 88 81 . | 76 83 . 88 . 92 83 . |"
                             "74 78 . 85 . 86 81 . | 74 78 . 83 . 81 78 .")
    song.finish("starfall-gems", "nebula", 0.45)

    song = Song(100, 0.24)
    song.part(BASS, 0.6, 3, "38 45 41 48 43 50 45 40", 4)
    song.part(GUITAR, 0.24, 2.5, "50 57 62 57 65 57 62 57 | 53 60 65 60 69 60 65 60 |"
                                 "55 59 62 59 67 59 62 59 | 52 57 61 57 64 57 61 57")
    song.part(REED, 0.28, 2.4, "69 . 74 . 77 . 76 74 | 72 . . 69 72 . 77 . |"
                               "74 . . 71 67 . 71 74 | 73 . 76 . 69 . . .")
    song.part(COIN, 0.1, 1, ". 93 . 93 . 91 . 93", 4)
    song.drums(0.45, "o.w.oow.")
    song.finish("deep-seam", "lamplight", 0.3)

    song = Song(136)
    song.part(PAD, 0.14, 20, "40+52+59+67 36+55+59+64", 16)
    song.part(HARP, 0.22, 6, "52 59 64 66 67 66 64 59 | 48 55 62 64 67 64 62 55", 2)
    song.part(GLASS, 0.26, 7, "83 . 79 78 . 76 . . | 79 . 83 86 . 83 78 .", 2)
    song.drums(0.25, "o.....s.")
    song.finish("tundra-lights", "aurora", 0.45)

    song = Song(144, 0.2)
    song.part(BASS, 0.6, 1.6, "43 50 43 50 48 43 48 49 50 45 50 42 43 50 43 38", 2)
    song.part(GUITAR, 0.2, 1, ". 59+62+67 " * 4 + ". 60+64+67 " * 4 + ". 60+62+66 " * 4 + ". 59+62+67 " * 4)
    song.part(FLUTE, 0.3, 1.3, "74 75 74 71 79 . 74 . | 76 77 76 72 79 . 81 . |"
                               "78 79 81 78 74 . 72 69 | 71 74 79 . 67 . . .")
    song.drums(0.4, "o.wso.ws")
    song.finish("tumblebees", "meadow", 0.15)

    song = Song(136, 0.33)
    song.part(BASS, 0.7, 2, "43 46 50 49 48 51 43 46 45 48 51 45 38 42 45 42", 2)
    song.part(VIBES, 0.17, 5, "58+62+64 . 58+63+67 . 60+63+67 . 60+63+66 .", 4)
    song.part(REED, 0.28, 1.4, ". 73 74 . . 69 70 . | 79 . . 78 79 75 . . |"
                               ". 74 75 . . 71 72 . | 78 . 75 74 . 69 . .")
    song.drums(0.4, "o.wss.ws")
    song.finish("velvet-magpie", "rooftops", 0.22)


def write_five_cards_music() -> None:
    song = Song(84)
    song.part(HARP, 0.35, 5, "50 57 62 65 69 65 62 57 | 48 55 60 64 67 64 60 55 |"
                             "43 55 59 62 67 62 59 55 | 45 52 57 60 64 60 57 52")
    song.part(FLUTE, 0.3, 2.8, "74 . 77 81 79 . 76 72 74 79 83 81 76 . 72 .", 2)
    song.part(PAD, 0.08, 10, "50+57 48+55 43+50 45+52", 8)
    song.finish("five-cards", "fantasy", 0.3)

    song = Song(104, 0.15)
    song.part(BASS, 0.6, 3, "45 40 43 38 41 48 40 47", 4)
    chords = ("57+60+64", "55+59+62", "57+60+65", "56+59+64")
    song.part(GUITAR, 0.22, 2, "".join(f". {chord} " * 2 for chord in chords), 2)
    song.part(FLUTE, 0.24, 2.4, "76 . . 81 . . 84 . | 83 . 79 . 74 . . . |"
                                "77 . . 81 . 79 77 . | 76 . . . 71 . . .")
    song.drums(0.45, "w.www.ww")
    song.finish("five-cards", "western", 0.2)

    song = Song(116)
    song.part(PULSE, 0.55, 1, "".join(f"{p} {p} {p + 12} {p} " * 2 for p in (40, 36, 43, 38)))
    song.part(PULSE, 0.25, 2, "76 . 71 76 . 79 78 . | 76 . 72 76 . 79 84 . |"
                              "83 . 79 74 . 79 83 . | 81 . 78 74 . 69 74 .")
    song.part(PAD, 0.09, 10, "55+59+64 55+60+64 55+59+62 54+57+62", 8)
    song.drums(0.7, "osososos")
    song.finish("five-cards", "mecha", 0.25)

    song = Song(92, 0.28)
    song.part(BASS, 0.55, 1.3, "48 43 48 51 44 51 44 42 41 48 44 41 43 50 47 43", 2)
    song.part(MALLET, 0.28, 1.5, ". . 63+67 . . 66 67 . | . . 63+68 . . 67 68 . |"
                                 ". . 65+68 . . 71 72 . | . . 62+71 . 68 67 65 62")
    song.part(GHOST, 0.17, 4.6, "79 75 80 78 77 80 79 71", 4)
    song.drums(0.45, "oo....w.")
    song.finish("five-cards", "zombie", 0.35)


if __name__ == "__main__":
    write_reel_effects()
    write_win_effects()
    write_anticipation()
    write_control_effects()
    write_minefield_effects()
    write_machine_music()
    write_five_cards_music()
