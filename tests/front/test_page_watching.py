import shutil

import av
import pytest
from playwright.async_api import expect

from indexer.library.saved_reels import SavedReels
from tests.front import cup
from tests.front.browser import ask, button, seconds_of_the_reel


def forget_videos(library):
    for name in ("clips", "reels"):
        shutil.rmtree(library.cache / name, ignore_errors=True)


async def test_a_reel_plays_as_it_is_made_and_outlasts_a_reload_and_a_restart(page, site, library, assistant):
    forget_videos(library)
    await page.goto("/#/watch")
    await expect(page.locator(".welcome button")).to_have_text(assistant.examples())
    answer = await ask(page, "goals by Ana Reed")
    assert await seconds_of_the_reel(page) == pytest.approx(2, abs=0.2)
    assert (await page.locator("video").get_attribute("src")).startswith("blob:")

    await site.stop()
    forget_videos(library)
    await site.start()
    await page.reload()
    await seconds_of_the_reel(page)
    await answer.get_by_role("button", name="67' Goal").click()
    await expect(answer.locator(".row").last).to_have_attribute("aria-current", "true")

    other = await page.context.new_page()
    await other.goto("/#/watch")
    await expect(other.get_by_role("heading", level=1)).to_have_text("What do you want to see?")
    await ask(other, "goals by Bea Stone")
    await expect((await ask(page, "only the penalties")).locator(".row")).to_contain_text(["67' Goal"])
    await ask(page, cup.MARKUP)
    await expect(page.locator("img[src=x]")).to_have_count(0)


async def test_a_reel_is_downloaded_in_any_shape_saved_reordered_and_trimmed(page, library):
    await page.goto("/")
    await ask(page, "goals by Ana Reed")
    await button(page, "Vertical").click()
    async with page.expect_download() as downloading:
        await page.locator("a[download][href*=vertical]").click()
    with av.open(str(await (await downloading.value).path())) as file:
        assert file.streams.video[0].height > file.streams.video[0].width

    await button(page, "Wide").click()
    await button(page, "Save…").click()
    await page.keyboard.type("Reed / March")
    await page.keyboard.press("Enter")
    await page.get_by_role("link", name="Reorder and trim").click()
    await page.get_by_role("button", name="Move 67'").first.click()
    await expect(page.get_by_role("button", name="Move 67'").first).to_be_focused()
    await page.get_by_role("textbox", name="End").fill("9:00")
    await button(page, "Save").click()
    await expect(page.locator(".error")).to_contain_text("within the recording's 0:20")
    await page.get_by_role("textbox", name="End").fill("0:16")
    await button(page, "Save").click()
    await expect(page.get_by_text("Saved.")).to_be_visible()
    clips = SavedReels(library).named("reed march").query.edit.clips
    assert [(clip.key, clip.span) for clip in clips] == [("final/goal-67", (14, 16)), ("final/goal-12", None)]
    await page.get_by_role("link", name="Reels").click()
    await button(page, "Play").click()
    assert await seconds_of_the_reel(page) == pytest.approx(3, abs=0.2)


async def test_the_switch_and_the_words_govern_the_whole_page(page):
    async def assert_nothing_is_told():
        await expect(page.get_by_role("switch")).not_to_be_checked()
        await expect(page.locator("main img, .timeline, .events")).to_have_count(0)
        await expect(page.locator("main")).not_to_contain_text("3–1")
        assert "3–1" not in await page.title()

    await page.goto("/")
    await expect(page.locator(".cards img")).to_have_js_property("naturalHeight", 180)
    await expect(await ask(page, "final score of Northport v Eastvale")).to_contain_text("3–1")
    await ask(page, "spoilers off")
    await page.get_by_label("Conversation").get_by_role("button").last.click()
    await assert_nothing_is_told()
    await page.get_by_role("link", name="Library").click()
    await expect(page.locator(".cards b")).to_have_text("Northport v Eastvale")
    await assert_nothing_is_told()
    await page.locator(".cards a").click()
    await expect(page.locator("video")).to_have_js_property("readyState", 4)
    await assert_nothing_is_told()
    await page.get_by_role("switch").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Northport 3–1 Eastvale")
