from actions.jobs.live.feed import Feed
from annotation.model import GivenFacts
from tests.live.helpers import until


def test_a_page_that_shows_only_its_latest_lines_or_is_cut_off_loses_nothing(tmp_path):
    def write(minutes):
        lines = [f"{minute}' Foul by Ana Reed (Northport), her number {minute}." for minute in minutes]
        path.write_text("\n".join(["Northport 0-0 Eastvale", "", *lines]))

    path, told = tmp_path / "feed.txt", []
    write(range(1, 15))
    feed = Feed(str(path), GivenFacts(), 0.02, told.append)
    until(lambda: feed.latest)
    write(range(10, 24))
    until(lambda: len(feed.latest.reading.claims) == 23)
    write(range(1, 6))
    until(lambda: any("lost most" in each for each in told))
    feed.close()
    assert len(feed.latest.reading.claims) == 23
