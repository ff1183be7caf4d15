"""The daily deal: one table of Screw Your Neighbor, the same for everyone on a date."""

from datetime import date, datetime, time, timedelta
from typing import Final

from ...common.text.words import ordinal
from ...engine.chance import Chance
from ...engine.syn.events import Reveal
from ...engine.syn.rules import SynRules
from ...replays.career.library import library_of
from ...replays.replay import Replay
from ...replays.review.finishing_order import finishing_places
from ...replays.review.takeovers import review_swaps
from ...settings.settings import Settings
from ..table.plan import Plan

CAST: Final = ("mabel", "otto", "dash", "pip", "vera", "bruno", "fizz", "shark")


def daily_plan(day: date) -> Plan:
    cast = tuple(Chance(_seed(day)).draw("cast", CAST, 3))
    return Plan("syn", bots=cast, seed=_seed(day), mode="daily", packaged=True)


def find_daily(day: date, settings: Settings) -> Replay[SynRules] | None:
    """This player's go at that day's table, finished or not."""
    library = library_of(settings)
    wanted = ("daily", str(_seed(day)))
    goes = library.latest_parts(settings.player, lambda g: (g.mode, g.seed) == wanted, 1)
    return library.read(goes[0].file) if goes else None


def finished_on(day: date, settings: Settings) -> Replay[SynRules] | None:
    """That day's table or, failing that, the day before's if it was finished after midnight."""
    if (played := find_daily(day, settings)) and played.result:
        return played
    played = find_daily(day - timedelta(1), settings)
    if not (played and played.result):
        return None
    midnight = datetime.combine(day, time()).timestamp()
    return played if played.last_played.ended >= midnight else None


def share_line(replay: Replay[SynRules]) -> str:
    """The result without a card in it: o is a round survived, and x a life lost."""
    header, digits = replay.header, str(replay.header.seed)
    review = review_swaps(replay)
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
