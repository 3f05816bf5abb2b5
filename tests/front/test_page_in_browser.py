import pytest
from playwright.async_api import expect

from indexer.library import Correction, StoredGame
from tests.front import cup
from tests.front.browser import ask

PHONE = {"width": 390, "height": 800}


async def duration_of(video):
    await expect(video).to_have_js_property("readyState", 4)
    return await video.evaluate("video => video.duration")


async def test_a_conversation_with_its_video_and_buttons(page, assistant):
    await page.goto("/")
    await expect(page.locator("#examples button")).to_have_text(assistant.examples())
    reply = await ask(page, "goals by Ana Reed")
    await expect(reply).to_contain_text("67'")
    await reply.get_by_text("Jump to an event").click()
    await reply.locator("details button").last.click()
    await expect(reply.locator("video")).to_have_js_property("ended", True)

    button = reply.locator(".buttons button").first
    label = await button.inner_text()
    await button.click()
    await expect(page.locator(".question").last).to_have_text(label)
    await expect(page.locator(".reply")).to_have_count(3)
    await expect(page.locator(".reply").last).not_to_be_empty()

    await ask(page, cup.MARKUP)
    await expect(page.locator("#event-text")).to_have_text(cup.MARKUP)
    await expect(page.locator("img[src=x]")).to_have_count(0)


async def test_the_timeline_shows_the_scan_and_plays_an_event(page):
    await page.goto("/")
    await expect(page.locator("#shots > span")).to_have_class(["far", "close-up", "medium"])
    await expect(page.locator("#clock")).to_have_text("11:00")
    track, replay = [await page.locator(name).bounding_box() for name in ("#track", "#replays > span")]
    assert (replay["x"] - track["x"]) / track["width"] == pytest.approx(12 / cup.SECONDS, abs=0.01)
    await expect(page.locator("#pictures img").first).to_have_js_property("naturalHeight", 180)

    await page.get_by_role("button", name="Doubtful 1").click()
    await expect(page.locator(".card")).to_contain_text(["Bea Stone"])
    await page.locator("#marks .doubtful").click()
    await expect(page.locator("#event-who")).to_contain_text("Bea Stone")
    await expect(page.locator("#clip")).to_have_js_property("ended", True)
    assert await page.locator("#clip").evaluate("video => video.played.end(0) - video.played.start(0)") < 1.5


async def test_corrections_are_stored_and_reach_the_next_reel(page, library):
    await page.goto("/")
    before = await duration_of((await ask(page, "all goals by Ana Reed")).locator("video"))

    await page.get_by_label("Start a second earlier").click()
    await page.get_by_role("textbox", name="End").fill("0:03,4")
    await page.get_by_role("button", name="Save and play").click()
    await expect(page.locator(".card").first).to_contain_text("corrected")
    assert library.stored("final").corrections == {"goal-12": Correction(clip=(1, 3.4))}
    longer = await duration_of((await ask(page, "goals by Ana Reed")).locator("video"))
    assert longer - before == pytest.approx(1.4, abs=0.1)

    await page.get_by_role("button", name="Hide").click()
    await expect(page.locator(".card").first).to_contain_text("hidden")
    reply = await ask(page, "Ana Reed goals")
    await expect(reply).to_contain_text("67'")
    await expect(reply).not_to_contain_text("12'")

    await page.reload()
    await page.get_by_role("button", name="Undo changes").click()
    await expect(page.get_by_role("button", name="Corrected 0")).to_be_visible()
    await page.get_by_role("textbox", name="End").fill("0:01")
    await page.get_by_role("button", name="Save and play").click()
    await expect(page.locator("#correction-status")).to_contain_text("must start before it ends")
    assert not library.stored("final").corrections


async def test_on_a_phone_it_fits_whatever_the_library_holds(page, library):
    goals = (cup.goal(55, "Dara Quillon", "Westmere", (1, 0)),)
    library.put(StoredGame(game=cup.game_of("semi", "Westmere", "Southby", goals, day=13)))
    await page.set_viewport_size(PHONE)
    await page.goto("/")
    await expect(page.get_by_label("Your question")).to_be_in_viewport()
    await page.get_by_role("button", name="Games", exact=True).click()
    await expect(page.locator("#pictures img").first).to_be_visible()
    assert await page.locator("main").evaluate("main => main.scrollWidth") <= PHONE["width"]

    await page.get_by_label("Game", exact=True).select_option("semi")
    await expect(page.locator("#occasion")).to_contain_text("no recording")
    await expect(page.locator(".card")).to_contain_text(["Not recorded"])

    for game_id in library.stamps():
        library.remove(game_id)
    await page.reload()
    await expect(page.locator("#game-notice")).to_contain_text("No games yet")


async def test_a_moment_is_tagged_and_asked_for(page, library):
    await page.goto("/")
    form = page.get_by_role("form", name="Tag a moment")
    await form.get_by_label("Time").fill("9:00")
    await form.get_by_label("What happened").fill("high press")
    await form.get_by_role("button").click()
    await expect(form.get_by_role("status")).to_contain_text("within the recording")
    await form.get_by_label("Time").fill("0:11")
    await form.get_by_role("button").click()
    await expect(form.get_by_role("status")).to_have_text("Tagged at 0:11.")
    assert [event.moment for event in library.game("final").events if event.type == "high press"] == [11]
    assert await duration_of((await ask(page, "show the high press")).locator("video")) > 5
