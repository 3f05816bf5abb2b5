from playwright.async_api import expect

expect.set_options(timeout=60_000)


async def ask(page, text):
    await page.get_by_label("Your question").fill(text)
    await page.keyboard.press("Enter")
    await expect(page.locator(".question").last).to_have_text(text)
    return page.locator(".reply").last
