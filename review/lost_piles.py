"""The cards that got away from each seat in a pile game, and why."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median
from typing import Final, Literal, NamedTuple

from ..engine.cards import Card
from ..engine.ers.events import BLIND_MS, Flip, Pause, Slap, Take
from ..engine.ers.game import ErsGame
from ..engine.ers.patterns import PatternName
from ..engine.ers.rules import ErsRules
from ..engine.events import Event, Seat
from ..replays.replay import Replay

USUAL_REACTION_MS: Final = 600
PLENTY_OF_TIME: Final = 1.25
"""A pattern that was there for this many of a seat's usual reactions was not a race."""


class Loss(NamedTuple):
    kind: Literal["miss", "false", "race"]
    event: int
    """The index in the log of the false slap, or else of the flip."""
    pile: tuple[Card, ...]
    pattern: PatternName | None
    cards: int
    """The pile that a slap would have won, or the cards that a false one cost."""
    late_by: int | None = None
    """In ms, for a race in which the seat did slap."""

    @property
    def is_mistake(self) -> bool:
        """Losing a race is not one."""
        return self.kind != "race"


def losses_in(replay: Replay[ErsRules]) -> dict[Seat, list[Loss]]:
    events, game = replay.events, ErsGame(replay.header.rules, len(replay.header.seats))
    slaps = {(e.seat, e.aimed_at): (i, e) for i, e in enumerate(events) if isinstance(e, Slap)}
    usual, losses = _usual_reactions(events), defaultdict[Seat, list[Loss]](list)
    for _ in replay.moves(game):
        if not game.log or not isinstance(flip := game.log[-1], Flip):
            continue
        after = events[len(game.log) : len(game.log) + 3 * len(game.seats)]
        ending = next((each for each in after if isinstance(each, Flip | Take | Pause)), None)
        for seat in game.seats:
            index, slap = slaps.get((seat, flip.number), (0, None))
            if slap and slap.outcome == "false":
                losses[seat].append(Loss("false", index, game.pile, None, len(slap.cards)))
            elif ending and (loss := _pattern_lost(game, seat, slap, ending, usual[seat])):
                losses[seat].append(loss)
    return {seat: losses[seat] for seat in game.seats}


def _pattern_lost(
    game: ErsGame, seat: Seat, slap: Slap | None, ending: Event, usual_ms: float
) -> Loss | None:
    flip = game.last_flip
    assert flip
    took_it_anyway = isinstance(ending, Take) and ending.seat == seat
    if not flip.pattern or took_it_anyway or isinstance(ending, Pause):
        return None
    if game.slap_refusal(flip.t + BLIND_MS, seat, flip.number):
        return None
    open_ms, cards = ending.t - flip.t, len(game.pile) + len(game.burned)
    slapped_away = isinstance(ending, Take) and ending.by == "slap"
    is_race = slap or (slapped_away and open_ms < PLENTY_OF_TIME * usual_ms)
    late_by = max(0, slap.reaction_ms - open_ms) if slap else None
    kind: Literal["race", "miss"] = "race" if is_race else "miss"
    return Loss(kind, len(game.log) - 1, game.pile, flip.pattern, cards, late_by)


def _usual_reactions(events: Sequence[Event]) -> dict[Seat, float]:
    times = defaultdict(list)
    for event in events:
        if isinstance(event, Slap) and event.pattern and not event.blind:
            times[event.seat].append(event.reaction_ms)
    return defaultdict(lambda: USUAL_REACTION_MS, {s: median(each) for s, each in times.items()})
