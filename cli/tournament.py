"""`screwball tournament`"""

from pathlib import Path
from typing import Any, Literal

import click

from ..common.errors import InvalidInput
from ..common.progress import report_progress
from ..common.text.sections import Section
from ..play.modes.tournaments.bracket import ENTRANTS, LEAGUE_ROUNDS, USUAL_LEAGUE_ROUNDS, Bracket
from ..play.modes.tournaments.reports import pod_in_words, standings_section, victory_in_words
from ..play.modes.tournaments.tournament import Tournament, enter_field, saved_tournaments
from ..play.table.lineup import name_players, plugins_seated
from ..play.table.session import new_seed
from ..settings.settings import Settings
from ..tui.shell import places
from ..tui.terminal.abilities import has_terminal
from . import options
from .output import Printer, print_json, progress
from .play import need_terminal, open_app, pace_option


@click.command()
@click.argument("game", required=False)
@options.names("--humans", "The people entered. --humans= is nobody. [default: you, at a terminal]")
@options.names("--bots", "The bots entered, as name or name@level.")
@click.option("--entrants", type=int, metavar="N", help="Add bots up to this many. [default: 8]")
@click.option(
    "--format",
    "kind",
    type=click.Choice(["knockout", "league"], case_sensitive=False),
    help="In a league everyone plays every round. [default: knockout]",
)
@click.option(
    "--rounds",
    type=click.IntRange(LEAGUE_ROUNDS[0], LEAGUE_ROUNDS[-1]),
    metavar="N",
    help=f"How many rounds a league has. [default: {USUAL_LEAGUE_ROUNDS}]",
)
@click.option("--resume", is_flag=True, help="Continue the last unfinished tournament.")
@click.option("--file", type=options.PATH, metavar="FILE", help="Open this saved tournament.")
@options.level
@options.assignments
@options.seed
@pace_option
@options.plugins
@options.reporting
def tournament(
    game: str | None,
    humans: tuple[str, ...] | None,
    bots: tuple[str, ...] | None,
    entrants: int | None,
    kind: Literal["knockout", "league"] | None,
    rounds: int | None,
    resume: bool,
    file: Path | None,
    level: str | None,
    assignments: tuple[str, ...],
    seed: int | None,
    pace: str | None,
    plugins: tuple[str, ...],
) -> None:
    """Run a knockout or a league for 4 to 64 entrants.

    With no people in it, it runs headless. With no GAME, it opens the tournament screen.
    """
    as_json = options.wants_json()
    if bool(game) + resume + bool(file) > 1 or (as_json and not (game or resume or file)):
        raise click.UsageError("give one of GAME, --resume and --file")
    if (kind or rounds) and (resume or file):
        raise click.UsageError("a saved tournament keeps its own format and rounds")
    if rounds and kind != "league":
        raise click.UsageError("--rounds is for a league; add --format league")
    league_rounds = (rounds or USUAL_LEAGUE_ROUNDS) if kind == "league" else None
    settings = options.settings()
    allowed = frozenset(plugins)
    if game:
        you = (settings.player.name,) if has_terminal() and not as_json else ()
        people = you if humans is None else humans
        if people and as_json:
            raise click.UsageError("--json is for tournaments of bots alone")
        if people:
            need_terminal()
        field = enter_field(settings, people, bots or (), level, entrants or (0 if bots else 8))
        seed = new_seed() if seed is None else seed
        with progress("Setting the bots' levels"):
            event = Tournament.create(
                settings.game(game, assignments), field, seed, settings, league_rounds
            )
        allowed = plugins_seated(field)
    elif resume or file:
        event = Tournament.open(file or _last_unfinished(settings), settings)
        if humans or bots or entrants or level or assignments or seed is not None:
            click.echo("A saved tournament keeps its own entrants, rules and seed.", err=True)
    else:
        if level or assignments or seed is not None:
            raise click.UsageError("--level, --set and --seed need a GAME")
        if any(bot not in settings.roster for bot in bots or ()):
            raise click.UsageError(
                f"with no GAME, --bots takes any of {', '.join(settings.roster)}"
            )
        name_players(
            enter_field(settings, humans or (), bots or (), None, entrants or ENTRANTS[-1])
        )
        screen = places.Tournaments(rounds, kind, entrants, humans, bots)
        open_app(settings, screen, pace)
        return
    bracket = event.bracket
    try:
        half_watched = any(pod.replay and not pod.order for pod in bracket.rounds[-1])
        if not as_json and (bracket.people or (half_watched and has_terminal())):
            open_app(settings, places.Bracket(event, allowed), pace)
            return
        with progress("Playing pods"):
            for played, _ in enumerate(event.advance(allowed), 1):
                report_progress(min(1, played / _pods_in_all(bracket)))
    finally:
        event.close()
    if as_json:
        print_json(_document(bracket))
    else:
        _print(bracket)
    click.echo(f"Saved as {event.path}", err=True)


def _last_unfinished(settings: Settings) -> Path:
    for path, bracket in saved_tournaments():
        if not bracket.finished and bracket.is_open_to(settings.player):
            return path
    raise InvalidInput(
        "there is no unfinished tournament; start one with `screwball tournament syn`"
    )


def _print(bracket: Bracket) -> None:
    out = Printer()
    out.line(f"{bracket.title}: {len(bracket.entrants)} entrants, seed {bracket.seed}", "bold")
    rounds_played = [
        Section(bracket.round_name(index), lines=[pod_in_words(bracket, pod) for pod in pods])
        for index, pods in enumerate(bracket.rounds)
    ]
    out.sections([*rounds_played, standings_section(bracket)])
    if bracket.finished:
        out.line(f"\n{victory_in_words(bracket)}", "bold")


def _pods_in_all(bracket: Bracket) -> int:
    if bracket.league_rounds:
        return bracket.league_rounds * len(bracket.rounds[0])
    return sum(map(len, bracket.rounds)) + sum(bracket.pods_to_come())


def _document(bracket: Bracket) -> dict[str, Any]:
    def names(entrants: tuple[int, ...]) -> list[str]:
        return [bracket.player(entrant).name for entrant in entrants]

    return {
        "game": bracket.game,
        "format": bracket.kind,
        "seed": bracket.seed,
        "finished": bracket.finished,
        "rounds": [
            [
                {
                    "seats": names(pod.entrants),
                    "order": names(pod.order),
                    "places": [*map(pod.place_of, pod.order)],
                }
                for pod in pods
            ]
            for pods in bracket.rounds
        ],
        "standings": [
            {
                "place": s.drawn_place,
                "shared_place": s.place,
                "name": bracket.player(s.entrant).name,
                "round": s.round,
                "points": s.points,
                "wins": s.wins,
            }
            for s in bracket.standings()
        ],
    }
