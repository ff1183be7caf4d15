"""Gathers the errors in a file, so that one run can report them all."""

from typing import Final

from ..errors import InvalidInput

MOST_PROBLEMS: Final = 100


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
