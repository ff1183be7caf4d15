"""Turns a game's log into what one seat may know of it."""

from collections.abc import Iterator

from ..engine.events import Seat
from ..engine.match import AnyMatch
from .updates import Remark, Status, Step, Update


class SeatFeed:
    def __init__(self, match: AnyMatch, seat: Seat | None) -> None:
        """With no seat, it is an onlooker's."""
        self._match = match
        self._seat = seat
        self._events_sent = 0
        # The match may be several moves ahead, so the view after each comes from a second game.
        self._follower = match.game.at_start()

    def next_update(self, status: Status, remark: Remark | None = None) -> Update:
        match, seat = self._match, self._seat
        return Update(
            steps=tuple(self._new_steps()),
            view=match.game.view(seat),
            moves=match.offers(seat) if seat else (),
            in_play=seat in match.game.open_seats(),
            remark=remark,
            status=status,
        )

    def _new_steps(self) -> Iterator[Step]:
        log, follower = self._match.game.log, self._follower
        while self._events_sent < len(log):
            follower.redo(log[self._events_sent])
            events = tuple(event.seen_by(self._seat) for event in follower.log)
            follower.log.clear()
            self._events_sent += len(events)
            yield Step(events, follower.view(self._seat))
