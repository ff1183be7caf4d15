"""`screwball resume`."""

from pathlib import Path

import click

from ..common.errors import InvalidInput
from ..play.modes.unfinished import unfinished_games
from ..play.online.listening import Address
from ..play.online.tickets import stopped_room
from ..play.table.session import Session
from ..replays.career.library import library_of
from ..settings.settings import Settings
from ..tui.shell import places
from . import options
from .play import app_options, need_terminal, open_app


@click.command()
@click.argument("file", required=False, type=options.PATH)
@options.plugins
@options.listening
@app_options
def resume(
    file: Path | None,
    plugins: tuple[str, ...],
    headless: bool,
    bind: str | None,
    port: int | None,
    public_url: str | None,
    pace: str | None,
) -> None:
    """Continue your last unfinished game, or FILE.

    A table of friends reopens its waiting room under the same invite, even between games.
    """
    settings, address = options.settings(), Address(bind, port, public_url)
    left = None if file else next(unfinished_games(library_of(settings), settings.player), None)
    could_be_meant = left and (left.header.guests or not headless)
    left_at = left.last_played.began if left and could_be_meant else 0
    if not file and (room := stopped_room(since=left_at)) and room.state:
        plan = room.state.plan(settings, frozenset(plugins))
        table = places.HostTable(plan, room.reopened_at(address), room.state.wanted)
        if headless:
            _serve_again(table, settings, pace)
        else:
            open_app(settings, table, pace)
        return
    if not (file := file or (left.path if left else None)):
        raise InvalidInput("there is no unfinished game; start one with `screwball play syn`")
    if not headless:
        need_terminal()
    session = Session.resume(file, settings, frozenset(plugins))
    if headless and (session.header.hosts or not session.header.guests):
        session.close()
        raise InvalidInput("this game needs a screen here; resume it without --headless", str(file))
    if not session.header.guests:
        open_app(settings, places.Table(session), pace)
        return
    from ..play.online.hosting import Hosting
    from .online import serve

    if headless:
        serve(lambda clock: Hosting.resuming(session, settings, address, clock), pace)
    else:
        open_app(settings, places.ReopenTable(session, address), pace)


def _serve_again(table: places.HostTable, settings: Settings, pace: str | None) -> None:
    from ..play.online.hosting import Hosting
    from ..play.online.table_setup import TableSetup
    from .online import serve

    if table.plan.people:
        raise InvalidInput("this table needs a screen here; resume it without --headless")
    setup = TableSetup.of(table.plan, settings, table.guests)
    serve(lambda clock: Hosting.opening(setup, settings, table.address or Address(), clock), pace)
