"""The questions before a game is left: what that costs, and where to save it if saving failed."""

from functools import partial
from pathlib import Path

from ...engine.ers.rules import with_slaps
from ...replays.career.rating_reports import cost_of_leaving
from ..shell import places
from ..shell.shell import Shell
from ..terminal.paths import path_in
from .ask import Ask, Confirm
from .busy import READING, when_done


def ask_before_leaving(place: places.Leaving, app: Shell) -> None:
    def ask(cost: str) -> None:
        if cost:
            Confirm(cost, "save and quit").ask(lambda _: place.then())
        else:
            place.then()

    # A guest has no session, and no record of a game until it is finished.
    replay = app.game.session.replay if app.game and app.game.session else None
    if replay and not replay.result and with_slaps(replay.header.rules):
        when_done(READING, partial(cost_of_leaving, replay, app.settings), ask)
    else:
        place.then()


def save_elsewhere(place: places.SaveAs, app: Shell) -> None:
    game = app.game
    assert game
    question = f"The replay is not saved. {game.save_problem}\nWhich folder should it go to?"
    dialog = Ask(
        question,
        lambda folder: game.save_in(path_in(folder, "the folder")),
        str(Path.home()),
        cancel="don't save",
    )
    dialog.ask(lambda _: place.then(), place.then)
