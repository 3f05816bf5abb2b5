from playwright.async_api import expect

expect.set_options(timeout=60_000)
SEEK = "(video, time) => new Promise((done) => { video.pause(); video.onseeked = done; video.currentTime = time; })"


async def ask(page, text):
    await page.get_by_label("Your question").fill(text)
    await page.keyboard.press("Enter")
    await expect(page.get_by_label("Conversation").get_by_role("button").first).to_contain_text(text)
    answer = page.get_by_role("article", name="Answer")
    await expect(answer.locator(".lines")).not_to_be_empty()
    return answer


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


async def seconds_of_the_reel(page):
    await expect(page.get_by_role("link", name="Download")).to_be_visible()
    await expect(page.locator("video")).to_have_js_property("ended", True)
    return await page.locator("video").evaluate("video => video.duration")


async def seek(page, seconds):
    await expect(page.locator("video")).to_have_js_property("readyState", 4)
    await page.locator("video").evaluate(SEEK, seconds)


async def colour_on_screen(page):
    return await page.locator("video").evaluate(
        """(video) => {
            const canvas = new OffscreenCanvas(1, 1).getContext("2d");
            canvas.drawImage(video, 0, 0, 1, 1);
            return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
        }"""
    )
