"""Holds a pile game back until every seat has been heard from, so that lag decides nothing.

Each seat runs a stopwatch from the moment that a card is drawn on its own screen. Its slaps and
flips carry the reading, and it also reports "nothing before this reading" every 25 ms.
"""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import Final, NamedTuple

from ...engine.ers.match import ErsMatch
from ...engine.events import Seat
from ...engine.match import AnyMatch, Move
from ..table.clock import Clock, whole_ms
from ..table.pacer import Change, Pacer

LONGEST_HOLD_MS: Final = 1000
"""How far behind real time one seat may keep the table, on each card."""


class _Input(NamedTuple):
    time: int
    seat: Seat
    move: Move
    on: int


class Lockstep(Pacer):
    """A pacer for seats that each draw a card in their own time. `undrawn` is the latest flip."""

    def __init__(self, clock: Clock, match: AnyMatch, change: Change) -> None:
        super().__init__(clock, match, change)
        assert isinstance(match, ErsMatch)
        self._pile_match = match
        self._absent: frozenset[Seat] = frozenset()
        self._heard_to: dict[Seat, int] = {}
        """For each seat that is waited for, the game's time before which it has nothing to add."""
        self._stopwatches: set[Seat] = set()
        """The seats that have drawn the latest card."""
        self._inputs: list[_Input] = []
        self._pause: tuple[int, Callable[[], object]] | None = None
        self._wakes_at: float | None = None

    @property
    def time(self) -> int:
        return self._match.now

    def stop(self) -> None:
        # Readings still on their way belong to stopwatches that the pause has made void.
        self._shown_at.clear()
        self._heard_to.clear()
        self._inputs.clear()
        self._pause = None
        super().stop()

    def await_draw(self, flip: int, time: int) -> None:
        super().await_draw(flip, time)
        self._origin = self._clock.now() - time / 1000
        people = set(self._match.game.open_seats()) - set(self._pile_match.bots)
        self._heard_to = dict.fromkeys(people - self._absent, time)
        self._stopwatches.clear()

    def set_away(self, seats: frozenset[Seat], played_for: frozenset[Seat]) -> None:
        self._absent = seats
        for seat in seats:
            self._heard_to.pop(seat, None)
        self._match.set_away(played_for)

    def start_stopwatch(self, seat: Seat, flip: int) -> None:
        if flip == self.undrawn:
            self._stopwatches.add(seat)

    def hear(self, seat: Seat, on: int, ms: int, move: Move | None = None) -> None:
        """Take a seat's reading for flip number `on`, and the move that it made then, if any."""
        if seat in self._absent or on not in self._shown_at:
            return
        time = self._shown_at[on] + ms
        if seat not in self._heard_to:
            # It has come back since this card landed, so its stopwatch started late.
            time = self._real_time
        elif on != self.undrawn:
            time = min(time, self._real_time + LONGEST_HOLD_MS)
        elif seat in self._stopwatches:
            time = min(time, self._real_time)
            self._heard_to[seat] = max(self._heard_to[seat], time)
        else:
            return
        if move:
            heappush(self._inputs, _Input(time, seat, move, on))
        self._go_on()

    def pause_when_heard(self, pause: Callable[[], object] | None) -> None:
        """Call `pause` once every slap made before now has arrived. None calls that off."""
        self._pause = (self._pause or (self._real_time, pause)) if pause else None
        self._go_on()

    def arm(self) -> None:
        """Wake when the next step could be taken with no further word from any seat."""
        step, wakes_at = self._next_step, None
        if step is not None:
            held = any(time <= step for time in self._heard_to.values())
            wakes_at = self._origin + (step + 1.5 + (LONGEST_HOLD_MS if held else 0)) / 1000
        if wakes_at is None:
            self._alarm.cancel()
        elif wakes_at != self._wakes_at:
            self._alarm.set(wakes_at, self._ring)
        self._wakes_at = wakes_at

    def _ring(self) -> None:
        self._wakes_at = None
        self._go_on()

    def _go_on(self) -> None:
        if (step := self._ready_step) is None:
            self.arm()
        elif self._pause and self._pause[0] == step:
            self._pause[1]()
        else:
            self._change(self._play_to_next_card)

    def _play_to_next_card(self) -> None:
        match, inputs = self._pile_match, self._inputs
        flips = match.game.flips
        while match.game.flips == flips and (step := self._ready_step) is not None:
            if self._pause and self._pause[0] == step:
                break
            if not inputs or inputs[0].time > step:
                match.advance_to(step + 1)
                continue
            _, seat, move, on = heappop(inputs)
            match.advance_to(step)
            if move == "slap" and on != flips:
                match.submit_behind(seat, on)
            else:
                match.submit(seat, move, on)

    @property
    def _real_time(self) -> int:
        """What the game's time would be if nobody were waited for."""
        return whole_ms(self._clock.now() - self._origin)

    @property
    def _next_step(self) -> int | None:
        if self.undrawn is None or self._match.game.result:
            return None
        first_input = self._inputs[0].time if self._inputs else None
        times = (first_input, self._match.due, self._pause[0] if self._pause else None)
        return min((time for time in times if time is not None), default=None)

    @property
    def _ready_step(self) -> int | None:
        """The next step's time, if no seat can still put something before it or beside it."""
        step, now = self._next_step, self._real_time
        slowest = min(self._heard_to.values(), default=now)
        return step if step is not None and step < max(slowest, now - LONGEST_HOLD_MS) else None
