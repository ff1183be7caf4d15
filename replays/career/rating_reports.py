"""Ratings and ranks in words and tables."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import pairwise
from typing import Final

from ...ai.syn.coach import RULE_OF_THUMB
from ...common.text.sections import Section
from ...common.text.words import count_of, listed
from ...engine.player import NO_NAME
from ...settings.settings import Settings
from ..replay import Replay
from .rank import BANDS, Rank
from .ratings import FEWEST_GAMES, FEWEST_SLAPS, SETTLED_AFTER, Rating, ratings_of

NO_RATING: Final = (
    f"No rating yet. It takes {FEWEST_GAMES} games and {FEWEST_SLAPS} slaps"
    " in Ratscrew or Slapjack."
)
NO_RANK: Final = (
    f"No rank yet. It takes {BANDS[-1].close_decisions} close decisions,"
    " in finished games without hints."
)
LISTED_GAMES: Final = 10


def game_title(game: str, settings: Settings) -> str:
    return settings.presets[game].title if game in settings.presets else game


def sparkline(values: Sequence[int]) -> str:
    low, spread = min(values), max(max(values) - min(values), 100)
    return "".join("▁▂▃▄▅▆▇█"[7 * (value - low) // spread] for value in values)


def rating_needs(rating: Rating) -> str:
    return f"A rating takes {listed(rating.needs)}."


def rating_news(rating: Rating, file: str) -> str:
    """What the game in this file did to the rating, or what a first rating still takes."""
    if not rating.latest:
        return rating_needs(rating) if file == rating.last_file else ""
    index = next((i for i, point in enumerate(rating.history) if point.file == file), None)
    if index is None:
        return ""
    *earlier, point = rating.history[: index + 1]
    now = point.rating
    if not earlier:
        settles = f" It is provisional until game {SETTLED_AFTER}." if point.provisional else ""
        return f"First rating: {now}.{settles}"
    before = earlier[-1].rating
    change = f"Rating {before} → {now}" if now != before else f"Rating stays at {now}"
    if point.is_correction:
        return f"{change}, since an early game was unlike your others."
    if point.provisional:
        return f"{change}, still provisional."
    is_best = now > max(each.rating for each in earlier)
    return f"{change}, your best yet!" if is_best else f"{change}."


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
    rows, notes = [], []
    for game, rating in reversed(list(ratings.items())):
        title = game_title(game, settings)
        if rating.latest:
            best = rating.peak.rating if rating.peak else ""
            spread = f"± {rating.latest.deviation}"
            rows.append([title, rating.in_words(), spread, rating.games, best])
        else:
            notes.append(f"No rating yet in {title}. It takes {listed(rating.needs)}.")
    if any(rating.latest and rating.provisional for rating in ratings.values()):
        notes.append(f"A ? marks a rating that rests on fewer than {SETTLED_AFTER} games.")
    columns = ["Game", "Rating", "Give or take", "Games", "Best"]
    return Section("Ratings", columns, rows, notes if ratings else [NO_RATING])


def history_section(rating: Rating) -> Section:
    rows = [
        [f"{datetime.fromtimestamp(point.started):%Y-%m-%d %H:%M}", point.rating, point.deviation]
        for point in rating.history[-LISTED_GAMES:]
    ]
    curve = sparkline([point.rating for point in rating.history[-60:]])
    return Section("Latest games", ["Played", "Rating", "Give or take"], rows, [curve])


def rank_line(rank: Rank) -> str:
    if not rank.band:
        return f"No rank yet. It takes {rank.needs}."
    band = f"{rank.band.name}, provisional" if rank.provisional else rank.band.name
    return f"Rank: {band}. Mistakes cost {100 * rank.cost:.1f} lives in 100 decisions."


def rank_section(rank: Rank | None) -> Section:
    title = "Screw Your Neighbor"
    if not rank:
        return Section(title, lines=[NO_RANK])
    if not rank.band:
        return Section(title, lines=[rank_line(rank), "About one decision in four is close."])
    basis = f"That is over your last {count_of(rank.recent.decisions, 'decision')}."
    return Section(title, lines=[rank_line(rank), f"{basis} {_way_up(rank)}".rstrip()])


def _way_up(rank: Rank) -> str:
    if not (band := rank.next_band):
        return ""
    if rank.cost >= band.limit:
        return f"{band.name} begins under {100 * band.limit:g}."
    if more := rank.short_of(band):
        return f"{band.name} takes {count_of(more, 'more close decision')}."
    return f'{band.name} takes more of the moves that "swap a {RULE_OF_THUMB} or lower" gets wrong.'
