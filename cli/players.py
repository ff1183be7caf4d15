"""`screwball players`"""

from collections.abc import Callable

import click

from ..common.text.sections import Section
from ..engine.player import NO_NAME
from ..replays.career.players import change_players, find_players, games_by_player
from ..settings.household import Household, player_name
from . import options
from .output import Printer, print_json, progress


@click.command()
@click.option("--add", metavar="NAME", help="Add a player.")
@click.option("--rename", nargs=2, metavar="OLD NEW", help="Rename a player. No game moves.")
@click.option("--merge", nargs=2, metavar="FROM INTO", help="Make two players into one.")
@click.option("--remove", metavar="NAME", help="Remove a player. Their replays stay.")
@click.option("--yes", is_flag=True, help="Merge or remove without asking.")
@options.reporting
def players(
    add: str | None,
    rename: tuple[str, str] | None,
    merge: tuple[str, str] | None,
    remove: str | None,
    yes: bool,
) -> None:
    """List the players, or add, rename, merge or remove one."""
    if sum(each is not None for each in (add, rename, merge, remove)) > 1:
        raise click.UsageError("choose one of --add, --rename, --merge and --remove")
    with progress("Reading replays"):
        settings = find_players(options.settings())

    def change(edit: Callable[[Household], Household], question: str = "") -> None:
        nonlocal settings
        edit(settings.household)  # A mistake is reported before the question is asked.
        if question and not yes:
            click.confirm(question, abort=True, err=True)
        settings = change_players(settings, edit)

    if add is not None:
        change(lambda each: each.adding(player_name(add)))
    elif rename:
        change(lambda each: each.renaming(rename[0], player_name(rename[1])))
    elif merge:
        question = f"Give all of {merge[0]}'s games to {merge[1]}? This cannot be undone."
        change(lambda each: each.merging(*merge), question)
    elif remove is not None:
        question = f"Remove {remove} from the records? Their replays stay."
        change(lambda each: each.removing(remove), question)
    games = games_by_player(settings)
    if options.wants_json():
        print_json([{"name": name, "games": count} for name, count in games.items()])
    else:
        name = settings.player.name
        note = f"{name} {'are' if name == NO_NAME else 'is'} playing."
        Printer().sections([Section("Players", ["Name", "Games"], [*games.items()], [note])])
