"""A replay as it passes from one computer to another. A player's id stays on their own."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from msgspec import structs

from ..engine.events import Seat
from ..engine.player import ELSEWHERE, Player
from .header import FORMAT
from .replay import Replay


def played_elsewhere(replay: Replay[Any], but: Mapping[Seat, str | None] = {}) -> Replay[Any]:
    """The same game with no seat that a player here could own, but for the ids that are given."""
    seats = tuple(
        _without_speech(each) if each.bot else structs.replace(each, id=but.get(seat, ELSEWHERE))
        for seat, each in enumerate(replay.header.seats, 1)
    )
    return replace(replay, header=structs.replace(replay.header, format=FORMAT, seats=seats))


def for_anyone(replay: Replay[Any]) -> Replay[Any]:
    """The same game with none of this computer's ids, no star, and no name of one of its files."""
    header = replay.header
    unmarked = {seat: None for seat, each in enumerate(header.seats, 1) if not each.id}
    seats = played_elsewhere(replay, but=unmarked).header.seats
    origin = header.origin and structs.replace(header.origin, file="another game")
    return replace(
        replay, header=structs.replace(header, seats=seats, origin=origin, starred=False)
    )


def _without_speech(bot: Player) -> Player:
    """A bot without the lines that it might have said, which only playing on needs."""
    settings = bot.settings and {key: each for key, each in bot.settings.items() if key != "speech"}
    return structs.replace(bot, settings=settings)
