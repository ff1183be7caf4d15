"""`screwball resume`."""

from pathlib import Path

import click

from ..career.library import library_of
from ..engine.errors import InvalidInput
from ..settings.config import load_settings
from ..table.session import Session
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
    config: Path | None,
    ascii_only: bool,
) -> None:
    """Continue the last unfinished game, or FILE.

    A game with friends reopens its waiting room, under the same invite.
    """
    settings = load_settings(config)
    left = (game.path for game in library_of(settings).unfinished())
    if not (file := file or next(left, None)):
        raise InvalidInput("there is no unfinished game; start one with `screwball play syn`")
    if not headless:
        need_terminal()
    session = Session.resume(file, settings, frozenset(plugins))
    if headless and (session.header.hosts or not session.header.guests):
        session.close()
        raise InvalidInput("this game needs a screen here; resume it without --headless", str(file))
    if not session.header.guests:
        open_app(settings, config, ascii_only, pace, places.Table(session))
        return
    from ..online.hosting import Hosting
    from ..online.listening import Address
    from .online import serve

    address = Address(bind, port, public_url)
    if headless:
        serve(lambda clock: Hosting.resuming(session, settings, address, clock), pace)
    else:
        open_app(settings, config, ascii_only, pace, places.ReopenTable(session, address))
