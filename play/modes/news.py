"""The menu's news for the player: a greeting, their rating and rank, and what is waiting."""

from datetime import date, datetime
from typing import NamedTuple

from ...common.progress import report_progress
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
    # With thousands of games each part is slow, and a table may be waiting for this to stop.
    report_progress(0.5)
    ladder = next_in_words(settings)
    report_progress(0.8)
    due = len(mistakes_due(player, library_of(settings), now))
    return News(welcome_back(settings), career.in_one_line(settings), ladder, career.streak, due)
