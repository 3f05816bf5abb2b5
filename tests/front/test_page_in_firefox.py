"""Playwright drives only its own build of Firefox, so this uses Mozilla's driver."""

import asyncio
import shutil

import av
import pytest
from marionette_driver import By, Keys, Wait, errors
from marionette_driver.marionette import Marionette

from tests.front.test_page_watching import forget_videos

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")


def use(url, downloads):
    preferences = {
        "media.autoplay.default": 0,
        "browser.download.dir": str(downloads),
        "browser.download.folderList": 2,
    }
    firefox = Marionette(bin=FIREFOX, port=0, headless=True, prefs=preferences, gecko_log=str(downloads / "log"))
    until = Wait(firefox, 60, ignored_exceptions=errors.NoSuchElementException).until

    def find(selector):
        return until(lambda _: firefox.find_element(By.CSS_SELECTOR, selector))

    try:
        firefox.start_session()
        firefox.navigate(url)
        find("header input").send_keys("goals by Ana Reed", Keys.ENTER)
        until(lambda _: find("video").get_property("ended"))
        find("a[download]").click()
        until(
            lambda _: any(path.stat().st_size for path in downloads.glob("*.mp4")) and not [*downloads.glob("*.part")]
        )
        firefox.navigate(f"{url}/#/game?id=final")
        find(".events li:nth-child(3) button").click()
        until(lambda _: find("video").get_property("currentTime") >= 15)
    finally:
        firefox.cleanup()


@pytest.mark.skipif(not FIREFOX, reason="Firefox is not on the PATH")
async def test_a_reel_plays_and_is_downloaded_and_a_recording_plays(site, library, tmp_path):
    forget_videos(library)
    await asyncio.to_thread(use, site.url, tmp_path)
    (download,) = tmp_path.glob("ana-reeds-goals-*.mp4")
    with av.open(str(download)) as file:
        assert file.streams.video[0].frames == 50
