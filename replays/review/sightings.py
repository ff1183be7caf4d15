"""What each seat did about each card of a pile game. Every review of slaps is built on it."""

from collections.abc import Iterator, Sequence
from statistics import median
from typing import Final, Literal

from msgspec import Struct

from ...engine.cards import Card
from ...engine.ers.events import Flip, Pause, Slap, Take
from ...engine.ers.game import ErsGame
from ...engine.ers.rules import ErsRules
from ...engine.events import End, Event, Seat
from ..replay import Replay, once_per_replay
from .absences import absences_in
from .takeovers import copied_events

USUAL_REACTION_MS: Final = 600
"""The reaction that is assumed of a seat with no timed slap in the game."""
FAIR_TIME: Final = 1.25
"""How many of its usual reactions a seat must have had, for a pattern to count as missed."""

Verdict = Literal["won", "beaten", "missed", "false"]


class Sighting(Struct, frozen=True, gc=False):
    """One flipped card as one seat saw it, and what the seat did about it."""

    seat: Seat
    flip: Flip
    pile: tuple[Card, ...]
    stake: int
    """The cards on the table, with the burned ones."""
    may_slap: bool
    slap: Slap | None
    ending: Event | None
    """What covered the card, took it or ended the game. None if play stopped on it."""
    gone_ms: int | None
    """How long it lay on top. None if play stopped on it, or the game's times are made up."""
    verdict: Verdict | None
    event: int
    """The index in the log of a false slap, or else of the flip."""
    trick: int
    """The number of the trick, from 0."""
    took_pile: bool
    """Whether the seat ended up with this pile, then or later."""


@once_per_replay
def sightings_in(replay: Replay[ErsRules]) -> list[Sighting]:
    """List people's sightings of every card, and bots' of patterns and of slapped cards.

    A person did not see the cards that came while they were away.
    """
    return list(_walk(replay))


def _walk(replay: Replay[ErsRules]) -> Iterator[Sighting]:
    everyone = list(replay.header.names)
    people = replay.header.people
    events = replay.events
    copied, absences = copied_events(replay), absences_in(replay)
    slaps = {(e.seat, e.aimed_at): (i, e) for i, e in enumerate(events) if type(e) is Slap}
    slapped = {number for _, number in slaps}
    takers = {trick: take.seat for trick, take in enumerate(replay.every(Take))}
    counted = [slap for index, slap in slaps.values() if index >= copied]
    fair_ms = {seat: FAIR_TIME * _usual_reaction(counted, seat) for seat in everyone}
    game = ErsGame(replay.header.rules, len(replay.header.seats))
    for _ in replay.moves(game):
        if len(game.log) <= copied or type(flip := game.log[-1]) is not Flip:
            continue
        seats = everyone if flip.pattern or flip.number in slapped else people
        if not seats:
            continue
        ending = _ending(events, len(game.log))
        gone_ms = ending.t - flip.t if ending and replay.header.mode != "typed" else None
        stake = len(game.pile) + len(game.burned)
        for seat in seats:
            may_slap = not game.slap_ban(seat)
            slap_event, slap = slaps.get((seat, flip.number), (0, None))
            if (away := absences.get(seat)) and any(each.covers(flip, slap) for each in away):
                continue
            event = len(game.log) - 1
            verdict: Verdict | None = None
            if slap and slap.outcome == "false":
                verdict = "false"
                event = slap_event
            elif flip.pattern and may_slap and ending:
                verdict = _verdict(seat, slap, ending, _had_time(ending, gone_ms, fair_ms[seat]))
            yield Sighting(
                seat=seat,
                flip=flip,
                pile=game.pile,
                stake=stake,
                may_slap=may_slap,
                slap=slap,
                ending=ending,
                gone_ms=gone_ms,
                verdict=verdict,
                event=event,
                trick=game.tricks,
                took_pile=takers.get(game.tricks) == seat,
            )


def _verdict(seat: Seat, slap: Slap | None, ending: Event, had_time: bool) -> Verdict | None:
    """Judge a seat on a pattern that it could slap, unless the pile was coming to it anyway."""
    if isinstance(ending, Take) and ending.seat == seat:
        return "won" if ending.by == "slap" else None
    covered_it = isinstance(ending, Flip) and ending.seat == seat
    return "missed" if not slap and (had_time or covered_it) else "beaten"


def _had_time(ending: Event, gone_ms: int | None, fair_ms: float) -> bool:
    """Whether a pattern lay long enough to slap. Untimed, it did if nobody slapped it."""
    if gone_ms is None:
        return not (isinstance(ending, Take) and ending.by == "slap")
    return gone_ms >= fair_ms


def _ending(events: Sequence[Event], start: int) -> Event | None:
    for index in range(start, len(events)):
        if type(ending := events[index]) in (Flip, Take, End, Pause):
            return None if type(ending) is Pause else ending
    return None


def _usual_reaction(slaps: Sequence[Slap], seat: Seat) -> float:
    times = [s.reaction_ms for s in slaps if s.seat == seat and s.pattern and s.is_reaction]
    return median(times or [USUAL_REACTION_MS])
