"""`screwball export`"""

from pathlib import Path

import click

from ..play.export.web_page import check_target, check_unsealed, page_path, save_page
from ..play.table.session import PEEK_WARNING, mark_peeked
from ..replays.reader import read_replay
from . import options
from .output import Printer, every_error_reported, progress


@click.command()
@click.argument("file", type=options.PATH)
@click.option(
    "-o", "--output", required=True, type=options.PATH, metavar="PAGE", help="The file to write."
)
@click.option("--at", type=int, metavar="N", help="Open at this event. The first is 1.")
@click.option("--yes", is_flag=True, help="Export an unfinished game without asking.")
@options.common
def export(file: Path, output: Path, at: int | None, yes: bool) -> None:
    """Write a replay as one web page, to keep or to send to a friend.

    The page shows every card, so exporting an unfinished game keeps it out of the records.
    """
    bots = options.settings().bots
    with every_error_reported():
        replay = read_replay(file)
    check_unsealed(replay)
    event = 1 if at is None else replay.index_of(at, "--at") + 1
    output = page_path(output)
    check_target(output, replay, may_replace=True)
    if replay.secret:
        click.echo(PEEK_WARNING, err=True)
        if not yes:
            click.confirm("Export it anyway?", abort=True, err=True)
        mark_peeked(file)
    with progress("Making the page"):
        save_page(replay, output, bots, may_replace=True, event=event)
    Printer().line(f"Wrote {output}. It opens in any browser.")
