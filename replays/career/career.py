"""What a person has built up: their ratings, their rank and their daily deals."""

from datetime import date
from typing import NamedTuple

from ...common.text.sections import Section
from ...engine.player import Person
from ...settings.settings import Settings
from .daily_record import daily_games, daily_section, streak_in_words
from .library import library_of
from .rank import Rank, graded_games, rank_from
from .rating_reports import game_title, sparkline
from .ratings import Rating, ratings_of


class Career(NamedTuple):
    ratings: dict[str, Rating]
    rank: Rank | None
    streak: str
    daily_deals: Section

    def in_one_line(self, settings: Settings) -> str:
        """The rating of the game last played, with its curve, and the rank."""
        parts = []
        if self.ratings:
            game, rating = list(self.ratings.items())[-1]
            if rating.latest:
                parts.append(f"{game_title(game, settings)} {rating.in_words()}")
            else:
                parts.append(f"Rating in {rating.needs[0]}")
            recent = [point.rating for point in rating.history[-12:]]
            if len(recent) > 1:
                if change := recent[-1] - recent[-2]:
                    parts[0] += f" {'▲' if change > 0 else '▼'}{abs(change)}"
                parts[0] += "  " + sparkline(recent)
        if self.rank:
            parts.append(self.rank.in_words())
        return "    ".join(parts)


def career_of(person: Person, settings: Settings, today: date) -> Career:
    library = library_of(settings)
    library.analyze(person)
    return Career(
        ratings_of(person, settings),
        rank_from(graded_games(person, library)),
        streak_in_words(daily_games(person, library), today),
        daily_section(person, library, today),
    )
