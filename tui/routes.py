"""The ways into each part of the app, for the menu and for the command line.

Pages are imported when first wanted, so that the first frame waits for none of the others.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ..engine.rules import Rules
    from ..play.plan import Plan
    from ..play.session import Session
    from ..play.tournaments.tournament import Tournament
    from ..replays.header import Player
    from ..replays.replay import Replay
    from .shell.shell import ScrewballApp


def play(app: "ScrewballApp", plan: "Plan") -> None:
    from ..play.session import Session

    sit_down(app, Session.start(plan, app.reload_settings()))


def sit_down(app: "ScrewballApp", session: "Session", guided: bool = False) -> None:
    if app.session and app.session is not session:
        app.session.close()
    app.session = session
    header = session.header
    if header.family == "ers":
        from .ers.table import ErsTable

        app.push_screen(ErsTable(session, guided))
        return
    from .syn.table import SynTable

    solvers = (bot.needs_solution for bot in session.lineup.entrants.values())
    seats = len(header.seats) if any(solvers) or header.mode == "practice" else 0
    once_solved(
        app, header.rules, seats, lambda: app.push_screen(SynTable(session, guided)), session.close
    )


def once_solved(
    app: "ScrewballApp",
    rules: "Rules",
    seats: int,
    then: Callable[[], object],
    cancelled: Callable[[], object] | None = None,
) -> None:
    """Go on when the round is solved for every table up to `seats`, which usually it already is."""
    from ..ai.syn.coach import solve_up_to, unsolved

    if unsolved(rules, seats):
        from .dialogs.busy import Busy

        title = "Solving these house rules. This happens once."
        app.push_screen(
            Busy(title, lambda tell: solve_up_to(rules, seats, tell), lambda _: then(), cancelled)
        )
    else:
        then()


def with_plugins(
    app: "ScrewballApp", players: Iterable["Player"], then: Callable[[frozenset[str]], object]
) -> None:
    """A file never loads code by itself: ask before seating the plug-in bots that it names."""
    from ..play.lineup import plugins_among
    from .dialogs.ask import Confirm

    if names := plugins_among(players):
        question = f"This loads the plug-in code of {', '.join(sorted(names))}. Go on?"
        app.push_screen(Confirm(question, "load it", lambda: then(names)))
    else:
        then(names)


def resume(app: "ScrewballApp", replay: "Replay") -> None:
    from ..play.session import Session

    def go(plugins: frozenset[str]) -> None:
        assert replay.path
        sit_down(app, Session.resume(replay.path, app.reload_settings(), plugins))

    with_plugins(app, replay.header.seats, go)


def view(app: "ScrewballApp", replay: "Replay[Any]", event: int = 0) -> None:
    """Open the viewer at the step that holds this event."""
    from .ers.viewer import ErsViewer
    from .syn.viewer import SynViewer

    app.push_screen((SynViewer if replay.header.family == "syn" else ErsViewer)(replay, event))


def browse(app: "ScrewballApp") -> None:
    from .screens.browser import Browser

    app.push_screen(Browser())


def daily(app: "ScrewballApp") -> None:
    from ..play.daily import find_daily, start_daily
    from .dialogs.busy import when_done
    from .screens.result import Result

    def go(played: "Replay | None") -> None:
        if not played:
            sit_down(app, start_daily(date.today(), settings))
        elif played.result:
            app.push_screen(Result(played))
        else:
            resume(app, played)

    settings = app.reload_settings()
    when_done(app, "Reading replays", lambda tell: find_daily(date.today(), settings, tell), go)


def guide(app: "ScrewballApp", family: str) -> None:
    from .guides import start_guide

    sit_down(app, start_guide(family, app.settings), guided=True)


def train(
    app: "ScrewballApp",
    drill: str | None = None,
    patterns: Sequence[str] = (),
    seed: int | None = None,
) -> None:
    from .screens.trainer import Trainer, start_drill

    patterns = patterns or getattr(app.settings.game("ers").rules, "slaps", ()) or ("double",)
    if drill:
        start_drill(app, drill, patterns, seed)
    else:
        app.push_screen(Trainer(patterns, seed))


def bracket(app: "ScrewballApp", tournament: "Tournament", plugins: frozenset[str]) -> None:
    from .screens.bracket import BracketPage

    app.push_screen(BracketPage(tournament, plugins))


def tournaments(app: "ScrewballApp") -> None:
    from .screens.tournaments import Tournaments

    app.push_screen(Tournaments())


def records(app: "ScrewballApp") -> None:
    from ..analysis.records import load_records
    from .dialogs.busy import when_done
    from .screens.records import RecordsPage

    folder = app.settings.replay_dir
    when_done(
        app,
        "Reading replays",
        lambda tell: load_records(folder, tell),
        lambda r: app.push_screen(RecordsPage(r)),
    )


def lab(app: "ScrewballApp") -> None:
    from .screens.lab import Lab

    app.push_screen(Lab())


def looks(app: "ScrewballApp") -> None:
    from .screens.looks import Looks

    app.push_screen(Looks())
