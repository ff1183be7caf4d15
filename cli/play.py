"""The commands that open the app."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, get_args

import click

from ..common.errors import InvalidInput, suggest
from ..replays.header import Mode
from ..settings.settings import Pace, Settings
from ..tui.shell import places
from ..tui.terminal.abilities import has_terminal, shows_unicode
from . import options

# The rest is imported where it is used, so that the menu's first frame does not wait for it.
if TYPE_CHECKING:
    from ..play.table.plan import Plan

pace_option = click.option("--pace", type=click.Choice(get_args(Pace), case_sensitive=False))
app_options = options.together(pace_option, options.common)


def open_app(settings: Settings, opening: places.Place | None, pace: str | None = None) -> None:
    """Run the app, starting at `opening` or else the menu, and exit as it did."""
    from ..play.table.clock import new_loop
    from ..tui.app import ScrewballApp

    need_terminal()
    given = options.given()
    ascii_only = given.ascii_only or not shows_unicode()
    app = ScrewballApp(settings, given.config, opening, ascii_only, pace)
    app.run(loop=new_loop())
    with suppress(OSError):  # The terminal may have gone.
        for line in app.game.parting_words() if app.game else ():
            click.echo(line)
    if app.failure:
        raise app.failure
    if app.crashed or app.return_code:
        raise SystemExit(app.return_code or 1)


def need_terminal() -> None:
    if not has_terminal():
        raise InvalidInput(
            "this needs a terminal; simulate, check, review and stats run without one"
        )


def table_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add GAME and the options of `play`, which reach the command as one `plan`."""

    @click.argument("game")
    @options.names("--bots", "The bots in seat order, as name or name@level.")
    @options.names(
        "--humans", "The people at this keyboard. --humans= only watches. [default: you]"
    )
    @click.option(
        "--join", "joiner", metavar="NAME", help="One more person, who starts with no cards."
    )
    @click.option(
        "--practice", is_flag=True, help="Light up legal slaps and wait. Not for the records."
    )
    @options.level
    @options.assignments
    @options.seed
    @options.deal
    @wraps(command)
    def with_plan(
        game: str,
        bots: tuple[str, ...] | None,
        humans: tuple[str, ...] | None,
        joiner: str | None,
        practice: bool,
        level: str | None,
        assignments: tuple[str, ...],
        seed: int | None,
        deal: str | None,
        **others: object,
    ) -> None:
        from ..play.table.plan import Plan

        mode: Mode = "practice" if practice else "game"
        command(Plan(game, assignments, humans, bots, level, joiner, seed, deal, mode), **others)

    return with_plan


@click.command()
@table_options
@app_options
def play(plan: "Plan", pace: str | None) -> None:
    """Go straight to a table.

    GAME is syn, ers, ers-full, ers-homemade, slapjack, beggar, or a preset of your own.
    """
    from ..play.table.plan import seated_as_in_the_menu

    settings = options.settings()
    plan.check(settings)
    open_app(settings, places.NewGame(seated_as_in_the_menu(plan, settings)), pace)


@click.command()
@click.argument("file", required=False, type=options.PATH)
@click.option("--at", type=int, metavar="N", help="Open FILE at this event, counting from 1.")
@options.common
def replay(file: Path | None, at: int | None) -> None:
    """Browse the replays, or step through FILE."""
    from ..replays.reader import read_replay
    from .output import every_error_reported

    opening: places.Place = places.Browser()
    if file:
        with every_error_reported():
            game = read_replay(file)
        opening = places.Viewer(game, 0 if at is None else game.index_of(at, "--at"))
    elif at is not None:
        raise InvalidInput("name the replay to open, as in `replay FILE --at 12`", "--at")
    open_app(options.settings(), opening)


@click.command()
@app_options
def ladder(pace: str | None) -> None:
    """Climb the ladder of rivals."""
    open_app(options.settings(), places.Ladder(), pace)


@click.command()
@click.option("--share", is_flag=True, help="Only print today's result line.")
@app_options
def daily(share: bool, pace: str | None) -> None:
    """Play today's table, the same for everyone."""
    from ..play.modes.daily import finished_on, share_line

    settings = options.settings()
    if not share:
        open_app(settings, places.Daily(), pace)
    elif played := finished_on(date.today(), settings):
        click.echo(share_line(played))
    else:
        raise InvalidInput("today's table is not finished; play it with `screwball daily`")


@click.command()
@click.argument("drill", required=False, type=click.Choice(["slaps", "decisions", "mistakes"]))
@options.names("--patterns", "The patterns to drill. [default: those of ers]")
@options.seed
@options.common
def train(drill: str | None, patterns: tuple[str, ...] | None, seed: int | None) -> None:
    """Drill your slaps, your swaps or your own mistakes."""
    from ..common.files import schema
    from ..engine.ers.patterns import PatternName
    from ..settings.choices import load_choices

    settings = options.settings()
    known = load_choices(settings.household).patterns(settings)
    chosen = schema.check(patterns or (), tuple[PatternName, ...], "--patterns")
    for name in (name for name in chosen if name not in known):
        raise InvalidInput(f"--patterns: {name!r} is unknown; {suggest(name, known)}")
    opening: places.Place = places.Trainer(seed=seed)
    if drill == "decisions":
        opening = places.SwapDrill(seed)
    elif drill == "mistakes":
        opening = places.OldMistakes()
    elif drill or chosen:
        opening = places.SlapDrill(chosen, seed)
    open_app(settings, opening)
