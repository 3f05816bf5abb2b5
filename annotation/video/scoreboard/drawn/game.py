"""A few seconds of a made-up game, as a scoreboard words them."""

import math
import re
import string
from pathlib import Path
from random import Random

import msgspec

from annotation.video.scoreboard.drawn.parts import Script

SECONDS = 16
WORDING = msgspec.yaml.decode(Path(__file__).with_name("wording.yml").read_bytes(), type=dict[str, list[str]])
ORDINALS = "1st", "2nd", "3rd", "4th"


class MadeUpGame:
    def __init__(self, rng: Random, basketball: bool) -> None:
        self._rng, self.basketball = rng, basketball
        self.counts_down = basketball or rng.random() < 0.15
        length = rng.choice([600, 720, 720, 1200]) if basketball else 2700
        periods = 4 if length < 1200 else 2
        self.period = rng.randint(1, periods)
        self.regular_end = 2700 * self.period
        self.in_stoppage = not self.counts_down and rng.random() < 0.2
        played = rng.uniform(length, length + 400) if self.in_stoppage else rng.uniform(0, length - SECONDS)
        if basketball and rng.random() < 0.2:
            played = length - rng.uniform(SECONDS, 70)
        self._start = length - played if self.counts_down else self.regular_end - length + played
        stop = rng.choice([-SECONDS, SECONDS, SECONDS, rng.uniform(-SECONDS, SECONDS)]) if basketball else SECONDS
        pause = rng.uniform(2, 3) * (SECONDS if stop < 0 else 1)  # one that stood at the start stands throughout
        self._stopped = stop, stop + pause
        self._points = self.points((self.period - 1 + played / length) / periods)
        self._scores_at = rng.uniform(0, SECONDS * (2 if basketball else 8)), rng.randint(1, 3) if basketball else 1
        self._padded, self._tenths = rng.random() < (0.3 if basketball else 0.9), rng.choice(["", "", ":", "0:", "00:"])
        self._colon = rng.choices([":", " : ", "."], [30, 1, 1])[0]
        short = rng.random() < 0.55
        self.teams = self.name(short), self.name(short)

    def points(self, progress: float) -> tuple[int, int]:
        rng = self._rng
        if not self.basketball:
            first, second = rng.choices(range(11), [40, 30, 15, 7, 3, 2, 1, 1, 1, 1, 1], k=2)
            return first, second
        usual = progress * rng.uniform(60, 135)
        first, second = (max(round(rng.gauss(usual, 1.1 * math.sqrt(usual))), 0) for _ in range(2))
        return (first, second) if rng.random() < 0.93 else (first, round(second * rng.random()))  # a rout

    def score(self, time: float) -> tuple[int, int]:
        when, points = self._scores_at
        return self._points[0] + points * (time > when), self._points[1]

    def run(self, time: float) -> float:
        """Seconds for which the clock has run."""
        stop, restart = max(self._stopped[0], 0), max(self._stopped[1], 0)
        return min(time, stop) + max(time - restart, 0)

    def seconds(self, time: float) -> float:
        return self._start + (-1 if self.counts_down else 1) * self.run(time)

    def clock(self, time: float) -> str:
        if (seconds := self.seconds(time)) < 59.9 and self.basketball:
            return f"{self._tenths}{seconds:04.1f}" if self._tenths else f"{seconds:.1f}"
        return self.as_time(seconds)

    def as_time(self, seconds: float) -> str:
        return f"{int(seconds) // 60:0{1 + self._padded}}{self._colon}{int(seconds) % 60:02}"

    def shot_clock(self) -> Script:
        full = self._rng.choice([24, 24, 30])
        start, form = self._rng.uniform(0, full), self._rng.choice(["{}", "{}", "{}", "{:02}", ":{:02}"])
        tenths_from = self._rng.choice([0, 5])

        def script(time: float) -> str:
            left = (start - self.run(time)) % full
            return f"{left:.1f}" if left < tenths_from else form.format(math.ceil(left))

        return script

    def period_label(self) -> str:
        number, ordinal = self.period, ORDINALS[self.period - 1]
        common = [ordinal, ordinal.upper()] * 4 + [f"{number}º", f"P{number}", f"{number}P"]
        quarters = [f"Q{number}"] * 3 + [
            f"{number}Q",
            f"{ordinal} QTR",
            f"{number}C",
            f"Q {number}",
            f"QTR {number}",
        ]
        halves = [f"{number}H", f"{number}T", f"{ordinal} Half", f"{ordinal.upper()} HALF", f"H{number}"]
        quarters += ["OT"] * 3 * (self._start < 300)
        return self._rng.choice(common + (quarters if self.basketball else halves))

    def name(self, short: bool) -> str:
        rng = self._rng
        if short:
            letters = "".join(rng.choices(string.ascii_uppercase, k=4)) if rng.random() < 0.5 else self._word(3)
            return letters[: rng.choice([2, 3, 3, 3, 3, 3, 4])] if rng.random() < 0.98 else self.filled("@")[0] + "04"
        return self.phrase("name_forms") if rng.random() < 0.4 else self._word(rng.randint(2, 4))

    def phrase(self, kind: str) -> str:
        return self.filled(self._rng.choice(WORDING[kind]))

    def filled(self, phrase: str) -> str:
        rng = self._rng

        def filling(sign: re.Match[str]) -> str:
            if sign[0] == "@":
                return self._word(rng.randint(2, 3))
            if sign[0] == "&":
                return f"{rng.randint(0, 11)}:{rng.randint(0, 59):02}"
            return str(rng.randint(0, 9 if sign[0] == "#" else 35))

        return re.sub(r"[#%@]|&(?!M)", filling, phrase)

    def _word(self, syllables: int) -> str:
        parts = WORDING["onsets"], WORDING["rhymes"]
        return "".join(self._rng.choice(part) for _ in range(syllables) for part in parts)
