"""Opens the places for playing with friends."""

from dataclasses import replace

from ...common.errors import InvalidInput
from ...engine.player import HOST, NO_NAME
from ...play.online.hosting import Hosting
from ...play.online.invite import Invite
from ...play.online.listening import Address
from ...play.online.party import Party
from ...play.online.table_setup import TableSetup
from ...play.online.tickets import stopped_room
from ...play.table.plan import Plan
from ..dialogs.ask import Ask, Pick
from ..dialogs.plugins import once_allowed
from ..screens.table import TablePage
from ..shell import places
from ..shell.shell import Shell
from .questions import ask_for_name, keep_first_name, pick_game
from .waiting_room import WaitingRoom


def choose(_: places.Friends, app: Shell) -> None:
    question = "One friend hosts a table, and the others join it with the host's invite."
    options = [("Host a table", _host_from_menu), ("Join a table", _ask_for_invite)]
    Pick(question, options).ask(lambda go_on: go_on(app))


def _host_from_menu(app: Shell) -> None:
    def open_table(game: str) -> None:
        app.choices.game = game
        app.go(places.HostTable(Plan(app.choices.preset, app.choices.changes_to(game)), game=game))

    def take_name(name: str) -> None:
        keep_first_name(app, name)
        pick_game(app, open_table)

    if app.settings.player.name == NO_NAME:
        ask_for_name(app, take_name)
    else:
        pick_game(app, open_table)


def _ask_for_invite(app: Shell) -> None:
    def go_on(invite: Invite) -> None:
        app.go(places.JoinTable(invite, app.settings.player.name, may_ask=True))

    Ask("Paste the invite from the host's screen.", Invite.parse).ask(go_on)


def host(place: places.HostTable, app: Shell) -> None:
    settings = app.reload_settings()
    people = tuple(HOST if each == NO_NAME else each for each in place.plan.people_here(settings))
    setup = TableSetup.of(replace(place.plan, people=people), settings, place.guests)
    _open(Hosting.opening(setup, settings, place.address or Address(), app.clock), app, place.game)


def reopen(place: places.ReopenTable, app: Shell) -> None:
    _open(Hosting.resuming(place.session, app.settings, place.address or Address(), app.clock), app)


def reopen_stopped_room(_: places.StoppedRoom, app: Shell) -> None:
    room = stopped_room()
    if not room or not (state := room.state):
        raise InvalidInput("that table is open in another window, or its evening is over")

    def go_on(plugins: frozenset[str]) -> None:
        plan = state.plan(app.reload_settings(), plugins)
        app.go(places.HostTable(plan, room.reopened_at(Address()), state.wanted))

    once_allowed(state.bots, go_on)


def _open(hosting: Hosting, app: Shell, game: str | None = None) -> None:
    hosting.room.pace = app.pace
    party = Party.hosting(hosting, app.clock)
    app.switch_game(party)
    app.push_screen(WaitingRoom(party, game))


def join(place: places.JoinTable, app: Shell) -> None:
    def ask_again(why: str) -> None:
        ask_for_name(app, lambda name: app.go(places.JoinTable(place.invite, name, True)), why)

    party = Party.joining(place.invite, place.name, app.settings, app.clock)
    app.switch_game(party)
    app.push_screen(WaitingRoom(party, ask_for_another_name=ask_again if place.may_ask else None))


def sit_down(_: places.SharedTable, app: Shell) -> None:
    party = _party(app)
    if _back_to_the_room(app) and not party.screen.refused and party.keyboard:
        app.push_screen(TablePage(party.keyboard))


def be_ready(_: places.BeReady, app: Shell) -> None:
    app.leave(_party(app).ask_for_rematch)


def remove_someone(_: places.RemoveFromTable, app: Shell) -> None:
    room = _party(app).room
    lobby = _party(app).screen.lobby
    assert room
    assert lobby
    staying = ("host",) if room.state.seat_owners is None else ("host", "bot")
    if names := [each.name for each in lobby.entries if each.kind not in staying]:
        Pick("Who should leave the table?", zip(names, names, strict=True)).ask(room.remove)
    else:
        app.warn("There is nobody to remove.")


def leave(_: places.LeaveFriends, app: Shell) -> None:
    if _back_to_the_room(app):
        _party(app).discard_ticket()
        app.leave()


def _party(app: Shell) -> Party:
    assert isinstance(app.game, Party)
    return app.game


def _back_to_the_room(app: Shell) -> bool:
    """Close every page above the waiting room, and say whether there is one."""
    if not any(isinstance(screen, WaitingRoom) for screen in app.screen_stack):
        return False
    while not isinstance(app.screen, WaitingRoom):
        app.pop_screen()
    return True
