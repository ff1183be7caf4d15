"""Seats bots at a game and starts its match. The table and the arena both begin here."""

from collections.abc import Mapping, Sequence
from typing import Final

from ..engine.cards import Card
from ..engine.chance import Chance
from ..engine.ers.deals import shuffled_hands
from ..engine.ers.game import ErsGame
from ..engine.ers.match import ErsBot, ErsMatch
from ..engine.events import Seat
from ..engine.games import AnyGame
from ..engine.syn.match import SynBot, SynMatch
from .ers.bot import Slapper, WatchfulSlapper
from .personality import Entrant
from .plugins import PluggedIn
from .syn.bot import GrudgingSynPlayer, SynPlayer

AnyMatch = SynMatch | ErsMatch
FixedDeal = Sequence[Sequence[Card]]
"""A pile game's hands or, as its only item, the top of the deck in Screw Your Neighbor."""

GAP_WITHOUT_SLAPS_MS: Final = 400


def start_match(
    game: AnyGame,
    entrants: Mapping[Seat, Entrant],
    chance: Chance,
    gap_ms: int,
    deal: FixedDeal = (),
    leader: Seat = 1,
    joiners: int = 0,
    patient: bool = False,
) -> AnyMatch:
    """Begin `game`, or carry it on. The last `joiners` seats of a pile game get no cards."""
    if not isinstance(game, ErsGame):
        players = {seat: _syn_bot(entrant, seat, chance) for seat, entrant in entrants.items()}
        return SynMatch(game, players, chance, deal[0] if deal else ())
    hands = list(deal or shuffled_hands(game.rules, len(game.seats) - joiners, chance))
    hands += [()] * (len(game.seats) - len(hands))
    slappers = {seat: _ers_bot(entrant, game, seat, chance) for seat, entrant in entrants.items()}
    gap_ms = gap_ms if game.rules.slaps else GAP_WITHOUT_SLAPS_MS
    return ErsMatch(game, slappers, chance, gap_ms, hands, leader, patient)


def _syn_bot(entrant: Entrant, seat: Seat, chance: Chance) -> SynBot:
    if entrant.plugin:
        return PluggedIn(entrant.key, seat, chance.stream(f"seat {seat}"))
    style = entrant.personality.syn
    kind = GrudgingSynPlayer if style.grudge_shift else SynPlayer
    return kind(style, entrant.level, seat, chance)


def _ers_bot(entrant: Entrant, game: ErsGame, seat: Seat, chance: Chance) -> ErsBot:
    random = chance.stream(f"seat {seat}")
    if entrant.plugin:
        return PluggedIn(entrant.key, seat, random)
    style = entrant.personality.ers
    kind = WatchfulSlapper if WatchfulSlapper.is_needed(style) else Slapper
    return kind(style, entrant.level, game.rules, seat, random)
