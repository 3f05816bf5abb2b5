"""The errors that a user is meant to read."""

from os import PathLike


class MatchreelError(Exception):
    """A failure that the user can act on. Front ends show its message as one line, with no traceback."""


class BadInputError(MatchreelError):
    """A file or address that cannot be used."""

    def __init__(self, source: str | PathLike[str], cause: str) -> None:
        super().__init__(source, cause)
        self.source, self.cause = source, cause

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}"
