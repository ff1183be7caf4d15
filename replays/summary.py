"""What a list of games needs to know about one of them."""

from typing import Self

from msgspec import Struct

from ..common.text.words import count_of
from ..engine.events import Seat
from ..engine.games import GAMES
from ..engine.player import Occupant, Person
from ..engine.rules import Family
from .annotations import Annotations
from .header import Mode
from .replay import Replay
from .sidenotes import remarks_in


class Summary(Struct, frozen=True, array_like=True, gc=False):
    started: float
    game: str
    title: str
    family: Family
    mode: Mode
    seed: str
    """The seed as text, because it may be too big for the cache's integers."""
    names: tuple[str, ...]
    bots: tuple[str | None, ...]
    """The key of each seat's bot, or None for a person."""
    bot_ids: tuple[str | None, ...]
    """Which bot each of those was. Two bots may have had one key, and one bot two."""
    people: tuple[Occupant | None, ...]
    """The person in each seat, or None for a bot."""
    levels: tuple[str | None, ...]
    winners: tuple[Seat, ...] | None
    """The winning seats, or None while the game is unfinished."""
    length: int
    """The number of rounds, or of flips in a pile game."""
    duration_ms: int
    events: int
    tags: tuple[str, ...]
    in_records: bool
    rung: str | None
    said: tuple[str, ...]
    """Each seat's remarks, one to a line."""
    label: str
    starred: bool
    notes: tuple[str, ...]
    places: tuple[int, ...] = ()
    """Each seat's place in a finished game. The library fills them in."""
    highlights: tuple[str, ...] = ()
    """The highlights of each person's seat and the featured one. The library fills them in."""

    @classmethod
    def of(cls, replay: Replay) -> Self:
        header = replay.header
        remarks = remarks_in(replay.sidenotes)
        mode = () if header.mode == "game" else (header.mode,)
        return cls(
            started=header.started.timestamp(),
            game=header.game,
            title=header.title,
            family=header.family,
            mode=header.mode,
            seed=str(header.seed),
            names=tuple(seat.name for seat in header.seats),
            bots=tuple(seat.bot for seat in header.seats),
            bot_ids=tuple(seat.bot_id for seat in header.seats),
            people=header.occupants,
            levels=tuple(seat.level for seat in header.seats),
            winners=replay.result.winners if replay.result else None,
            length=len(replay.every(GAMES[header.family].unit_event)),
            duration_ms=replay.duration_ms,
            events=len(replay.events),
            tags=(*mode, *header.fixed, *sorted(replay.marks)),
            in_records=replay.in_records,
            rung=header.rung,
            said=tuple(
                "\n".join(remark.text for _, remark in remarks if remark.seat == seat)
                for seat in header.names
            ),
            label=header.label,
            starred=header.starred,
            notes=tuple(Annotations.of(replay).notes.values()),
        )

    @property
    def featured_seat(self) -> Seat:
        """Whose game it was, to an onlooker: a winner's, or else a person's."""
        people = (seat for seat, bot in enumerate(self.bots, 1) if not bot)
        return self.winners[0] if self.winners else next(people, 1)

    def seat_of(self, person: Person) -> Seat | None:
        return person.seat_among(self.people)

    def standing(self, seat: Seat, rival: Seat) -> int:
        """1 if `seat` finished ahead of `rival`, -1 if behind, and 0 if they were level."""
        gap = self.places[rival - 1] - self.places[seat - 1]
        return (gap > 0) - (gap < 0)

    @property
    def outcome(self) -> str:
        if self.winners is None:
            return "unfinished"
        return (
            " & ".join(self.names[s - 1] for s in self.winners) + " won" if self.winners else "draw"
        )

    @property
    def extent(self) -> str:
        return count_of(self.length, GAMES[self.family].unit)
