import asyncio

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from indexer.library import Correction, StoredGame
from tests.front import cup
from tests.front.browser import ask, button, colour_on_screen, seconds_of_the_reel, seek

FIRST_GOAL = "/#/game?id=final&event=goal-12"


def row(page, words):
    return page.locator(".events button").filter(has_text=words)


async def saved(page, words="Saved."):
    await expect(page.get_by_role("form", name="Event").get_by_role("status")).to_contain_text(words)


async def test_a_recording_in_two_files_and_any_codec_is_scrubbed(page, library, final, tmp_path):
    red = cup.record(tmp_path / "second half.flv", 5, "color=red:size=192x108")
    library.put(replace(final, game=replace(final.game, recordings=(*final.game.recordings, red))))
    await page.goto("/#/game?id=final")
    await seek(page, 23)
    assert await colour_on_screen(page) == pytest.approx([255, 0, 0], abs=30)
    ruler = await page.locator(".ruler").bounding_box()
    await page.mouse.click(ruler["x"] + ruler["width"] * 19.5 / 25, ruler["y"] + 5)
    await expect(page.locator(".timeline time")).to_contain_text("0:19.")
    await page.keyboard.press("Space")
    await page.wait_for_function("() => document.querySelector('video').currentTime > 20.5")


async def test_a_keyframe_stands_in_while_a_seek_waits(page):
    await page.goto("/#/game?id=final")
    await seek(page, 0.5)
    await page.route("**/*.ts", lambda _: None)
    await page.locator("video").evaluate("video => { video.currentTime = 17; }")
    await expect(page.locator(".stand-in")).to_have_js_property("naturalHeight", 360)


async def test_a_clip_is_set_by_keys_and_dragging_and_reaches_the_next_reel(page, library):
    await page.goto(FIRST_GOAL)
    await expect(page.locator(".commentary")).to_have_text(cup.MARKUP)
    await seek(page, 1)
    await page.keyboard.press("i")
    strip = await page.locator(".strip").bounding_box()
    await page.get_by_role("slider", name="End").hover()
    await page.mouse.down()
    await page.mouse.move(strip["x"] + strip["width"] * 0.35, strip["y"])
    await page.mouse.up()
    await page.keyboard.press("p")
    await page.wait_for_function(
        "() => (video => video.paused && video.played.length)(document.querySelector('video'))"
    )
    await saved(page, "Not saved yet")
    assert not library.stored("final").corrections
    await button(page, "Save").click()
    await saved(page)
    assert library.stored("final").corrections["goal-12"].clip == pytest.approx((1, 3.5), abs=0.05)

    await page.get_by_role("textbox", name="End").fill("0:05")
    await saved(page, "Not saved yet")
    async with page.expect_event("dialog") as asking:
        clicking = asyncio.create_task(row(page, "40'").click())
    await (await asking.value).dismiss()
    await clicking
    await expect(page.get_by_role("textbox", name="End")).to_have_value("0:05")
    for end, limit in (("99:00", "within the recording's 0:20"), ("0:01.01", "from 1 to 200 seconds")):
        await page.get_by_role("textbox", name="End").fill(end)
        await page.keyboard.press("Enter")
        await saved(page, limit)
    page.on("dialog", lambda dialog: dialog.accept())
    await ask(page, "goals by Ana Reed")
    assert await seconds_of_the_reel(page) == pytest.approx(3.5, abs=0.2)


async def test_two_tabs_keep_each_others_corrections_and_a_running_bot_has_them(page, library, bot, api, fan):
    await bot.start()
    assert "12'" in (await api.ask(fan, "goals by Ana Reed"))["text"]
    other = await page.context.new_page()
    await other.route("**/api/status", lambda route: route.fulfill(json={"spoilers": True, "live": []}))
    for tab in (other, page):
        await tab.goto(FIRST_GOAL)
    await page.get_by_role("textbox", name="End").fill("0:04")
    await page.get_by_role("combobox", name="Player", exact=True).fill("Cleo Marsh")
    await button(page, "Save").click()
    await saved(page)
    assert "12'" in (await api.ask(fan, "goals by Cleo Marsh"))["text"]
    await button(other, "Hide event").click()
    await saved(other, "no answer or reel")
    assert library.stored("final").corrections == {"goal-12": Correction((2, 4), hidden=True, player="Cleo Marsh")}
    await button(page, "Show event").wait_for()
    await button(page, "Undo all").click()
    await saved(page, "as it was found")
    assert not library.stored("final").corrections


async def test_doubtful_clips_are_stepped_through_and_moments_tagged_by_keyboard(page, library):
    await page.goto("/#/game?id=final")
    await page.get_by_label("Filter by state").select_option("Doubtful")
    await page.get_by_role("heading", level=1).focus()
    await page.keyboard.press("n")
    await expect(page.get_by_role("heading", name="40' Goal")).to_be_focused()
    await button(page, "Hide event").press("Enter")
    await expect(page.locator(".events li")).to_have_count(0)
    await button(page, "Show event").press("Enter")
    await button(page, "Reject clip").press("Enter")
    await saved(page, "without a clip")
    assert [event.clip for event in library.game("final").events if event.player == "Bea Stone"] == [None]

    await page.get_by_label("Filter by state").select_option("")
    await page.get_by_label("Filter by player").select_option("Ana Reed")
    await expect(page.locator(".events li")).to_have_count(2)
    await seek(page, 11)
    await page.get_by_role("heading", level=1).press("t")
    await expect(page.get_by_role("combobox", name="Kind", exact=True)).to_have_value("highlight")
    await page.get_by_role("combobox", name="Kind", exact=True).fill("High press")
    await page.keyboard.press("Enter")
    await saved(page)
    assert [event.moment for event in library.game("final").events if event.type == "high press"] == [11]
    await expect((await ask(page, "show the high press")).locator(".row")).to_have_count(1)


async def test_a_game_without_video_is_corrected(page, library):
    goals = (cup.goal(55, "Dara Quillon", "Westmere", (1, 0)),)
    library.put(StoredGame(game=cup.game_of("semi", "Westmere", "Southby", goals, play_by_play=False)))
    await page.goto("/#/game?id=semi")
    await row(page, "55'").click()
    await page.get_by_role("combobox", name="Team").select_option("Southby")
    await button(page, "Save").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Westmere 0–1 Southby")


async def test_at_every_width_it_fits_and_each_event_can_be_reached(page, library, final):
    crowd = tuple(cup.goal(minute, "Ana Reed", "Northport", (1, 0), (2, 3.5)) for minute in range(12, 20))
    library.put(replace(final, game=replace(final.game, events=crowd)))
    await page.goto(FIRST_GOAL)
    for width in (390, 901, 1440):
        await page.set_viewport_size({"width": width, "height": 900})
        for mark in await page.locator(".mark").all():
            await mark.click(trial=True)
        await expect(page.locator(".mark")).to_have_count(len(crowd))
        assert (await page.get_by_role("textbox", name="End").bounding_box())["width"] >= 80
        assert await page.evaluate("document.documentElement.scrollWidth") <= width
