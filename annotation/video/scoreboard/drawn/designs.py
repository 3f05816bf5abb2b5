"""Random scoreboards: stacked and side by side, with all that broadcasters put around the clock and the score."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from annotation.video.scoreboard.drawn.game import WORDING, MadeUpGame
from annotation.video.scoreboard.drawn.parts import Group, Part, Placed, Text, place
from annotation.video.scoreboard.drawn.style import Fonts, Style
from annotation.video.scoreboard.picture import Box

# Every sixth of the commonest characters, which this encoding puts first.
CHINESE = "".join(bytes((row, cell)).decode("gb2312") for row in range(0xB0, 0xD7) for cell in range(0xA1, 0xFF, 6))


def design(rng: Random, game: MadeUpGame, fonts: Fonts, *, with_board: bool = True) -> list[Placed]:
    """A scoreboard with its corner at 0, 0, and other graphics around it."""
    designer = _Designer(Style(rng, fonts), game)
    placed = list(place(designer.board(), 0, 0)) if with_board else []
    taken = [placed[0].box] if placed else []
    for graphic in designer.other_graphics(most=3 if with_board else 5):
        left, top = rng.uniform(-30, 50), rng.choice([rng.uniform(-6, 6), rng.uniform(-40, 40)])
        box = Box(left, top, left + graphic.width, top + graphic.height)
        if all(box.distance(other) > 0.7 for other in taken):
            taken.append(box)
            placed += place(graphic, left, top)
    return placed


class _Designer:
    def __init__(self, style: Style, game: MadeUpGame) -> None:
        self._style, self._game, self._rng = style, game, style.rng
        rng, basketball = style.rng, game.basketball
        self._score_height = rng.choice([1, rng.uniform(0.9, 1.4), rng.uniform(1, 2.2 if basketball else 1.8)])
        self._name_height = rng.choice([1, self._score_height * rng.uniform(0.55, 1), rng.uniform(0.65, 1.1)])
        self._small = min(self._name_height, 1) * rng.uniform(0.5, 0.8)
        self._named = style.chance(0.75 if basketball else 0.95)

    def board(self) -> Part:
        style, rng = self._style, self._rng
        board = self._teams_and_clock()
        if style.chance(0.35):
            channel = style.logo(rng.uniform(1, 2.5)) if style.chance(0.6) else self._phrase("channels", 0.7, 1.4)
            board = self._beside(board, style.tile(channel))
        if style.chance(0.3 if self._named else 0.7):
            board = self._beside(board, style.tile(self._ticker() if style.chance(0.6) else self._headlines()))
        board = Group([board], paper=style.paper())
        for odds, make in ((0.3, self._headlines), (0.2, self._ticker)):
            if style.chance(odds):
                strip = style.tile(make(), always=style.chance(0.9))
                board = style.column(*self._shuffled(board, strip), gap=rng.choice([0, 0.2, 1]), align=self._side())
        return board

    def other_graphics(self, most: int) -> list[Part]:
        """Also words in the venue, which stand as still as a graphic while the camera does."""
        style = self._style
        makers = [self._headlines, self._ticker, self._time_of_day, lambda: self._phrase("channels", 0.6, 2.5)]
        makers += [lambda: style.words(self._game.filled(self._rng.choice("%@@@")), self._rng.uniform(0.5, 2.5))] * 2
        chosen = self._rng.choices(makers, k=self._rng.randint(0, most))
        return [style.tile(make(), always=style.chance(0.7)) for make in chosen]

    def _teams_and_clock(self) -> Part:
        style, rng = self._style, self._rng
        order = rng.choices(["mirrored", "in turn", "stacked", "outside", "under"], [10, 5, 4, 1, 1])[0]
        clock = self._clock_block()
        if style.chance(0.02):
            return clock
        seed, mirrored = rng.getrandbits(32), order in ("mirrored", "outside")
        labels, scores = zip(*(self._team(side, Random(seed), mirrored and side == 1) for side in (0, 1)), strict=True)
        first, second = self._twin_tiles(labels, 0.95 if order == "stacked" else 0.6, mirrored)
        first_score, second_score = self._twin_tiles(scores, 0.9, mirrored)
        teams: Part
        if order == "stacked":
            teams = style.column(style.row(first, first_score, gap=0), style.row(second, second_score, gap=0), gap=0)
        elif order == "in turn":
            teams = style.row(first, first_score, second, second_score, gap=0)
        elif order == "mirrored" and style.chance(0.1 if self._game.basketball else 0.55):
            teams = style.row(first, style.tile(self._joined_score()), second, gap=0)
        else:
            left: list[Part] = [first, first_score] if order != "outside" else [first_score, first]
            right: list[Part] = [second_score, second] if order != "outside" else [second, second_score]
            if order == "under":
                left, right = [style.column(*left, gap=0)], [style.column(*reversed(right), gap=0)]
            if style.chance(0.45 if self._game.basketball else 0.2):
                return style.row(*left, clock, *right, gap=0)
            teams = style.row(*left, self._divider(), *right, gap=0)
        if style.chance(0 if self._game.basketball else 0.2):
            teams = self._beside(teams, style.tile(self._phrase("aggregates", 0.55, 1)), upright=style.chance(0.4))
        return self._beside(teams, clock, upright=style.chance(0.3))

    def _twin_tiles(self, parts: Sequence[Part], odds_of_one_width: float, mirrored: bool) -> Iterator[Part]:
        style, align = self._style, self._side()
        widest = max(part.width for part in parts) if style.chance(odds_of_one_width) else 0
        for part in parts:
            yield style.tile(style.column(part, style.shape("space", widest, 0), gap=0, align=align))
            align = 1 - align if mirrored else align

    def _team(self, side: int, same: Random, mirrored: bool) -> tuple[Part, Part]:
        """Its label and its score. Both sides get the same choices from `same`."""
        style, game = self._style, self._game
        name = self._name(side, same)
        points = style.number(
            lambda time: str(game.score(time)[side]), self._score_height, "score", spare=same.choice([0, 0.3, 0.8, 1.5])
        )
        score: Part = replace(points, align=same.choice([0.5, 0.5, 1 - mirrored]))
        if same.random() < 0.15:  # it stands out above and below its tile
            score = Group([score], padding=(0, -self._score_height * same.uniform(0.1, 0.35)))
        elif same.random() < (0.6 if game.basketball else 0.1):
            notes = self._notes(same)
            if name and same.random() < 0.7:
                name = style.column(name, notes, align=same.choice([0.5, mirrored, 1 - mirrored]))
            else:
                score = style.column(score, notes)
        label: list[Part | None] = [name]
        if same.random() < 0.55 or not name:
            label.insert(same.randint(0, 1), style.logo(self._score_height * same.uniform(1, 2)))
        if same.random() < 0.4:
            mark = style.shape(same.choice(["chip", "marks"]), same.uniform(0.1, 0.5), same.uniform(0.9, 2))
            label.insert(same.randint(0, 2), mark)
        if same.random() < 0.25:
            label.insert(same.randint(1, 2), style.shape("space", same.uniform(0, 5), 0))
        beside = [score]
        if game.basketball and same.random() < 0.25:
            fouls = self._fouls(same)
            (beside if same.random() < 0.6 else label).insert(same.choice([0, 3, 3]), fouls)
        gap, step = same.uniform(0.15, 0.8), -1 if mirrored else 1
        return style.row(*label[::step], gap=gap), style.row(*beside[::step], gap=gap + 0.3)

    def _name(self, side: int, same: Random) -> Part | None:
        style, text = self._style, self._game.teams[side]
        if not self._named:
            return None
        words = [style.words(text, self._name_height, "team")]
        if " " in text and same.random() < 0.1:
            words = [style.words(word, 0.7 * self._name_height, "team") for word in text.split()]
        name: Part = style.column(*words, gap=0.25)
        if same.random() < 0.12 and style.fonts.chinese:
            foreign = "".join(self._rng.choices(CHINESE, k=self._rng.randint(2, 7)))
            face = style.face._replace(font=same.choice(style.fonts.chinese), glow=same.choice([0, 0, 1]))
            chinese = Text(lambda _: foreign, face, same.uniform(0.75, 1.15))
            latin = style.words(text, same.uniform(0.45, 0.85), "team") if same.random() < 0.85 else None
            both = [chinese, latin][:: same.choice([1, 1, 1, -1])]
            name = style.column(*both, gap=0.35) if same.random() < 0.75 else style.row(*both)
        if same.random() < 0.25 and style.chance(0.6):
            rank = style.words(str(self._rng.randint(1, 25)), self._name_height * same.choice([1, 0.8, 0.65]))
            name = style.row(rank, name, gap=0.35, align=same.choice([0.5, 1]))
        return name

    def _notes(self, same: Random) -> Part:
        style = self._style
        phrases = same.sample(WORDING["under_team"], same.choice([0, 1, 1, 1, 2]))
        notes = [style.words(self._game.filled(each), self._small) for each in phrases if style.chance(0.85)]
        marks = style.shape("marks", same.uniform(1.5, 4), 0.25) if not notes or same.random() < 0.3 else None
        return (style.column if same.random() < 0.5 else style.row)(*notes, marks)

    def _fouls(self, same: Random) -> Part:
        style, count = self._style, str(self._rng.randint(0, 9))
        number = style.number(lambda _: count, min(self._score_height * same.uniform(0.5, 0.8), 1.1))
        label = style.words(same.choice(WORDING["fouls"]), same.uniform(0.3, 0.55)) if same.random() < 0.7 else None
        return (style.column if same.random() < 0.7 else style.row)(label, number, gap=0.25)

    def _joined_score(self) -> Part:
        between = self._rng.choice(
            ["-", "-", " - ", " - ", "  -  ", "  ", " : ", " / ", " - " if self._game.basketball else ":"]
        )
        return self._style.number(
            lambda time: between.join(map(str, self._game.score(time))), self._score_height, "score"
        )

    def _divider(self) -> Part | None:
        style, rng = self._style, self._rng
        logo = style.logo(self._score_height * rng.uniform(0.9, 2))
        close = Group([logo], padding=(-style.gap * rng.uniform(0.3, 0.7) - 0.1, 0))
        bar = style.shape("chip", rng.uniform(0.05, 0.15), self._score_height * rng.uniform(1.2, 1.8))
        return rng.choice([None, None, logo, close, close, bar, style.shape("chip", 0.4, 0.15)])

    def _clock_block(self) -> Part:
        style, rng, game = self._style, self._rng, self._game
        clock = style.number(game.clock, 1, "clock", spare=rng.choice([0, 0.5, 1]))
        if game.counts_down and style.chance(0.3):
            clock = replace(clock, face=style.stadium_face())
        others: list[Part] = []
        if style.chance(0.93 if game.counts_down else 0.3):
            others.append(style.words(game.period_label(), rng.choice([1, rng.uniform(0.55, 1)]), "period"))
        if game.basketball and style.chance(0.8):
            shot = style.number(game.shot_clock(), rng.choice([1, rng.uniform(0.6, 1.3)]), spare=0.7)
            others.append(replace(shot, face=clock.face))
        if game.in_stoppage:
            clock, added = self._stoppage(clock)
            others += added
        if len(others) > 1 and style.chance(0.4):
            others = [(style.row if style.chance(0.8) else style.column)(*self._shuffled(*others))]
        if style.chance(0.6):
            return style.row(*map(style.tile, self._shuffled(clock, *others)), gap=0)
        return style.tile(style.column(*self._shuffled(clock, *others)))

    def _stoppage(self, clock: Text) -> tuple[Text, list[Part]]:
        style, rng, game = self._style, self._rng, self._game
        minutes = rng.choice(["+{}", "+{}", "+{}'", "+ {}", "+{} MIN", "{} MIN", "+{}:00"]).format(rng.randint(1, 9))
        added: list[Part] = [style.words(minutes, rng.uniform(0.65, 1), "added")] if style.chance(0.85) else []
        if style.chance(0.55):
            return clock, added
        sign, zero = rng.choice([("+", game.regular_end), ("", game.regular_end), ("", 0)])
        counter = style.number(
            lambda time: sign + game.as_time(game.seconds(time) - zero), rng.uniform(0.7, 1), "counter"
        )
        return replace(clock, script=lambda _: game.as_time(game.regular_end)), [counter, *added]

    def _ticker(self) -> Part:
        """Other games."""
        style, rng, game = self._style, self._rng, self._game
        height, short = min(self._score_height, 1.15) * rng.uniform(0.55, 0.92), style.chance(0.7)
        gap, logos, mirrored = rng.uniform(0.5, 2.8), style.chance(0.4), style.chance(0.3)
        parts: list[Part | None] = [self._phrase("channels", 0.5, 0.9) if style.chance(0.5) else None]
        for _ in range(rng.choice([1, 1, 2])):
            for side, points in enumerate(game.points(rng.random())):
                team = [style.logo(1.5 * height) if logos else None, style.words(game.name(short), 0.9 * height)]
                parts += [*team, style.words(str(points), height)][:: -1 if side and mirrored else 1]
            ticking = MadeUpGame(rng, game.basketball).clock
            state = style.words(game.phrase("elsewhere"), 0.8 * height)
            parts.append(style.number(ticking, min(0.8 * height, 0.7)) if style.chance(0.15) else state)
        return style.row(*parts, gap=gap)

    def _headlines(self) -> Part:
        lines = [self._phrase("headlines", 0.5, 1.05) for _ in range(self._rng.choice([1, 1, 2]))]
        return self._style.column(*lines, align=self._side())

    def _time_of_day(self) -> Part:
        text = self._game.filled(self._rng.choice(["&", "1#:3#", "& PM", "2#.1#"]))
        return self._style.words(text, self._rng.uniform(0.5, 1.1))

    def _phrase(self, kind: str, least: float, most: float) -> Part:
        return self._style.words(self._game.phrase(kind), self._rng.uniform(least, most))

    def _beside(self, one: Part, other: Part, *, upright: bool = False) -> Part:
        if upright:
            return self._style.column(*[one, other][:: self._rng.choice([1, 1, -1])], gap=0, align=self._side())
        return self._style.row(*self._shuffled(one, other), gap=self._rng.choice([0, 0, 0, 0.3, 2]))

    def _side(self) -> float:
        return self._rng.choice([0, 0.5, 0.5, 1])

    def _shuffled(self, *parts: Part) -> Sequence[Part]:
        return self._rng.sample(parts, len(parts))
