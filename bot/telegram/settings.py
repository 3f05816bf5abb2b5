"""How the bot is run."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from aiolimiter import AsyncLimiter

from actions.reel.rendition import FILE_LIMIT

TELEGRAM_URL = "https://api.telegram.org"
LOCAL_UPLOAD_LIMIT = 2_000_000_000  # bytes, through a Bot API server of one's own
MOST_LIMITERS = 10_000


@dataclass(frozen=True)
class Rate:
    """So many at once, and after that evenly over so many seconds."""

    count: int
    seconds: float

    def limiter(self) -> AsyncLimiter:
        return AsyncLimiter(self.count, self.seconds)

    def limiters(self) -> Callable[[int], AsyncLimiter]:
        """One for each id. Those long unused are forgotten."""
        return lru_cache(MOST_LIMITERS)(lambda _id: self.limiter())


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    api_url: str = TELEGRAM_URL
    public: bool = False

    # What one user may ask for.
    user_rate: Rate = Rate(20, 60)
    waiting_messages: int = 10
    waiting_videos: int = 4

    # Telegram's flood limits. Videos get only a share, so that text never queues behind them.
    overall_rate: Rate = Rate(30, 1)
    video_rate: Rate = Rate(8, 1)
    chat_rate: Rate = Rate(3, 3)
    group_rate: Rate = Rate(20, 60)

    # Seconds.
    first_pause: float = 0.5  # before a call is tried again; it doubles
    upload_timeout: float = 510  # a server of one's own answers once it has passed the file on, or hangs up at 500
    news_interval: float = 2
    stopping_patience: float = 5

    @property
    def upload_limit(self) -> int:
        return FILE_LIMIT if self.api_url == TELEGRAM_URL else LOCAL_UPLOAD_LIMIT
