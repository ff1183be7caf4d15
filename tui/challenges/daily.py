"""Opens today's table, or its result if that has been played."""

from datetime import date
from functools import partial
from typing import Any

from ...play.modes.daily import daily_plan, find_daily
from ...replays.replay import Replay
from ..dialogs.busy import READING, when_done
from ..shell import places
from ..shell.shell import Shell


def open_daily(_: places.Daily, app: Shell) -> None:
    today = date.today()

    def go(played: Replay[Any] | None) -> None:
        if not played:
            app.go(places.NewGame(daily_plan(today)))
        else:
            app.go(places.Result(played) if played.result else places.Resume(played))

    when_done(READING, partial(find_daily, today, app.reload_settings()), go)
