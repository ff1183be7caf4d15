"""Opens the places for playing with friends. Nothing here is loaded until one is wanted."""

from dataclasses import replace
from functools import partial
from typing import Final

from ...online.hosting import Hosting
from ...online.invite import Invite
from ...online.listening import Address
from ...online.members import NO_NAME
from ...online.party import Party
from ...online.terms import Terms
from ...online.tickets import has_ticket
from ...table.plan import Plan
from ...table.session import Session
from ..dialogs.ask import Ask, Pick
from ..games import SCREENS
from ..screens.result import Result
from ..screens.table import TablePage
from ..shell import places
from ..shell.shell import Shell
from .questions import ask_for_name, pick_game
from .waiting_room import WaitingRoom

HOST: Final = "Host"
"""What guests see of a host who has given no name."""


def choose(app: Shell) -> None:
    question = "One friend hosts a table, and the others join it with the host's invite."
    options = {"Host a table": lambda: _host_from_menu(app), "Join a table": lambda: _ask_link(app)}
    app.push_screen(Pick(question, options))


def _host_from_menu(app: Shell) -> None:
    def open_table(game: str) -> None:
        app.choices.game = game
        app.go(places.HostTable(Plan(app.choices.preset, app.choices.changes), game=game))

    if app.settings.preferences.player == NO_NAME and not app.choices.online_name:
        ask_for_name(
            app, "What should your friends call you?", lambda _: pick_game(app, open_table)
        )
    else:
        pick_game(app, open_table)


def _ask_link(app: Shell) -> None:
    pasted: list[Invite] = []

    def join() -> None:
        if pasted:
            app.go(places.JoinTable(pasted[0], app.settings.preferences.player, may_ask=True))

    question = "Paste the invite from the host's screen."
    app.push_screen(Ask(question, lambda text: pasted.append(Invite.parse(text)), then=join))


def host(place: places.HostTable, app: Shell) -> None:
    settings, name = app.reload_settings(), app.choices.online_name or HOST
    people = tuple(name if each == NO_NAME else each for each in place.plan.people_here(settings))
    terms = Terms.of(replace(place.plan, people=people), settings, place.guests)
    _open(Hosting(terms, settings, place.address or Address(), app.clock), app, place.game)


def reopen(place: places.Table, app: Shell) -> None:
    _open(Hosting.resuming(place.session, app.settings, place.address or Address(), app.clock), app)
    app.session = place.session


def _open(hosting: Hosting, app: Shell, game: str | None = None) -> None:
    def remember(session: Session) -> None:
        app.session = session

    hosting.on_deal, hosting.room.pace = remember, app.pace
    app.session, app.party = None, Party.hosting(hosting, app.clock)
    app.push_screen(WaitingRoom(app.party, game))


def join(place: places.JoinTable, app: Shell) -> None:
    def ask_again(why: str) -> None:
        ask_for_name(app, why, lambda name: app.go(places.JoinTable(place.invite, name, True)))

    name, before = place.name, app.choices.online_name
    if name == NO_NAME and has_ticket(place.invite, before):
        name = before
    app.session, app.party = None, Party.joining(place.invite, name, app.settings, app.clock)
    app.push_screen(WaitingRoom(app.party, ask_for_name=ask_again if place.may_ask else None))


def remove_someone(app: Shell) -> None:
    assert app.party
    room, lobby = app.party.room, app.party.screen.lobby
    assert room
    assert lobby
    staying = ("host",) if room.evening.claims is None else ("host", "bot")
    if names := [each.name for each in lobby.entries if each.kind not in staying]:
        options = {name: partial(room.remove, name) for name in names}
        app.push_screen(Pick("Who should leave the table?", options))
    else:
        app.warn("There is nobody to remove.")


def back_to_the_room(app: Shell) -> bool:
    """False if there is no waiting room to go back to."""
    if not any(isinstance(screen, WaitingRoom) for screen in app.screen_stack):
        return False
    while not isinstance(app.screen, WaitingRoom):
        app.pop_screen()
    return True


def table(app: Shell) -> None:
    assert app.party
    if back_to_the_room(app) and not app.party.screen.refused and (keyboard := app.party.keyboard):
        family = keyboard.shared.table.rules.FAMILY
        app.push_screen(TablePage(SCREENS[family].table()(keyboard)))


def result(app: Shell) -> None:
    assert app.party
    replay = app.session.replay if app.session else app.party.screen.replay
    if replay and replay.result:
        debrief = SCREENS[replay.header.family].debrief()
        app.switch_screen(Result(replay, debrief, app.session, app.party))
    else:
        back_to_the_room(app)
