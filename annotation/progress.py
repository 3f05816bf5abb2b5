"""How a long job reports to whoever waits for it."""

from collections.abc import Callable

Progress = Callable[[float], None]  # takes the share done, from 0 to 1
