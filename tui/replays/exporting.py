"""Saves the replay on show as a web page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ...common.errors import InvalidInput
from ...play.export.web_page import check_target, check_unsealed, save_page, stem_of
from ...replays.replay import Replay
from ..dialogs.ask import Ask, path_in
from ..dialogs.busy import when_done
from ..shell.shell import Shell


def export_page(
    app: Shell, replay: Replay, after_warning: Callable[[Callable[[], object]], None]
) -> None:
    """`after_warning` asks before an unfinished game's hidden cards are given away."""

    def read(typed: str) -> Path:
        if not typed.strip():
            raise InvalidInput("give the page a name such as game.html")
        target = path_in(typed, "the file").absolute()
        check_target(target, replay, may_replace=False)
        return target

    def save(target: Path) -> None:
        told = f"Wrote {target}. It opens in any browser."
        work = partial(save_page, replay, target, app.settings.bots)
        when_done("Making the page.", work, lambda _: app.notify(told, markup=False))

    check_unsealed(replay)
    usual = Path.home() / f"{stem_of(replay)}.html"
    dialog = Ask("Export this game as a web page, to which file?", read, str(usual))
    dialog.ask(lambda target: after_warning(partial(save, target)))
