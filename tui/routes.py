"""Opens each place. Only the routes modules know the screens.

Each is imported when first wanted, so that the first frame waits for none of the others.
"""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial, singledispatch
from typing import Any

from ..replays.header import Player
from .shell import places
from .shell.shell import Shell


@singledispatch
def open_place(place: places.Place, app: Shell) -> None:
    raise NotImplementedError(f"there is no route to {place}")


@open_place.register
def _menu(_: places.Menu, app: Shell) -> None:
    from .screens.menu import Menu

    while len(app.screen_stack) > 1 and not isinstance(app.screen, Menu):
        app.pop_screen()
    if len(app.screen_stack) == 1:
        app.push_screen(Menu())


@open_place.register
def _setup(place: places.Setup, app: Shell) -> None:
    from .setup.page import Setup

    app.choices.game = place.game
    app.push_screen(Setup())


@open_place.register
def _house_rules(place: places.HouseRules, app: Shell) -> None:
    from .setup.house_rules import HouseRules

    app.push_screen(HouseRules(place.game))


@open_place.register
def _looks(_: places.Looks, app: Shell) -> None:
    from .screens.looks import Looks

    app.push_screen(Looks())


@open_place.register
def _new_game(place: places.NewGame, app: Shell) -> None:
    from ..table.lineup import Lineup
    from ..table.session import Session

    def start(lineup: Lineup) -> None:
        app.go(places.Table(Session.start(plan, settings, lineup)))

    plan, settings = place.plan, app.reload_settings()
    if place.lineup or not plan.needs_speeds(settings):
        start(place.lineup or plan.lineup(settings))
    else:
        from .dialogs.matching import once_matched

        once_matched(app, partial(plan.lineup, settings), start)


@open_place.register
def _table(place: places.Table, app: Shell) -> None:
    from ..table.host import Host
    from .dialogs.solving import once_solved
    from .games import SCREENS
    from .screens.table import TablePage

    session, header = place.session, place.session.header
    if header.guests:
        from .friends import routes as friends_routes

        friends_routes.reopen(place, app)
        return
    if app.session and app.session is not session:
        app.session.close()
    app.session, app.party = session, None

    def sit_down() -> None:
        host = Host(session, app.clock, app.settings.preferences.talk_rate)
        app.push_screen(TablePage(SCREENS[header.family].table()(host.connect_keyboard())))

    seats = len(header.seats) if session.needs_solution else 0
    once_solved(app, header.rules, seats, sit_down, session.close)


@open_place.register
def _resume(place: places.Resume, app: Shell) -> None:
    from ..table.session import Session

    def resume(plugins: frozenset[str]) -> None:
        assert place.replay.path
        app.go(places.Table(Session.resume(place.replay.path, app.reload_settings(), plugins)))

    _with_plugins(app, place.replay.header.seats, resume)


@open_place.register
def _take_over(place: places.TakeOver, app: Shell) -> None:
    from ..table.session import Session, bots_that_play_on

    def take_over(plugins: frozenset[str]) -> None:
        settings = app.reload_settings()
        session = Session.take_over(place.replay, place.events, place.seat, settings, plugins)
        app.go(places.Table(session))

    _with_plugins(app, bots_that_play_on(place.replay.header), take_over)


@open_place.register
def _guide(place: places.Guide, app: Shell) -> None:
    from ..modes.guide import GUIDES

    app.go(places.NewGame(GUIDES[place.family]))


@open_place.register
def _daily(_: places.Daily, app: Shell) -> None:
    from ..modes.daily import daily_plan, find_daily
    from ..replays.replay import Replay
    from .dialogs.busy import when_done
    from .games import SCREENS
    from .screens.result import Result

    def go(played: Replay[Any] | None) -> None:
        if not played:
            app.go(places.NewGame(daily_plan(date.today())))
        elif played.result:
            app.push_screen(Result(played, SCREENS[played.header.family].debrief()))
        else:
            app.go(places.Resume(played))

    settings = app.reload_settings()
    when_done(app, "Reading replays", lambda tell: find_daily(date.today(), settings, tell), go)


@open_place.register
def _ladder(_: places.Ladder, app: Shell) -> None:
    from ..modes.ladder import standings
    from .dialogs.busy import when_done
    from .challenges.ladder import LadderPage

    if not isinstance(app.screen, LadderPage):
        work = partial(standings, app.settings)
        when_done(app, "Reading replays", work, lambda found: app.push_screen(LadderPage(found)))


@open_place.register
def _result(_: places.Result, app: Shell) -> None:
    from .games import SCREENS
    from .screens.result import Result

    if app.party:
        from .friends import routes as friends_routes

        friends_routes.result(app)
        return
    assert app.session
    debrief = SCREENS[app.session.header.family].debrief()
    app.switch_screen(Result(app.session.replay, debrief, app.session))


@open_place.register
def _rematch(_: places.Rematch, app: Shell) -> None:
    from ..table.lineup import Lineup
    from .dialogs.matching import once_matched

    assert app.session
    last, settings = app.session, app.reload_settings()

    def start(lineup: Lineup) -> None:
        table = places.Table(last.rematch(settings, lineup))
        app.leave(lambda: app.go(table))

    once_matched(app, partial(last.next_lineup, settings), start)


@open_place.register
def _save_as(place: places.SaveAs, app: Shell) -> None:
    from .dialogs.save_as import save_elsewhere

    game = app.session or (app.party and app.party.screen)
    assert game
    app.push_screen(save_elsewhere(game, place.then))


@open_place.register
def _with_friends(_: places.Friends, app: Shell) -> None:
    from .friends import routes as friends_routes

    friends_routes.choose(app)


@open_place.register
def _host_table(place: places.HostTable, app: Shell) -> None:
    from .friends import routes as friends_routes

    friends_routes.host(place, app)


@open_place.register
def _join_table(place: places.JoinTable, app: Shell) -> None:
    from .friends import routes as friends_routes

    friends_routes.join(place, app)


@open_place.register
def _shared_table(_: places.SharedTable, app: Shell) -> None:
    from .friends import routes as friends_routes

    friends_routes.table(app)


@open_place.register
def _remove_from_table(_: places.RemoveFromTable, app: Shell) -> None:
    from .friends import routes as friends_routes

    friends_routes.remove_someone(app)


@open_place.register
def _leave_friends(_: places.LeaveFriends, app: Shell) -> None:
    from .friends import routes as friends_routes

    if friends_routes.back_to_the_room(app):
        app.leave()


@open_place.register
def _browser(_: places.Browser, app: Shell) -> None:
    from .replays.browser import Browser

    app.push_screen(Browser())


@open_place.register
def _viewer(place: places.Viewer, app: Shell) -> None:
    from .games import SCREENS

    viewer = SCREENS[place.replay.header.family].viewer()
    app.push_screen(viewer(place.replay, place.event))


@open_place.register
def _review(place: places.Review, app: Shell) -> None:
    from .replays.review import ReviewPage

    app.push_screen(ReviewPage(place))


@open_place.register
def _records(_: places.Records, app: Shell) -> None:
    from .dialogs.busy import when_done
    from .records.page import RecordsPage, read_records

    when_done(
        app,
        "Reading replays",
        partial(read_records, app.settings),
        lambda found: app.push_screen(RecordsPage(*found)),
    )


@open_place.register
def _training(place: places.Training, app: Shell) -> None:
    from .training.routes import open_training

    open_training(place, app)


@open_place.register
def _tournaments(place: places.Tournaments, app: Shell) -> None:
    from .tournaments.start import Tournaments

    app.push_screen(Tournaments(place.league_rounds))


@open_place.register
def _saved_tournament(place: places.SavedTournament, app: Shell) -> None:
    from ..modes.tournaments.tournament import Tournament, read_bracket

    def open_it(plugins: frozenset[str]) -> None:
        app.go(places.Bracket(Tournament.open(place.path, app.settings), plugins))

    _with_plugins(app, read_bracket(place.path).entrants, open_it)


@open_place.register
def _bracket(place: places.Bracket, app: Shell) -> None:
    from .tournaments.bracket import BracketPage

    app.push_screen(BracketPage(place.tournament, place.plugins))


@open_place.register
def _lab(_: places.Lab, app: Shell) -> None:
    from .bots.lab import Lab

    app.push_screen(Lab())


@open_place.register
def _play_yourself(_: places.PlayYourself, app: Shell) -> None:
    from ..career.mimic import mimic
    from .bots.mimic import MimicPage
    from .dialogs.busy import Busy

    work = partial(mimic, app.settings.preferences.player, app.settings)
    app.push_screen(Busy("Studying your games", work, lambda bot: app.push_screen(MimicPage(bot))))


def _with_plugins(
    app: Shell, players: Iterable[Player], then: Callable[[frozenset[str]], object]
) -> None:
    from .dialogs.plugins import once_allowed

    once_allowed(app, players, then)
