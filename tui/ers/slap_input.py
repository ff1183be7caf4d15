"""Times each flip and slap, from the frame that showed the card to the moment the key was read."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ...engine.ers.view import ErsView
from ...engine.events import Seat
from ...play.table import intents
from ...play.table.clock import Clock, whole_ms
from ...play.table.connection import Keyboard
from ...play.table.updates import Update
from ..terminal.clock import TimedInput
from .pile import Pile


class PlayerKeys(NamedTuple):
    flip: Sequence[str]
    slap: Sequence[str]


class SlapInput(TimedInput):
    def __init__(
        self,
        keyboard: Keyboard[ErsView],
        player_keys: Mapping[Seat, PlayerKeys],
        pile: Pile,
        clock: Clock,
    ) -> None:
        self._keyboard = keyboard
        self._player_keys = player_keys
        self._pile = pile
        self._clock = clock
        self.on_slap: Callable[[Seat, intents.Slap], object] = lambda *_: None
        self.holding = False
        """Time stands still on the latest card, and keys do nothing."""
        self._undrawn: int | None = None
        self._drawn: deque[tuple[int, float]] = deque([(0, clock.now())], maxlen=2)
        """The latest flips to be drawn, and when."""

    def hear(self, update: Update[ErsView]) -> None:
        self._undrawn = update.status.undrawn

    def frame_drawn(self) -> None:
        flip, shared = self._undrawn, self._keyboard.shared
        if flip is None or self.holding:
            return
        if self._pile.drawn == flip or not shared.latest.view.pile:
            self._undrawn = None
            self._drawn.append((flip, self._clock.now()))
            self._keyboard.send_for_all(intents.Drawn(flip))

    def take_key(self, key: str, read_at: float) -> bool:
        self.stirred()
        if self.holding:
            return False
        for seat, own in self._player_keys.items():
            connection = self._keyboard.seats[seat]
            if key in own.slap:
                slap = intents.Slap(*self._stopwatch(read_at))
                self.on_slap(seat, slap)
                connection.send(slap)
                return True
            if key in own.flip:
                if "flip" in connection.latest.moves:
                    if connection.latest.status.countdown:
                        connection.send(intents.SkipCountdown())
                    connection.send(intents.Flip(*self._stopwatch(read_at)))
                return True
        return False

    def take_click(self, key: str, read_at: float) -> bool:
        return self.take_key(key, read_at)

    def _stopwatch(self, read_at: float) -> tuple[int, int]:
        """The flip that was on the screen when a key was read, and for how many ms it had been."""
        latest, earlier = self._drawn[-1], self._drawn[0]
        flip, drawn_at = latest if latest[1] <= read_at else earlier
        return flip, max(0, whole_ms(read_at - drawn_at))
