"""`screwball stats`"""

from collections.abc import Iterator
from dataclasses import asdict
from statistics import median
from typing import Any, Final

import click

from ..common.errors import InvalidInput, suggest
from ..common.text.sections import Section
from ..engine.player import folded
from ..play.modes.tournaments.tournament import tournament_results
from ..replays.career import record_reports as reports
from ..replays.career.records import PlayerRecord, Records, fastest, load_records
from . import options
from .output import Printer, print_csv, print_json, progress

CSV_COLUMNS: Final = (
    "name bot games wins slaps median_reaction_ms mean_reaction_ms best_reaction_ms"
    " missed false_slaps accuracy luck"
).split()


@click.command()
@click.argument("player", required=False)
@options.as_csv
@options.reporting
def stats(player: str | None, as_csv: bool) -> None:
    """Print the records, or one PLAYER's in full."""
    as_json = options.wants_json()
    if as_csv and as_json:
        raise click.UsageError("choose one of --csv and --json")
    settings = options.settings()
    with progress("Reading replays"):
        records = load_records(settings, tournament_results())
    # JSON and CSV keep a bot's levels apart. So does a table, for a name such as otto@hard.
    known = records.players if as_json or as_csv else [*records.gathered, *records.players]
    person = options.settings().person(player)
    chosen = [
        each
        for each in known
        if player in (None, each.name)
        or (not each.bot and folded(each.name) == folded(person.name))
    ]
    if player and not chosen:
        advice = (
            suggest(player, dict.fromkeys(each.name for each in known)) if known else "play one"
        )
        raise InvalidInput(f"there are no games for {player!r}; {advice}")
    if as_json:
        leaders = [
            {"name": p.name, "bot": p.bot, "mean_reaction_ms": p.mean_ms}
            for p in fastest(records.players)
        ]
        print_json(
            {"players": [*map(_facts, chosen)], "leaderboard": leaders, "damaged": records.damaged}
        )
        return
    out = Printer()
    if as_csv:
        print_csv([*map(_facts, chosen)], CSV_COLUMNS)
    elif not chosen:
        out.line(reports.NO_GAMES)
    elif player:
        out.line(reports.display_name(chosen[0]), "bold")
        out.sections(_in_full(chosen[0], records))
    else:
        champions = [reports.champions(records)] if records.tournaments else []
        out.sections([*reports.overview(records), reports.leaderboard(records), *champions])
        out.line("\n`screwball stats NAME` has one player's record in full.", "dim")
    if records.damaged:
        click.echo(reports.damage_note(records), err=True)


def _in_full(player: PlayerRecord, records: Records) -> Iterator[Section]:
    yield from reports.results(player, records)
    yield reports.tournaments(player)
    yield reports.reactions(player)
    if bins := reports.histogram(player.slaps.times):
        most = max(bins.values())
        bars = [f"{ms:>5} ms {'█' * round(40 * n / most)} {n}" for ms, n in bins.items()]
        yield Section("Spread", lines=bars)
    if player.trend:
        trend = " ".join(f"{ms:.0f}" for ms in player.trend[-15:])
        yield Section("Median by game, latest last", lines=[trend])


def _facts(player: PlayerRecord) -> dict[str, Any]:
    slaps, account = player.slaps, player.account
    return {
        "name": player.name,
        "bot": player.bot,
        "games": player.games,
        "wins": player.wins,
        "slaps": len(slaps.times),
        "median_reaction_ms": slaps.median_ms,
        "mean_reaction_ms": player.mean_ms,
        "best_reaction_ms": player.best_ms,
        "missed": sum(slaps.missed.values()),
        "false_slaps": slaps.false,
        "accuracy": account.accuracy,
        "luck": account.luck if account.decisions else None,
        "marked": dict(player.marked),
        "by_game": {game: asdict(record) for game, record in player.by_game.items()},
        "by_pattern": {
            p: {"slaps": len(t), "median_reaction_ms": median(t)}
            for p, t in slaps.reactions.items()
        },
        "against": {
            bot: {"games": met, "wins": player.beat[bot]} for bot, met in sorted(player.met.items())
        },
        "histogram": reports.histogram(slaps.times),
        "trend": player.trend,
        "tournaments": [
            {
                "started": result.started.isoformat(),
                "game": result.game,
                "format": result.kind,
                "entrants": len(result.finishes),
                "place": finish.place,
                "points": finish.points,
            }
            for result, finish in player.tournaments
        ],
    }
