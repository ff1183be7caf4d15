"""Turns a game's log into what one seat may know of it."""

from collections.abc import Iterator, Sequence

from ...engine.events import Event, Remark, Seat
from ...engine.game import AnyGame
from ...engine.match import AnyMatch
from ...replays.sidenotes import Sidenote, Sidenotes
from .updates import Status, Step, Update


class Follower:
    """Follows a log in a game of its own, to give a seat's or an onlooker's view of each move."""

    def __init__(self, game: AnyGame, seat: Seat | None) -> None:
        self.events_seen = 0
        self._game = game.at_start()
        self._seat = seat

    def new_steps(self, log: Sequence[Event], sidenotes: Sidenotes) -> Iterator[Step]:
        game = self._game
        while self.events_seen < len(log):
            game.redo(log[self.events_seen])
            events = tuple(event.seen_by(self._seat) for event in game.log)
            game.log.clear()
            self.events_seen += len(events)
            said = sidenotes.get(self.events_seen - 1, Sidenote()).said
            yield Step(events, game.view(self._seat), said)


class SeatFeed:
    def __init__(self, match: AnyMatch, sidenotes: Sidenotes, seat: Seat | None) -> None:
        self._match = match
        self._sidenotes = sidenotes
        self._seat = seat
        self._follower = Follower(match.game, seat)

    def next_update(self, status: Status, greetings: tuple[Remark, ...] = ()) -> Update:
        match, seat = self._match, self._seat
        return Update(
            steps=tuple(self._follower.new_steps(match.game.log, self._sidenotes)),
            view=match.game.view(seat),
            moves=match.offers(seat) if seat else (),
            in_play=seat in match.game.open_seats(),
            status=status,
            greetings=greetings,
        )
