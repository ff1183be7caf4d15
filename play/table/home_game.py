"""The game that the app is playing at this keyboard, or has just left."""

from pathlib import Path

from ...common.text.words import shell_command
from ...engine.ers.rules import with_slaps
from ...replays.replay import Replay
from ...settings.settings import Settings
from .clock import Clock
from .connection import Keyboard
from .host import Host
from .lineup import plugins_seated
from .session import Session
from .talking import talking_at


class HomeGame:
    """A game at this keyboard. It has the same interface as `Party`, a game among friends."""

    with_friends = False
    score = ""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.keyboard: Keyboard | None = None

    def sit_down(self, clock: Clock, settings: Settings) -> Keyboard:
        talking = talking_at(self.session, settings)
        self.keyboard = Host(self.session, clock, talking).connect_keyboard()
        return self.keyboard

    @property
    def finished(self) -> Replay | None:
        return self.session.replay if self.session.replay.result else None

    @property
    def may_rematch(self) -> bool:
        header = self.session.header
        return not header.guided and header.mode not in ("tournament", "daily")

    @property
    def save_problem(self) -> str | None:
        return self.session.save_problem

    def save_in(self, folder: Path) -> None:
        self.session.save_in(folder)

    def leave(self) -> None:
        self.session.close()

    def parting_words(self) -> list[str]:
        return where_it_is_saved(self.session)


def where_it_is_saved(session: Session) -> list[str]:
    if session.save_problem:
        return [f"The last game is not saved. {session.save_problem}"]
    replay = f"Replay: {session.replay.path}"
    if session.replay.result or session.header.guided:
        return [replay]
    command = "tournament --resume" if session.header.mode == "tournament" else "resume"
    for plugin in sorted(plugins_seated(session.lineup.entrants.values())):
        command += f" --plugin {shell_command([plugin])}"
    saved = f"Saved. `screwball {command}` continues it."
    if with_slaps(session.header.rules) and session.replay.in_records and not session.header.fixed:
        saved += " Until then, it counts toward your rating as it stands."
    return [saved, replay]
