"""When a person has plainly gone. A live table and a replay's review both go by this."""

from typing import Final

from ..events import Event
from .events import Flip, Take

GONE_MS: Final = 17_000
"""The shortest silence that can mean that a person has gone."""
LONGEST_MS: Final = 18_500
"""The longest silence that a lone person's table plays through."""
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
        self._first_pattern_at: int | None = None
        self._ignored_at: int | None = None

    def see(self, event: Event, flipped_itself: bool) -> None:
        """Take in an event, which may be a card of the person's that `flipped_itself`."""
        if isinstance(event, Flip | Take):
            self._moved_at = event.t
        is_pattern = isinstance(event, Flip) and event.pattern is not None
        is_later_pattern = is_pattern and self._first_pattern_at is not None
        if self._ignored_at is None and (flipped_itself or is_later_pattern):
            self._ignored_at = event.t
        if is_pattern and not is_later_pattern:
            self._first_pattern_at = event.t

    @property
    def gone_at(self) -> int:
        """When the person counts as gone, if nothing else happens first."""
        plain_at = self._moved_at + STANDSTILL_MS
        if self._ignored_at is not None:
            plain_at = self._ignored_at + ANSWER_MS
        return max(self.since + GONE_MS, plain_at)

    @property
    def pause_at(self) -> int:
        """When a lone person's table stops. It needs less proof, since a key undoes a pause."""
        at_the_latest = min(self.gone_at, self.since + LONGEST_MS)
        if self._first_pattern_at is None:
            return at_the_latest
        return min(at_the_latest, max(self.since + GONE_MS, self._first_pattern_at + ANSWER_MS))
