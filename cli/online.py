"""`screwball host` and `screwball join`."""

import asyncio
import gc
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import click

from ..engine.player import NO_NAME
from ..play.online.client import knock
from ..play.online.hosting import Hosting, serve_headless
from ..play.online.invite import Invite
from ..play.online.listening import Address
from ..play.online.table_setup import TableSetup
from ..play.table.clock import Clock, new_loop
from ..play.table.plan import Plan
from ..tui.shell import places
from ..tui.terminal.abilities import has_terminal
from . import options
from .play import app_options, open_app, table_options


@click.command()
@table_options
@click.option(
    "--guests",
    type=click.IntRange(1, 8),
    metavar="N",
    help="Deal as soon as this many guests are seated.",
)
@options.listening
@app_options
def host(
    plan: Plan,
    guests: int | None,
    headless: bool,
    bind: str | None,
    port: int | None,
    public_url: str | None,
    pace: str | None,
) -> None:
    """Open a table to friends, on other machines and phones.

    GAME is as for `play`. There are no bots unless you name some.
    """
    if headless and (plan.people or plan.joiner):
        raise click.UsageError("--headless has no keyboard, so it takes no --humans or --join")
    settings, address = options.settings(), Address(bind, port, public_url)
    setup = TableSetup.of(replace(plan, people=()) if headless else plan, settings, guests)
    if headless:
        serve(lambda clock: Hosting.opening(setup, settings, address, clock), pace)
    else:
        open_app(settings, places.HostTable(plan, address, guests), pace)


def serve(open_table: Callable[[Clock], Hosting], pace: str | None) -> None:
    """Host a table with no screen, until a signal stops it."""

    def say(line: str, err: bool = False) -> None:
        with suppress(OSError):  # Whoever wanted the invite may have stopped reading.
            click.echo(line, err=err)

    gc.enable()
    with asyncio.Runner(loop_factory=new_loop) as runner:
        stop = runner.run(serve_headless(open_table, pace, say, partial(say, err=True)))
    say(f"Stopped by {stop.name}.", err=True)
    raise SystemExit(128 + stop)


@click.command()
@click.argument("invite", nargs=-1, required=True, metavar="INVITE")
@click.option("--name", metavar="NAME", help="What the others call you. [default: your own]")
@options.common
def join(invite: tuple[str, ...], name: str | None) -> None:
    """Join a friend's table. INVITE is the link on their screen."""
    settings, link = options.settings(), Invite.parse("".join(invite))
    name = settings.player.name if name is None else name
    if not has_terminal():
        asyncio.run(knock(link))  # A bad invite is the more useful thing to be told.
    opening = places.JoinTable(link, name, may_ask=name == NO_NAME)
    open_app(settings, opening)
