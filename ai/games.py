"""One row for each game: how its bots are made, and how the arena measures them."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from ..engine.chance import Chance
from ..engine.ers.rules import ErsRules
from ..engine.events import Seat
from ..engine.rules import Family
from ..engine.syn.rules import SynRules
from .ers import measures as ers_measures
from .ers.bot import Slapper
from .moods import MoodyBot
from .personality import Entrant, Personality
from .syn import measures as syn_measures
from .syn.bot import SynPlayer
from .tally import BotTally, Seated, Tally


class GameBots(NamedTuple):
    make: Callable[[Entrant, Any, Seat, Chance], MoodyBot]
    """Makes an entrant's bot, from the rules, its seat and the chance."""
    add_to_tally: Callable[[Any, Tally, Seated], None]
    behavior: Callable[[Tally, int], dict[str, float | None]]
    mood_chances: Callable[[Tally, BotTally], int]
    """What a bot's time in a mood is a share of."""
    sparring_partners: int
    """How many opponents a bot is measured against, unless some are named."""
    usual_games: int
    """Enough games to tell two bots apart, in a few seconds."""
    lab_games: int
    """At least 2,400, which bring any win rate to within 2 points."""
    batch: int
    """How many games are played between two reports of progress."""
    usual_search: str
    """What `tune` varies, unless it is told."""


def _syn_bot(entrant: Entrant, rules: SynRules, seat: Seat, chance: Chance) -> SynPlayer:
    who = entrant.personality
    in_moods = [mood.style for mood in who.moods_in["syn"]]
    return SynPlayer(who.syn, entrant.level, rules, seat, chance, in_moods, who.gestures)


def _ers_bot(entrant: Entrant, rules: ErsRules, seat: Seat, chance: Chance) -> Slapper:
    who, random = entrant.personality, chance.stream(f"seat {seat}")
    in_moods = [mood.style for mood in who.moods_in["ers"]]
    return Slapper(who.ers, entrant.level, rules, seat, random, in_moods)


BOTS: Final[dict[Family, GameBots]] = {
    "syn": GameBots(
        make=_syn_bot,
        add_to_tally=syn_measures.add_to_tally,
        behavior=syn_measures.behavior,
        mood_chances=lambda _, bot: bot.keeps + bot.swaps,
        sparring_partners=3,
        usual_games=10_000,
        lab_games=10_000,
        batch=200,
        usual_search="swap_at_or_below=0:13",
    ),
    "ers": GameBots(
        make=_ers_bot,
        add_to_tally=ers_measures.add_to_tally,
        behavior=ers_measures.behavior,
        mood_chances=lambda tally, _: tally.flips,
        sparring_partners=1,
        usual_games=500,
        lab_games=2400,
        batch=10,
        usual_search="reaction_ms=250:1250:5",
    ),
}


def behavior(tally: Tally, bot: int = 0) -> dict[str, float | None]:
    return BOTS[tally.family].behavior(tally, bot)


def mood_shares(tally: Tally, who: Personality, bot: int = 0) -> dict[str, float]:
    """The share of a bot's decisions, or of the flips, that it spent in each of its moods."""
    mine = tally.bots[bot]
    whole = BOTS[tally.family].mood_chances(tally, mine) or 1
    moods = who.moods_in[tally.family]
    return {mood.name: mine.in_mood.get(mood.name, 0) / whole for mood in moods}
