"""Opens a table at this keyboard: a new game, a resumed one, a takeover or a rematch."""

from functools import partial

from ..common.errors import InvalidInput
from ..play.modes.guide import guide_to
from ..play.table.home_game import HomeGame
from ..play.table.lineup import Lineup
from ..play.table.session import Session, bots_that_play_on
from .dialogs.ask import Confirm
from .dialogs.busy import SETTING_SPEEDS, when_done
from .dialogs.plugins import once_allowed
from .screens.table import TablePage
from .shell import places
from .shell.shell import Shell


def new_game(place: places.NewGame, app: Shell) -> None:
    plan = place.plan
    settings = app.settings if place is app.start_at else app.reload_settings()

    def start(lineup: Lineup | None) -> None:
        app.go(places.Table(Session.start(plan, settings, lineup)))

    if place.lineup or not plan.needs_speeds(settings):
        start(place.lineup)
    else:
        when_done(SETTING_SPEEDS, partial(plan.lineup, settings), start)


def guide(place: places.Guide, app: Shell) -> None:
    app.go(places.NewGame(guide_to(place.family)))


def sit_down(place: places.Table, app: Shell) -> None:
    game = HomeGame(place.session)
    app.switch_game(game)
    app.push_screen(TablePage(game.sit_down(app.clock, app.settings)))


def resume(place: places.Resume, app: Shell) -> None:
    def go_on(plugins: frozenset[str]) -> None:
        assert place.replay.path
        session = Session.resume(place.replay.path, app.reload_settings(), plugins)
        app.go(places.ReopenTable(session) if session.header.guests else places.Table(session))

    def play_as(name: str) -> None:
        app.change_household(lambda each: each.playing_as(name))
        once_allowed(header.seats, go_on)

    header, household = place.replay.header, app.settings.household
    if header.is_open_to(app.settings.player):
        once_allowed(header.seats, go_on)
    elif household.is_removed(owner := household.owners(header.occupants)[header.hosts[0]]):
        raise InvalidInput(f"this game is {owner.name}'s, who has been removed from the players")
    else:
        question = Confirm(f"This game is {owner.name}'s. Change player, and go on?", "change")
        question.ask(lambda _: play_as(owner.name))


def take_over(place: places.TakeOver, app: Shell) -> None:
    def go_on(plugins: frozenset[str]) -> None:
        settings = app.reload_settings()
        session = Session.take_over(place.replay, place.events, place.seat, settings, plugins)
        app.go(places.Table(session))

    once_allowed(bots_that_play_on(place.replay.header), go_on)


def rematch(_: places.Rematch, app: Shell) -> None:
    assert isinstance(app.game, HomeGame)
    last = app.game.session
    settings = app.reload_settings()

    def start(lineup: Lineup) -> None:
        table = places.Table(last.rematch(settings, lineup))
        app.leave(lambda: app.go(table))

    when_done(SETTING_SPEEDS, partial(last.next_lineup, settings), start)
