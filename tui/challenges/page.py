"""The list of challenges, and the way into the daily deal."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import Any, ClassVar, Final

from ...play.modes.daily import daily_plan, find_daily
from ...replays.replay import Replay
from ..dialogs.busy import READING, when_done
from ..shell import places
from ..shell.bindings import BACK, bind
from ..shell.hub import Hub
from ..shell.shell import Shell
from ..widgets.form import Row

_CHALLENGES: Final = (
    ("Daily deal", "One table a day, the same for everyone.", places.Daily()),
    ("Ladder", "Beat one rival after another, from Doze up to Shark.", places.Ladder()),
    ("Tournament", "A knockout or a league, for 4 to 64 people and bots.", places.Tournaments()),
    ("Trainer", "Your own mistakes again, two drills, and the strategy chart.", places.Trainer()),
)


class ChallengesPage(Hub):
    BINDINGS: ClassVar = [bind("enter", "pass_on", "choose"), BACK]

    def __init__(self, _: places.Challenges) -> None:
        super().__init__("Challenges")

    def rows(self) -> Iterator[Row]:
        return (Row(title, note, self.to(place)) for title, note, place in _CHALLENGES)


def open_daily(_: places.Daily, app: Shell) -> None:
    today = date.today()

    def go(played: Replay[Any] | None) -> None:
        if not played:
            app.go(places.NewGame(daily_plan(today)))
        else:
            app.go(places.Result(played) if played.result else places.Resume(played))

    when_done(READING, partial(find_daily, today, app.reload_settings()), go)
