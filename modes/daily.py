"""The daily deal: one table of Screw Your Neighbor, the same for everyone on a date."""

from datetime import date
from typing import Final

from ..ai.syn.coach import review_game
from ..career.library import library_of
from ..engine.chance import Chance
from ..engine.progress import Progress
from ..engine.syn.events import Reveal
from ..engine.syn.rules import SynRules
from ..replays.replay import Replay
from ..review.places import finishing_places
from ..settings.settings import Settings
from ..table.plan import Plan
from ..text.words import ordinal

CAST: Final = ("mabel", "otto", "dash", "pip", "vera", "bruno", "fizz", "shark")


def daily_plan(day: date) -> Plan:
    cast = tuple(Chance(_seed(day)).draw("cast", CAST, 3))
    return Plan("syn", bots=cast, seed=_seed(day), mode="daily", packaged=True)


def find_daily(
    day: date, settings: Settings, progress: Progress | None = None
) -> Replay[SynRules] | None:
    """This player's go at that day's table, finished or not."""
    library = library_of(settings.replay_dir)
    for name, game in library.distinct(progress).items():
        if (game.mode, game.seed) == ("daily", str(_seed(day))) and game.seat_of(settings.player):
            return library.read(name)
    return None


def share_line(replay: Replay[SynRules]) -> str:
    """The result without a card in it: o is a round survived, and x a life lost."""
    header, digits = replay.header, str(replay.header.seed)
    review = review_game(header.rules, len(header.seats), replay.events)
    reveals = [event for event in replay.events if isinstance(event, Reveal) and 1 in event.cards]
    rounds = "".join("x" if 1 in reveal.losers else "o" for reveal in reveals)
    place = ordinal(finishing_places(replay)[1])
    helped = " (with help)" if replay.marks else ""
    return (
        f"Screwball {digits[:4]}-{digits[4:6]}-{digits[6:]}: {place} of {len(header.seats)},"
        f" {review.accounts[1].accuracy:.0%} accurate{helped} {rounds}"
    )


def _seed(day: date) -> int:
    return int(f"{day:%Y%m%d}")
