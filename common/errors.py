"""The errors that are shown to users as one line, never as a traceback."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Self


class ScrewballError(Exception):
    """An error and its place. `others` are further errors in the same input."""

    def __init__(
        self,
        message: str,
        file: str | None = None,
        line: int | None = None,
        others: Sequence["ScrewballError"] = (),
    ) -> None:
        super().__init__(message, file, line, others)
        self.message = message
        self.file = file
        self.line = line
        self.others = others

    def at(self, file: str | None, line: int | None = None) -> Self:
        """The same error, placed in a file unless it already has a place."""
        others = [other.at(file, line) for other in self.others]
        return type(self)(self.message, self.file or file, self.line or line, others)

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        return f"{place}: {self.message}" if place else self.message


class InvalidInput(ScrewballError):
    """Text or a setting that could not be right in any game."""


class Unreadable(InvalidInput):
    """The system would not hand a file over, which says nothing of what the file holds."""


class IllegalMove(ScrewballError):
    """A well-formed move that the rules do not allow now."""


class BotError(ScrewballError):
    """A plugged-in bot raised an error or broke the protocol."""


def suggest(word: str, choices: Iterable[str]) -> str:
    """The end of an error message: the likely spelling, or else everything allowed."""
    choices = list(choices)
    if close := get_close_matches(word.lower(), choices, n=1):
        return f"did you mean {close[0]!r}?"
    return f"choose from {', '.join(choices)}"
