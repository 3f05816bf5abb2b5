"""Drawn broadcasts, through the real networks. None is drawn by the code that they learnt from."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from annotation.sports import sport_named
from annotation.video.scoreboard import Scoreboard, ScoreboardWatcher, fit_scoreboard
from tests.scoreboard.drawing import (
    BAR,
    STACK,
    STRIP,
    Cell,
    Design,
    Showing,
    background,
    clock_at,
    countdown,
    draw,
    minutes,
    watch,
)


def about(period, seconds):
    return period, pytest.approx(seconds, abs=1)


def scores_of(board):
    return [reading.score for reading in board.scores]


@pytest.mark.parametrize(
    "design",
    [BAR, STACK, replace(BAR, paper=230, ink=20, at=(330, 300)), replace(STACK, opacity=0.55), replace(BAR, size=10)],
    ids=["bar", "stack", "dark on light", "translucent", "tiny"],
)
def test_clock_and_goal_are_read_with_nothing_given(design):
    board = watch(
        "soccer", lambda t: [Showing(design, {"clock": minutes(590 + t), "home": 1, "away": 2 + (t > 12)})], 20
    )
    assert [clock_at(board, t) for t in (1, 18)] == [about(1, 591), about(1, 608)]
    assert scores_of(board) == [(1, 2), (1, 3)]
    assert board.scores[1].start == pytest.approx(12.2)
    assert board.teams == ("RED", "SKY")


@pytest.mark.parametrize(
    "stoppage",
    [
        lambda s: {"clock": minutes(2700 + s), "added": "+3"},
        lambda s: {"clock": "45:00", "added": "+" + minutes(s, 1)},
        lambda s: {"clock": "45:00", "added": minutes(2700 + s)},
        lambda s: {"clock": "45:00", "added": "+3"},
        lambda s: {"clock": "+" + minutes(s, 1)},
    ],
    ids=["runs on", "second counter", "second counter goes on", "only freezes", "counter in its place"],
)
def test_stoppage_time_counts_on(stoppage):
    board = watch(
        "soccer", lambda t: [Showing(BAR, stoppage(t - 20) if t > 20 else {"clock": minutes(2680 + t)})], 60, 2
    )
    assert clock_at(board, 55) == about(1, 2735)


def test_recording_that_starts_in_stoppage_time_adds_the_second_counter():
    board = watch("soccer", lambda t: [Showing(BAR, {"clock": "90:00", "added": minutes(130 + t, 1)})], 10)
    assert clock_at(board, 5)[1] == pytest.approx(5535, abs=1)


def test_label_tells_a_second_half_that_restarted():
    board = watch("soccer", lambda t: [Showing(STACK, {"clock": minutes(293 + t), "period": "2ND"})], 10)
    assert clock_at(board, 5) == about(2, 2998)


def test_countdown_into_tenths_with_a_stop_beside_a_shot_clock():
    def left(t):
        return 68 - t + np.clip(t - 14, 0, 10)

    def script(t):
        texts = {"clock": countdown(left(t)), "shot": f"{left(t) - 44:.1f}", "period": "4TH"}
        return [Showing(STRIP, texts | {"home": 98 + 3 * (t > 16), "away": 9 + (t > 20)})]

    board = watch("basketball", script, 32)
    assert [clock_at(board, t) for t in (2, 12, 19, 30)] == [about(4, left(t)) for t in (2, 12, 19, 30)]
    assert scores_of(board) == [(98, 9), (101, 9), (101, 10)]


def test_stopped_clock_is_told_from_other_times_by_its_period():
    note = Showing(Design(((Cell("LAST 11:31", 7),),)))
    texts = {"clock": "7:05", "period": "Q3", "home": 56, "away": 48, "shot": 24}
    board = watch("basketball", lambda t: [note, Showing(STRIP, texts)], 8)
    assert clock_at(board, 4) == (3, 425)


@pytest.mark.parametrize(
    "text",
    [lambda t: "20:45", lambda t: "20:" + minutes(1500 + t), lambda t: minutes(900 - t)],
    ids=["time of day", "time of day with seconds", "countdown to kick-off"],
)
def test_other_times_are_no_clock(text):
    board = watch("soccer", lambda t: [Showing(Design(((Cell(text(t), 6),),)))], 12)
    assert board == Scoreboard()


def test_scoreboard_is_followed_as_it_slides_vanishes_and_moves():
    def script(t):
        at = (30, 20) if t < 10 else (75, 20) if t < 20 else (300, 300)
        return [] if 20 < t < 30 else [Showing(replace(BAR, at=at), {"clock": minutes(4000 + t)})]

    board = watch("soccer", script, 42)
    assert [clock_at(board, t) for t in (5, 15, 25, 35)] == [about(2, 4000 + t) for t in (5, 15, 25, 35)]
    assert np.round(board.on_screen).tolist() == [[0, 19], [30, 41]]


def test_another_games_highlights_at_half_time_are_left_out():
    def script(t):
        if 50 < t < 60:  # its clock would fit, and only the names give it away
            return [Showing(BAR, {"clock": minutes(2750 + t), "first": "OAK", "second": "ELM", "home": 4})]
        return [Showing(BAR, {"clock": minutes(2660 + t)})] if t < 45 else []

    board = watch("soccer", script, 62)
    assert (clock_at(board, 40), clock_at(board, 55)) == (about(1, 2700), None)
    assert scores_of(board) == [(0, 0)]


def test_smaller_clock_of_another_game_gives_way_to_the_scoreboard():
    ticker = Design(((Cell("ELSEWHERE {clock}", 11),),), at=(400, 330), size=11)

    def script(t):
        ours = [Showing(replace(BAR, size=20), {"clock": minutes(t)})] if t > 12 else []
        return [Showing(ticker, {"clock": minutes(1800 + t)}), *ours]

    assert clock_at(watch("soccer", script, 90), 80) == about(1, 80)


def test_files_of_different_sizes_make_one_game():
    watcher = ScoreboardWatcher(sport_named("soccer"))
    for time in range(20):
        picture = draw(background(time), Showing(BAR, {"clock": minutes(100 + time)}))
        watcher.see(time, picture if time < 10 else cv2.resize(picture, (1920, 1080)))
    board = fit_scoreboard(watcher.finish(), sport_named("soccer"))
    assert [(stretch.start, stretch.end) for stretch in board.clock] == [(0, 19)]


@pytest.mark.parametrize("shape", [(2, 2), (16, 400), (360, 640)])
def test_blank_pictures_have_no_scoreboard(shape):
    watcher = ScoreboardWatcher(sport_named("basketball"))
    for time in range(10):
        watcher.see(time, np.zeros(shape, np.uint8))
    assert fit_scoreboard(watcher.finish(), sport_named("basketball")) == Scoreboard()


def test_announced_minutes_tell_stoppage_time_from_the_second_half():
    under = Design(
        (
            (Cell("{first}", 3), Cell("{home} - {away}", 3.5), Cell("{second}", 3)),
            (Cell("{clock}", 9.5),),
            (Cell("{added}", 9.5),),
        )
    )
    boards = [
        watch("soccer", lambda t, added=added: [Showing(under, {"clock": minutes(2870 + t), "added": added})], 10)
        for added in ("+4", "")
    ]
    assert [clock_at(board, 5) for board in boards] == [about(1, 2875), about(None, 2875)]


def test_college_soccer_counts_down_and_is_reported_counting_on():
    board = watch("soccer", lambda t: [Showing(STACK, {"clock": minutes(1632 - t), "period": "2ND", "away": 1})], 12)
    assert (clock_at(board, 5), scores_of(board)) == (about(2, 5400 - 1626), [(0, 1)])


def test_college_basketball_has_halves_of_twenty_minutes():
    texts = {"period": "2ND", "home": 41, "away": 38, "first": "PINE HILL", "second": "ELM"}
    wide = replace(STRIP, rows=((Cell("{first}", 6), *STRIP.rows[0][1:]),))
    board = watch("basketball", lambda t: [Showing(wide, texts | {"clock": countdown(1140 - t)})], 10)
    assert (clock_at(board, 5), board.teams) == (about(2, 1135), ("PINE HILL", "ELM"))


def test_fouls_and_a_ticker_are_not_the_score():
    team = [
        (Cell(name, 3), Cell(score, 2.6, scale=1.4), Cell(fouls, 1.4, scale=0.7))
        for name, score, fouls in (("{first}", "{home}", "3"), ("{second}", "{away}", "5"))
    ]
    main = Design(
        ((*team[0], *team[1], Cell("{period}", 2.6), Cell("{clock}", 3.8), Cell("{shot}", 2, inverted=True)),),
        at=(90, 296),
    )
    ticker = Design(((Cell("OAK 71   ELM 68   FINAL      ASH 12   FIR 9   1ST 4:10", 34),),), at=(90, 326), size=12)

    def script(t):
        texts = {"clock": countdown(400 - t), "shot": 20 - int(t), "period": "2ND", "home": 34, "away": 29}
        return [Showing(main, texts), Showing(ticker)]

    board = watch("basketball", script, 12)
    assert (clock_at(board, 5), scores_of(board), board.teams) == (about(2, 395), [(34, 29)], ("RED", "SKY"))


def test_a_clock_alone_gives_no_score_and_no_teams():
    alone, channel = Design(((Cell("{clock}", 4),),)), Design(((Cell("SPORT 1", 6),),), at=(520, 20))
    board = watch("soccer", lambda t: [Showing(alone, {"clock": minutes(600 + t)}), Showing(channel)], 10)
    assert (clock_at(board, 5), board.scores, board.teams) == (about(1, 605), (), None)


def test_points_just_scored_are_not_the_score():
    def script(t):
        return [
            Showing(
                STRIP, {"clock": countdown(700 - t), "period": "1ST", "home": 0 if t < 10 else "+2" if t < 14 else 2}
            )
        ]

    scores = watch("basketball", script, 20).scores
    assert [(each.score, round(each.start)) for each in scores] == [((0, 0), 0), ((2, 0), 14)]
