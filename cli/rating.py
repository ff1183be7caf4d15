"""`screwball rating`"""

from datetime import datetime
from typing import Any

import click

from ..common.errors import InvalidInput
from ..common.text.sections import Section
from ..engine.ers.rules import with_slaps
from ..engine.games import GAMES
from ..engine.player import Person
from ..play.table.forecast import forecast
from ..play.table.plan import Plan
from ..replays.career import rating_reports as reports
from ..replays.career.library import library_of
from ..replays.career.players import find_players
from ..replays.career.rank import BANDS, graded_games, rank_from
from ..replays.career.ratings import Rating, ratings_of
from ..settings.settings import Settings
from . import options
from .output import Printer, print_json, progress

Report = tuple[dict[str, Any], list[Section]]


@click.command()
@click.argument("name", required=False)
@click.option("--game", default="ers", metavar="GAME", help="Which game. [default: ers]")
@options.names("--bots", "Also give the chance of winning against these, as name or name@level.")
@options.level
@options.assignments
@options.reporting
def rating(
    name: str | None,
    game: str,
    bots: tuple[str, ...] | None,
    level: str | None,
    assignments: tuple[str, ...],
) -> None:
    """Print your rating and its history, or NAME's."""
    settings = options.settings()
    preset = settings.game(game, assignments)
    slapping = with_slaps(preset.rules)
    if not slapping and GAMES[preset.rules.FAMILY].real_time:
        raise InvalidInput(
            f"{preset.title} has no slaps, so the deal decides it and it is not rated"
        )
    with progress("Reading replays"):
        library_of(settings).analyze(settings.person(name), preset.rules.FAMILY)
        settings = find_players(settings)
        person = settings.person(name)
        facts, sections = (
            _rating(person, preset.key, settings) if slapping else _rank(person, settings)
        )
    name = person.name
    if bots is not None or level:
        with progress("Trying the table"):
            lineup = Plan(game, assignments, (name,), bots, level).lineup(settings)
            table = forecast(lineup, settings)
        facts["win_chance"] = table.win_chance
        rows = [[bot.label, table.ratings.get(seat)] for seat, bot in lineup.entrants.items()]
        facts["bots"] = [{"name": label, "rating": number} for label, number in rows]
        lines = [table.in_words(len(lineup.players), name)]
        sections.append(
            Section("At this table", ["Bot", "Rating"], rows if slapping else [], lines)
        )
    if options.wants_json():
        print_json({"name": name, "game": preset.key, **facts})
    else:
        out = Printer()
        out.line(name, "bold")
        out.sections(sections)


def _rating(person: Person, game: str, settings: Settings) -> Report:
    mine = ratings_of(person, settings).get(game, Rating())
    history = [
        {
            "started": datetime.fromtimestamp(point.started).astimezone().isoformat(),
            "rating": point.rating,
            "deviation": point.deviation,
        }
        for point in mine.history
    ]
    facts = {
        "games": mine.games,
        "rating": mine.latest.rating if mine.latest else None,
        "deviation": mine.latest.deviation if mine.latest else None,
        "provisional": mine.provisional,
        "needs": {"games": mine.games_needed, "slaps": mine.slaps_needed},
        "history": history,
    }
    sections = [reports.ratings_section({game: mine}, settings)]
    return facts, [*sections, reports.history_section(mine)] if history else sections


def _rank(person: Person, settings: Settings) -> Report:
    rank = rank_from(graded_games(person, library_of(settings)))
    band, lowest = rank.band if rank else None, BANDS[-1]
    facts = {
        "games": rank.games if rank else 0,
        "rating": None,
        "deviation": None,
        "provisional": rank.provisional if rank else True,
        "needs": {"close_decisions": rank.short_of(lowest) if rank else lowest.close_decisions},
        "band": band.name if band else None,
        "lives_per_decision": rank.cost if rank and band else None,
    }
    return facts, [reports.rank_section(rank)]
