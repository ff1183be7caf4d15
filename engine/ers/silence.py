"""When a person has plainly gone. A live table and a replay's review go by this one rule."""

from typing import Final

from ..events import Event
from .events import Flip, Take

GONE_MS: Final = 17_000
"""The shortest silence that can mean that a person has gone."""
ANSWER_MS: Final = 2000
"""How long a slow hand may take to answer a card."""
STANDSTILL_MS: Final = 5000
"""Longer than any table rests by itself, so it must be waiting for a person."""


class Silence:
    """The play since a person's last sign of life.

    Time alone proves nothing, because someone with no cards has nothing to do until a pattern
    comes. They must also have let two patterns pass, or left a card of their own unflipped.
    """

    def __init__(self, since: int) -> None:
        self.since = since
        self._moved_at = since
        self._let_one_pass = False
        self._ignored_at: int | None = None

    def see(self, event: Event, flipped_itself: bool) -> None:
        """Take in an event, which may be a card of the person's that `flipped_itself`."""
        if isinstance(event, Flip | Take):
            self._moved_at = event.t
        is_pattern = isinstance(event, Flip) and event.pattern is not None
        if self._ignored_at is None and (flipped_itself or (is_pattern and self._let_one_pass)):
            self._ignored_at = event.t
        self._let_one_pass |= is_pattern

    @property
    def gone_at(self) -> int:
        """When the person counts as gone, if nothing else happens first."""
        plain_at = self._moved_at + STANDSTILL_MS
        if self._ignored_at is not None:
            plain_at = self._ignored_at + ANSWER_MS
        return max(self.since + GONE_MS, plain_at)
