"""The menu's news for the player: a greeting, their rating and rank, and what is waiting."""

from datetime import date, datetime
from typing import NamedTuple

from ...replays.career.acquaintance import Greeting, welcome_back
from ...replays.career.career import career_of
from ...replays.career.library import library_of
from ...replays.career.players import find_players
from ...settings.settings import Settings
from .ladder import next_in_words
from .training.mistakes_due import mistakes_due


class News(NamedTuple):
    greeting: Greeting
    standing: str
    ladder: str
    daily: str
    mistakes_due: int


def read_news(settings: Settings) -> News:
    player = settings.player
    now = datetime.now().astimezone()
    career = career_of(player, settings, date.today())
    if (found := find_players(settings)).player.ids != player.ids:
        return read_news(found)  # Games from another computer have turned out to be theirs.
    return News(
        greeting=welcome_back(settings),
        standing=career.in_one_line(settings),
        ladder=next_in_words(settings),
        daily=career.streak,
        mistakes_due=len(mistakes_due(player, library_of(settings), now)),
    )
