import asyncio
from pathlib import Path

from playwright.async_api import expect

from indexer.library import StoredGame
from tests.front import cup
from tests.front.browser import ask, button

NOTES = "12' Goal by Ana Reed, 1-0.\n40' Yellow card for Bea Stone.\n67' Goal by Ana Reed, 2-0.\n"


def semi_final(number):
    goals = (cup.goal(55, "Dara Quillon", "Westmere", (1, 0)),)
    return StoredGame(game=cup.game_of(f"semi-{number}", "Westmere", f"Side {number}", goals, doubts=("A guess.",)))


async def test_games_are_searched_followed_removed_and_restored(page, library):
    for number in range(50):
        library.put(semi_final(number))
    library.path("torn").write_text("{")
    page.on("dialog", lambda dialog: dialog.accept())
    await page.goto("/")
    await expect(page.locator(".cards li").first).to_contain_text("Recorded")
    await expect(page.locator(".cards li").last).to_contain_text("1 doubt")
    await button(page, "Show more").click()
    await expect(page.locator(".cards li")).to_have_count(51)
    await expect(page.get_by_text("torn.json")).to_contain_text("damaged")

    await page.get_by_role("searchbox").fill("north may")
    await expect(page.locator(".cards li")).to_have_count(1)
    await page.locator(".cards a").click()
    await button(page, "Follow Eastvale").click()
    await expect(button(page, "Follow Eastvale")).to_have_attribute("aria-pressed", "true")
    await button(page, "Manage…").click()
    await button(page, "Remove game").click()
    await page.get_by_text("1 removed game").click()
    assert "final" not in library.stamps()
    await page.get_by_role("button", name="Restore Northport").click()
    await page.get_by_role("searchbox").fill("")
    await button(page, "Following").click()
    await expect(page.locator(".cards b")).to_have_text(["Northport 3–1 Eastvale"])
    await expect(await ask(page, "who do I follow?")).to_contain_text("Eastvale")


async def test_of_two_games_chosen_quickly_the_second_is_shown(page, library):
    library.put(semi_final(1))
    held = asyncio.Queue()
    await page.route("**/api/games/final", held.put)
    await page.goto("/#/game?id=final")
    slow = await held.get()
    await page.goto("/#/game?id=semi-1")
    await expect(page.get_by_label("Doubts")).to_have_text("A guess.")
    await slow.continue_()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Westmere 1–0 Side 1")


async def test_an_empty_library_takes_pasted_text_and_asks_for_what_it_lacks(page, library):
    library.remove("final")
    await page.goto("/")
    await expect(page.get_by_role("heading", level=1)).to_have_text("Add your first game")
    await page.get_by_label("Paste a play-by-play").evaluate(
        """(box, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        NOTES,
    )
    await button(page, "Add").click()
    await page.get_by_label("Home team").fill("Alder")
    await page.get_by_label("Away team").fill("Birch")
    await button(page, "Answer").click()
    await expect(page.get_by_role("link", name="Alder")).to_be_visible()
    (game_id,) = library.stamps()
    assert [event.player for event in library.game(game_id).events if event.points] == ["Ana Reed"] * 2


async def test_a_recording_is_chosen_from_a_named_folder_or_sent_and_a_bad_one_leaves_nothing(page, site, library):
    cup.record(site.folder / "Alder v Birch 2026-03-14 soccer.mp4", 6)
    await page.goto("/#/add")
    await page.get_by_role("button", name="named/").click()
    await page.get_by_role("checkbox", name="Alder v Birch").check()
    await button(page, "Add").click()
    await expect(page.get_by_role("link", name="Alder v Birch")).to_be_visible()
    await button(page, "Dismiss").click()
    assert Path(library.game("2026-03-14-alder-birch").recordings[0].path).parent == site.folder

    await page.get_by_label("Choose files").set_input_files({"name": "torn.mp4", "mimeType": "", "buffer": b"torn"})
    await button(page, "Add").click()
    await expect(page.locator(".report")).to_contain_text("torn.mp4: ")
    await button(page, "Dismiss").click()
    await expect(page.locator(".job")).to_have_count(0)
    assert not list(library.uploads.iterdir())
