"""The facts that talk and moods can ask about, and the onlooker who works out the table's."""

from collections.abc import Callable
from math import inf
from typing import Any, Final, NamedTuple

from msgspec import Struct

from ..engine.ers.events import Take
from ..engine.ers.view import ErsView
from ..engine.events import Event, Seat
from ..engine.rules import Family
from ..engine.syn.grudges import Grudges
from ..engine.syn.view import SynView

View = SynView | ErsView
Value = int | bool | str
Facts = dict[str, Value]

PERSON: Final = "person"
"""What `other` is in a condition, if the other player is no bot."""
NO_MOOD: Final = "none"


class Fact(NamedTuple):
    kind: type[Value]
    about: str
    words: tuple[str, ...] = ()
    """What it can be, where that is one of a few words."""
    game: Family | None = None
    """The game that it belongs to, if only one has it."""
    least: float = 0
    most: float = inf


FACTS: Final = {
    "game": Fact(str, "Which game this is.", ("syn", "ers")),
    "players": Fact(int, "How many are still in.", most=12),
    "leading": Fact(bool, "It has the most lives or cards."),
    "trailing": Fact(bool, "It has the fewest."),
    "comeback": Fact(bool, "It leads, after being last and nearly out."),
    "seconds": Fact(int, "How long the game has been played."),
    "round": Fact(int, "The round of Screw Your Neighbor.", game="syn", least=1),
    "lives": Fact(int, "Its lives.", game="syn", most=9),
    "dealing": Fact(bool, "It deals this round.", game="syn"),
    "grudge": Fact(bool, "The next player cost it its latest life.", game="syn"),
    "cards": Fact(int, "Its cards, in a pile game.", game="ers", most=162),
    "races_lost": Fact(int, "How many piles others have slapped since it won one.", game="ers"),
    "seconds_left": Fact(int, "How long is left, in a game with a time limit.", game="ers"),
    "name": Fact(str, "Its own name."),
    "mood": Fact(str, f"The mood that it is in, or `{NO_MOOD}`."),
    "times": Fact(int, "How often this has happened to it, with this other player.", least=1),
    "other": Fact(str, f"The other player. In a condition, a bot's key or `{PERSON}`."),
    "their_lives": Fact(int, "The other player's lives.", game="syn", most=9),
    "their_cards": Fact(int, "The other player's cards.", game="ers", most=162),
    "met": Fact(int, "How many games the two have finished together."),
    "my_wins": Fact(int, "In how many it finished ahead of the other."),
    "your_wins": Fact(int, "In how many the other finished ahead."),
    "lead": Fact(int, "The difference, which is below 0 if it is behind.", least=-inf),
    "streak": Fact(int, "How many of those games in a row it has won."),
    "their_streak": Fact(int, "How many in a row the other has won."),
    "last": Fact(str, "How their last game went for it.", ("won", "lost", "level")),
    "days": Fact(int, "How many days ago that was."),
    "rematch": Fact(bool, "That game has only just ended."),
    "card": Fact(
        int, "The rank that lost, spoken as “a 2”. A high Ace is 14.", game="syn", least=1, most=14
    ),
    "king": Fact(bool, "The card that blocked is a King, and not a high Ace.", game="syn"),
    "pile": Fact(int, "How many cards were taken.", game="ers", least=1, most=162),
    "pattern": Fact(str, "The pattern that was slapped.", game="ers"),
    "ms": Fact(int, "The winning slap's time.", game="ers"),
    "margin": Fact(int, "By how many ms the race was decided.", game="ers"),
    "cue": Fact(str, "The cue of the line that it is answering."),
}

REMEMBERED: Final = "met my_wins your_wins lead streak their_streak last days rematch".split()


class _Scoring(Struct, frozen=True):
    unit: str
    scores: Callable[[Any], dict[Seat, int]]
    is_far_behind: Callable[[int, int], bool]


def _cards_of_those_in(view: ErsView) -> dict[Seat, int]:
    counts = view.counts.copy()
    for seat in view.discipline.out:
        del counts[seat]
    return counts


_SCORING: Final[dict[Family, _Scoring]] = {
    "syn": _Scoring(
        unit="lives",
        scores=lambda view: {seat: lives for seat, lives in view.lives.items() if lives},
        is_far_behind=lambda own, other: own == 1 and other > 1,
    ),
    "ers": _Scoring(
        unit="cards",
        scores=_cards_of_those_in,
        is_far_behind=lambda own, other: 3 * own < other,
    ),
}


def scores(view: View) -> dict[Seat, int]:
    """The lives or the cards of each seat that is still in."""
    return _SCORING[view.rules.FAMILY].scores(view)


class Onlooker:
    """Watches a table, and works out a fact when it is asked. It sees no hidden card."""

    def __init__(self) -> None:
        self.view: Any = None
        self.t = 0
        self.scores: dict[Seat, int] = {}
        self.ranked: list[int] = []
        """The scores, lowest first."""
        self.was_nearly_out: set[Seat] = set()
        self.grudges = Grudges()
        self.races = 0
        self.races_at_last_win: dict[Seat, int] = {}

    def observe(self, event: Event) -> None:
        """Take in an event, which only `grudge` and `races_lost` need."""
        if type(event) is not Take:
            self.grudges.observe(event)
        elif event.by == "slap":
            self.races += 1
            self.races_at_last_win[event.seat] = self.races

    def look(self, view: View, t: int) -> None:
        scoring = _SCORING[view.rules.FAMILY]
        self.view, self.t, self.scores = view, t, scoring.scores(view)
        ranked = self.ranked = sorted(self.scores.values())
        if len(ranked) > 1 and scoring.is_far_behind(ranked[0], ranked[1]):
            self.was_nearly_out.add(min(self.scores, key=self.scores.__getitem__))

    def score(self, seat: Seat) -> int:
        return self.scores.get(seat, 0)

    def leads(self, seat: Seat) -> bool:
        return self.ranked[-1:] == [self.scores.get(seat)] != self.ranked[-2:-1]

    def trails(self, seat: Seat) -> bool:
        ranked = self.ranked
        if seat in self.scores:
            return len(ranked) > 1 and self.scores[seat] < ranked[1]
        return bool(ranked) and ranked[0] > 0

    def seconds_left(self, _: Seat) -> int | None:
        limit: int | None = self.view.rules.time_limit
        return limit and max(0, limit - self.t // 1000)

    def fact(self, seat: Seat, name: str) -> Value | None:
        """One of `TABLE_FACTS`, or None if this table has no such thing."""
        is_in_play = FACTS[name].game in (None, self.view.rules.FAMILY)
        return TABLE_FACTS[name](self, seat) if is_in_play else None

    def facts(self, seat: Seat, other: Seat | None) -> Facts:
        """All that the table says about a seat and one other player."""
        known = {name: self.fact(seat, name) for name in TABLE_FACTS}
        facts: Facts = {name: value for name, value in known.items() if value is not None}
        if other:
            facts[f"their_{_SCORING[self.view.rules.FAMILY].unit}"] = self.score(other)
        return facts | {"mood": self.view.moods.get(seat, NO_MOOD)}


TABLE_FACTS: Final[dict[str, Callable[[Onlooker, Seat], Value | None]]] = {
    "game": lambda table, _: table.view.rules.FAMILY,
    "players": lambda table, _: len(table.scores),
    "leading": Onlooker.leads,
    "trailing": Onlooker.trails,
    "comeback": lambda table, seat: seat in table.was_nearly_out and table.leads(seat),
    "seconds": lambda table, _: table.t // 1000,
    "round": lambda table, _: table.view.round,
    "lives": Onlooker.score,
    "dealing": lambda table, seat: seat == table.view.dealer,
    "grudge": lambda table, seat: table.grudges.faces_enemy(seat, table.view.order),
    "cards": Onlooker.score,
    "races_lost": lambda table, seat: table.races - table.races_at_last_win.get(seat, 0),
    "seconds_left": Onlooker.seconds_left,
}
"""The facts that hold for a seat at any moment. A mood can ask for these, and no others."""
