from dataclasses import astuple

import av
import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from actions.reel.captions import caption_slots
from actions.reel.edit_list import edit_list
from actions.reel.look.artwork import draw_graphic
from actions.reel.look.cards import draw_card
from actions.reel.look.club import Brand, club_of
from actions.reel.look.graphics import (
    Caption,
    ClosingCard,
    EventCard,
    Look,
    ScoreBand,
    Title,
    caption_of,
    event_card,
    score_band,
)
from actions.reel.look.lettering import lettering
from actions.reel.rendition import CHAT
from annotation.errors import BadInputError
from tests.reel.helpers import cut_together, event, game_of, hits_of, plan_of
from tests.video.footage import save

GOAL = event("goal", 10, 30, tags=("penalty", "winner"), score=(2, 1), points=1, minute="118", assist="Bo Lund")
(HIT,) = hits_of(game_of([GOAL]))


def test_a_caption_tells_the_part_of_whoever_the_reel_is_about():
    assert caption_of(HIT, Look()) == Caption(
        "118'", "goal", "Ana Reed", "Northport", "penalty · assist Bo Lund", "2–1"
    )
    assert astuple(caption_of(HIT, Look(players=("Lund",))))[1:5] == (
        "assist",
        "Bo Lund",
        "Northport",
        "goal by Ana Reed",
    )
    (shot,) = hits_of(game_of([event("shot", 1, 2, type="shot", tags=("saved",), goalkeeper="Kit Moss")]))
    for look in Look(role="goalkeeper"), Look(teams=("Eastvale",)):
        assert astuple(caption_of(shot, look))[1:4] == ("save", "Kit Moss", "Eastvale")


def test_the_redrawn_score_changes_with_the_play():
    assert [score_band(HIT, Look(), is_over=over).score for over in (False, True)] == ["1–1", "2–1"]
    (own,) = hits_of(game_of([event("goal", 1, 2, tags=("own_goal",), score=(0, 1), points=1)]))
    assert score_band(own, Look(), is_over=False).score == "0–0"


def test_with_spoilers_off_nothing_is_told_before_it_is_seen():
    look, plan = Look(spoilers=False), plan_of(game_of([GOAL]))
    assert not any(secret in repr(event_card(HIT, [], look)) for secret in ("goal", "Reed", "penalty", "2–1"))
    assert not any(
        secret in repr((caption_of(HIT, look), score_band(HIT, look, is_over=True))) for secret in ("winner", "–")
    )
    assert [chapter.title for chapter in edit_list(plan.parts[0], plan.title, look).chapters] == ["Key moment 1"]


@given(st.lists(st.tuples(st.floats(0, 40), st.floats(3, 20), st.integers(1, 3)), min_size=1, max_size=6))
def test_captions_come_after_their_moments_and_one_at_a_time(clips):
    events = (event(str(n), at, at + length, priority=rank) for n, (at, length, rank) in enumerate(clips))
    for scene in plan_of(game_of(events)).parts[0].scenes:
        slots = caption_slots(scene)
        times = [time for slot in slots for time in (slot.start, slot.end)]
        assert slots and times == sorted(times) and times[-1] <= scene.frames
        assert all(slot.start >= scene.shown_before(slot.pick.hit.event.moment) for slot in slots)


def test_the_title_and_the_caption_keep_clear_of_a_scoreboard_at_the_foot(tmp_path, library):
    picture = np.full((360, 640, 3), (60, 140, 60), np.uint8)
    cv2.rectangle(picture, (20, 296), (420, 330), (30, 30, 30), -1)
    for text, x in ("NOR 12", 30), ("EAS 9", 170), ("7:41", 320):
        cv2.putText(picture, text, (x, 321), cv2.FONT_HERSHEY_SIMPLEX, 0.6, (255, 255, 255), 2, cv2.LINE_AA)
    video = save([picture] * 250, tmp_path / "game.mp4")
    with av.open(
        cut_together(game_of([event("goal", 0, 10, moment=4)], video, seconds=10), CHAT, library, Look())
    ) as file:
        shown = [frame.to_ndarray(width=320, height=180, format="gray").astype(int) for frame in file.decode(video=0)]
    covered = [np.flatnonzero((abs(each - shown[100]) > 40).any(axis=1)) for each in shown]
    assert [bool(len(covered[25 * second])) for second in range(10)] == [*[True] * 3, *[False] * 3, *[True] * 4]
    assert 100 < max(covered[0][-1], covered[160][-1]) < 296 / 2 and not len(covered[-1])


@pytest.mark.parametrize("size", [(960, 540), (540, 960), (720, 720)], ids=str)
@pytest.mark.parametrize("text", ["Wolfeschlegel Steinhausen " * 200, "W" * 300, "two\nlines\0"], ids=len)
def test_long_text_stays_inside_the_picture(text, size):
    caption, band = Caption("90+11'", *[text] * 4, "120–118"), ScoreBand(text, "120–118", text)
    for graphic in Title(text, text), caption:
        left, _, right, _ = draw_graphic(graphic, Brand(), size, None).getbbox()
        assert 20 < left < right < size[0] - 20
    for card in Title(text, text), EventCard(caption, band, (text,)), ClosingCard((text, text)):
        *_, held = draw_card(card, Brand(), Image.new("RGB", (16, 9)), size)
        columns = np.flatnonzero((np.asarray(held.convert("L")) > 100).any(axis=0))
        assert 20 < columns[0] < columns[-1] < size[0] - 20


@pytest.mark.parametrize(
    "name", ["Đorđe Ołğışễ", "Жора Ωμέγα", "محمد صلاح", "ערן זהבי", "손흥민", "久保建英", "सुनील छेत्री", "ชนาธิป", "ხვიჩა"]
)
def test_every_letter_of_a_name_has_a_glyph(name):
    glyphs = lettering(name, 700).glyphs
    assert all(glyph.number for glyph in glyphs) and len(glyphs) >= len(name) - 2
    assert lettering(name, 700).mask(30).getbbox()


def test_arabic_is_joined_and_runs_from_the_right():
    def shapes(text):
        return [glyph.number for glyph in lettering(text, 700).glyphs]

    assert set(shapes("سمح")).isdisjoint([*shapes("س"), *shapes("م"), *shapes("ح")])
    assert shapes("A د ر") == [*shapes("A "), *shapes("ر"), *shapes(" "), *shapes("د")]


def test_a_club_sets_its_look_in_one_file(tmp_path):
    Image.new("RGB", (40, 40), "lime").save(tmp_path / "crest.png")
    settings = '\ufeffcolours: ["#c8102e", white]\r\ncrest: crest.png\r\nclosing: [Northport FC, "@northport"]\r\n'
    (tmp_path / "club.yml").write_text(settings)
    club = club_of(tmp_path)
    colours = {
        colour for _, colour in draw_graphic(Title("Derby day", "2026"), club.brand, (960, 540), None).getcolors(9999)
    }
    assert {(200, 16, 46, 255), (0, 255, 0, 255)} <= colours and club.closing == ("Northport FC", "@northport")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("colours:\n- #c8102e", "in quotes"),
        ("crest: gone.png", "no file"),
        ("crest: club.yml", "not a PNG"),
        ("font: club.yml", "not a TrueType"),
        ("colors: [red]", "unknown field"),
        ("style: [", "club.yml"),
    ],
)
def test_a_mistake_in_that_file_is_named(settings, cause, tmp_path):
    (tmp_path / "club.yml").write_text(settings)
    with pytest.raises(BadInputError, match=cause):
        club_of(tmp_path)
