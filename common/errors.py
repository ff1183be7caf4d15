"""The errors that are shown to users as one line, never as a traceback."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Final, Self

MOST_PROBLEMS: Final = 100
_LONG_VALUE: Final = re.compile(
    r"""(?<!\w)'[^'\n]{256,}'|(?<!\w)"[^"\n]{256,}"|\[[^][\n]{256,}\]|\S{256,}"""
)
"""A quotation, a list or a word that would bury the rest of a message."""


class ScrewballError(Exception):
    """An error and its place. `others` are further errors in the same input."""

    def __init__(
        self,
        message: str,
        file: str | None = None,
        line: int | None = None,
        others: Sequence["ScrewballError"] = (),
    ) -> None:
        message = _LONG_VALUE.sub(lambda found: f"{found[0][:40]}...{found[0][-10:]}", message)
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
    lowered = {choice.lower(): choice for choice in choices}
    if close := get_close_matches(word.lower(), lowered, n=1):
        return f"did you mean {lowered[close[0]]!r}?"
    return f"choose from {', '.join(choices)}"


class Problems:
    """Gathers the errors in a file, so that one run can report them all."""

    def __init__(self) -> None:
        self._found: dict[str, InvalidInput] = {}

    def add(self, error: InvalidInput) -> None:
        for each in (error, *error.others):
            self._found.setdefault(str(each), InvalidInput(each.message, each.file, each.line))
        if len(self._found) >= MOST_PROBLEMS:
            self.raise_any()

    def __enter__(self) -> None:
        """Start a block whose error is gathered, not raised."""

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, InvalidInput):
            self.add(error)
        return isinstance(error, InvalidInput)

    def raise_any(self) -> None:
        """Raise the first error in the file, with the rest as its `others`."""
        if self._found:
            first, *others = sorted(self._found.values(), key=lambda error: error.line or 0)
            raise InvalidInput(first.message, first.file, first.line, others)


@contextmanager
def errors_at(file: str | None = None, line: int | None = None) -> Iterator[None]:
    """Give this place to an error that has none yet."""
    try:
        yield
    except ScrewballError as error:
        raise error.at(file, line) from None


@contextmanager
def if_refused(words: str, path: object) -> Iterator[None]:
    """Turn an OSError into an error that gives the path, these words and the system's reason."""
    try:
        yield
    except OSError as error:
        raise InvalidInput(f"{words}: {error.strerror}", str(path)) from None
