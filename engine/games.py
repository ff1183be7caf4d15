"""The table of games. Code that handles any game finds each one's parts here."""

from collections.abc import Callable, Mapping
from typing import Any, Final, NamedTuple

from ..common.errors import InvalidInput, errors_at
from .chance import Chance
from .ers import deals as ers_deals
from .ers import events as ers
from .ers import match as ers_match
from .ers.game import ErsGame
from .ers.rules import ErsRules
from .ers.view import ErsView
from .events import End, Event, Mark, Out, Resign, Seat
from .game import AnyGame
from .match import AnyMatch, FixedDeal, Opening
from .rules import Family, Rules
from .syn import events as syn
from .syn import match as syn_match
from .syn.game import SynGame
from .syn.rules import SynRules
from .syn.view import SynView


class GameKind(NamedTuple):
    title: str
    about: str
    aliases: tuple[str, ...]
    rules: type[Rules]
    view: type
    events: Any
    """The union of every event that its log can hold."""
    game: Callable[[Any, int], AnyGame]
    start_match: Callable[[Any, Mapping[Seat, Any], Chance, Opening], AnyMatch]
    parse_deal: Callable[[str, Any, int, int], FixedDeal]
    """Reads `--deal`, given the rules, the number of seats and how many of those join late."""
    real_time: bool
    """Whether players race each other, so that the table keeps a rhythm and skips no wait."""
    unit: str
    """What its length is counted in."""
    unit_event: type[Event]
    placing: str
    """What decides the finishing order, as a sentence."""
    most_people: int
    """How many can share one keyboard."""
    largest_pod: int
    """The most that a tournament seats at one table."""


GAMES: Final[dict[Family, GameKind]] = {
    "syn": GameKind(
        title="Screw Your Neighbor",
        about="One card each. Swap it or keep it, but don't hold the lowest.",
        aliases=("screw-your-neighbour", "chase-the-ace", "ranter-go-round", "rancho", "cuckoo"),
        rules=SynRules,
        view=SynView,
        events=syn.Deal | syn.Keep | syn.Swap | syn.Cut | syn.Reveal | Resign | Out | End | Mark,
        game=SynGame,
        start_match=syn_match.start,
        parse_deal=syn_match.parse_deal,
        real_time=False,
        unit="round",
        unit_event=syn.Deal,
        placing="Whoever went out later ranks higher. Their earlier lives settle a tie.",
        most_people=12,
        largest_pod=6,
    ),
    "ers": GameKind(
        title="Egyptian Rat Screw",
        about="Flip in turn, slap the patterns first, and take every card.",
        aliases=("egyptian-war", "ratscrew", "slap"),
        rules=ErsRules,
        view=ErsView,
        events=ers.Deal
        | ers.Flip
        | ers.Slap
        | ers.Take
        | ers.Shuffle
        | ers.Pause
        | Resign
        | Out
        | End
        | Mark,
        game=ErsGame,
        start_match=ers_match.start,
        parse_deal=ers_deals.parse_deal,
        real_time=True,
        unit="flip",
        unit_event=ers.Flip,
        placing="More cards rank higher, then lasting longer, then more slaps won.",
        most_people=4,  # Each needs a corner of the keyboard.
        largest_pod=8,
    ),
}


def check_seats(rules: Rules, seats: int) -> None:
    if seats not in rules.SEATS:
        raise InvalidInput(
            f"this game has {rules.SEATS[0]} to {rules.SEATS[-1]} seats, not {seats}"
        )


def most_people(rules: Rules) -> int:
    return GAMES[rules.FAMILY].most_people


def new_game(rules: Rules, seats: int) -> AnyGame:
    check_seats(rules, seats)
    return GAMES[rules.FAMILY].game(rules, seats)


def parse_deal(text: str, rules: Rules, seats: int, joiners: int = 0) -> FixedDeal:
    with errors_at("--deal"):
        return GAMES[rules.FAMILY].parse_deal(text, rules, seats, joiners)
