"""Ratings and ranks in words and tables."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import pairwise
from typing import Final

from ...common.text.sections import Section
from ...common.text.words import count_of, listed
from ...engine.player import NO_NAME
from ...settings.settings import Settings
from ..replay import Replay
from .rank import BANDS, Rank
from .ratings import SETTLED_AFTER, Rating, ratings_of

NO_RATING: Final = "No rating yet. Play Ratscrew or Slapjack once, and it shows here."
NO_RANK: Final = "No rank yet. Finish a game of Screw Your Neighbor without hints."
LISTED_GAMES: Final = 10


def game_title(game: str, settings: Settings) -> str:
    return settings.presets[game].title if game in settings.presets else game


def sparkline(values: Sequence[int]) -> str:
    low, spread = min(values), max(max(values) - min(values), 100)
    return "".join("▁▂▃▄▅▆▇█"[7 * (value - low) // spread] for value in values)


def rating_news(rating: Rating, file: str) -> str:
    """What the game in this file did to the rating."""
    index = next((i for i, point in enumerate(rating.history) if point.file == file), None)
    if index is None:
        return ""
    now = rating.history[index].rating
    if index == 0:
        return f"First rating: {now}. It will settle over {SETTLED_AFTER} games."
    earlier = [point.rating for point in rating.history[:index]]
    change = f"Rating {earlier[-1]} → {now}" if now != earlier[-1] else f"Rating stays at {now}"
    if index < SETTLED_AFTER - 1:
        return f"{change}, still provisional."
    return f"{change}, your best yet!" if now > max(earlier[SETTLED_AFTER - 2 :]) else f"{change}."


def cost_of_leaving(replay: Replay, settings: Settings) -> str:
    """A warning, if this unfinished game lowers someone's rating as it stands."""
    header, falls = replay.header, []
    for person in (settings.owner(header.occupants, seat) for seat in header.hosts):
        name = person.name
        rating = ratings_of(person, settings).get(header.game, Rating())
        for before, after in pairwise(rating.history):
            if replay.path and after.file == replay.path.name and after.rating < before.rating:
                whose = f"{name}'s" if len(header.hosts) > 1 and name != NO_NAME else "your"
                falls.append(f"{whose} rating from {before.rating} to {after.rating}")
    if not falls:
        return ""
    later = "If you finish the game later, its result counts instead."
    return f"Leaving now lowers {listed(falls)}. {later}"


def ratings_section(ratings: Mapping[str, Rating], settings: Settings) -> Section:
    rows = [
        [
            game_title(game, settings),
            rating.in_words(),
            f"± {rating.history[-1].deviation}",
            len(rating.history),
            max(point.rating for point in rating.history),
        ]
        for game, rating in reversed(list(ratings.items()))
    ]
    notes = [] if rows else [NO_RATING]
    if any(rating.provisional for rating in ratings.values()):
        notes.append(f"A ? marks a rating that rests on fewer than {SETTLED_AFTER} games.")
    return Section("Ratings", ["Game", "Rating", "Give or take", "Games", "Best"], rows, notes)


def history_section(rating: Rating) -> Section:
    rows = [
        [f"{datetime.fromtimestamp(point.started):%Y-%m-%d %H:%M}", point.rating, point.deviation]
        for point in rating.history[-LISTED_GAMES:]
    ]
    curve = sparkline([point.rating for point in rating.history[-60:]])
    return Section("Latest games", ["Played", "Rating", "Give or take"], rows, [curve])


def rank_line(rank: Rank) -> str:
    band = f"{rank.band}, provisional" if rank.provisional else rank.band
    return f"Rank: {band}. Mistakes cost {100 * rank.cost:.1f} lives in 100 decisions."


def rank_section(rank: Rank | None) -> Section:
    title = "Screw Your Neighbor"
    if not rank:
        return Section(title, lines=[NO_RANK])
    lines = [rank_line(rank), f"That is over your last {count_of(rank.decisions, 'decision')}."]
    better = [(limit, name) for limit, name in BANDS if limit <= rank.cost]
    if better:
        lines[-1] += f" {better[-1][1]} begins under {100 * better[-1][0]:g}."
    return Section(title, lines=lines)
