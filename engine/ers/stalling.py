"""The bank of time that a leader may spend holding up a timed game."""

from collections.abc import Collection
from typing import Final

from ..events import Seat
from .events import Flip, Take
from .game import ErsGame

AUTO_FLIP_MS: Final = 3000
LEADER_GRACE_MS: Final = 300
LEADER_BANK_MS: Final = 10_000
"""In a timed game, how long a person may hold up play while ahead, beyond the grace on each card.

Without this, taking the full three seconds whenever ahead wins about four more games in a hundred.
"""


class TimeBank:
    def __init__(self, seats: Collection[Seat]) -> None:
        self._spent = dict.fromkeys(seats, 0)
        self.timed_out: set[Flip] = set()
        """The cards that flipped themselves, in the log that `catch_up` has read."""

    def charge(self, game: ErsGame, seat: Seat, waited_ms: int) -> None:
        """Charge a leader who flips `waited_ms` after the card could have been flipped."""
        if is_ahead(game, seat):
            self._spent[seat] += max(0, waited_ms - LEADER_GRACE_MS)

    def deadline(self, game: ErsGame, seat: Seat, rested_from: int, ready_at: int) -> int:
        """When a person's card flips itself."""
        latest = max(ready_at, rested_from + AUTO_FLIP_MS)
        if not is_ahead(game, seat):
            return latest
        return min(latest, ready_at + LEADER_GRACE_MS + max(0, LEADER_BANK_MS - self._spent[seat]))

    def catch_up(
        self, game: ErsGame, bots: Collection[Seat], gap: int, gaps: Collection[int], collect: int
    ) -> tuple[int, int]:
        """Charge the waits in a game's log. Returns when its last rest began, and when that ends.

        The pace is not logged, but a bot flips on the beat, and so shows which of `gaps` held.
        """
        again = game.at_start()
        rested_from, extra, ready_at = 0, 0, 0
        for index, event in enumerate(game.log):
            if isinstance(event, Flip):
                if event.seat not in bots:
                    deadline = self.deadline(again, event.seat, rested_from, ready_at)
                    if event.t in (deadline, rested_from + AUTO_FLIP_MS):
                        self.timed_out.add(event)
                    self.charge(again, event.seat, event.t - ready_at)
                elif (beat := event.t - rested_from - extra) in gaps:
                    gap = beat
            if isinstance(event, Flip | Take):
                rested_from, extra = event.t, collect if isinstance(event, Take) else 0
                ready_at = rested_from + gap + extra
            if index == len(again.log):
                again.redo(event)
        return rested_from, ready_at


def is_ahead(game: ErsGame, seat: Seat) -> bool:
    hands = game.hands
    return all(len(hands[seat]) > len(hands[other]) for other in hands if other != seat)
