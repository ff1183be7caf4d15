"""Where friends gather before each deal. It stays under their table, and leaving it ends all."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from ...common.text.cells import fit
from ...play.online.messages import Refusal, Refused, SitOut
from ...play.online.party import Party
from ...play.online.remote_seat import RemoteSeat
from ...play.online.room import Room
from ...settings.labels import bot_labels
from ..dialogs.ask import Pick
from ..dialogs.reading import Reading
from ..shell import places
from ..shell.bindings import bind, button
from ..shell.page import Page
from ..widgets.card_art import stacked
from ..widgets.help import clauses
from ..widgets.layout import has_room_for_code
from ..widgets.panel import Panel
from ..widgets.prose import Prose
from .qr_code import NARROW_MARGIN, qr_code
from .questions import ask_for_name, keep_first_name, pick_game
from .roster import Roster


class WaitingRoom(Page):
    BINDINGS: ClassVar = [
        button(bind("enter", "deal", "Deal")),
        button(bind("enter", "ready", "I'm ready")),
        button(bind("enter", "rejoin", "Join again")),
        button(bind("y", "copy", "Copy invite")),
        button(bind("b", "add_bot", "Add a bot")),
        button(bind("x", "remove", "Remove")),
        button(bind("w", "sit_out", "Just watch")),
        bind("g", "change_game", "game"),
        bind("r", "house_rules", "house rules"),
        bind("n", "rename", "your name"),
        bind("a", "change_address", "address"),
        bind("?", "rules", "rules"),
        bind("q", "leave", "leave"),
    ]

    def __init__(
        self,
        party: Party,
        game: str | None = None,
        ask_for_another_name: Callable[[str], object] | None = None,
    ) -> None:
        """Show a party's room. `game` is the menu's name for its game, if it was chosen there."""
        super().__init__()
        self._party = party
        self._guest = party.screen
        self._game = game
        self._ask_for_another_name = ask_for_another_name
        self._shown: RemoteSeat | None = None
        self._turned_away = self._editing_rules = False
        self._heading = Panel(classes="heading")
        self._code = Panel(id="code")
        self._players = Roster(id="players")
        self._about = Prose(id="about")
        self._invite = Panel(id="invite")
        self._news = Panel(id="news")

    def body(self) -> ComposeResult:
        yield self._heading
        with Horizontal(classes="columns"):
            yield self._code
            with Vertical(id="company"):
                yield from (self._players, self._about)
        yield from (self._invite, self._news, self.button_bar)

    def on_mount(self) -> None:
        # Through the app's queue, so that no page is changed in the middle of a key's action.
        self._guest.on_change = lambda: self.app.call_later(self._follow)
        self._party.start(lambda failed: self.app.call_later(failed.result))
        self.app.call_later(self._follow)

    @on(events.Unmount)
    async def _close(self) -> None:
        await self._party.close()

    def on_screen_suspend(self) -> None:
        if self._party.room:
            self._room.set_arranging(True)

    def on_screen_resume(self) -> None:
        if self._party.room:
            self._room.set_arranging(False)
        if self._editing_rules and self._game:
            self._editing_rules = False
            self.app.choices.save()
            self.app.attempt(partial(self._play, self._game))
        self.redraw()

    def _follow(self) -> None:
        guest = self._guest
        if self._turned_away or self not in self.app.screen_stack:
            return
        if guest.lobby and self._ask_for_another_name:
            keep_first_name(self.app, guest.lobby.you)
        if guest.refused:
            self._turn_away(guest.refused)
        elif guest.connection is not self._shown and not guest.awaits_replay:
            self._shown = guest.connection
            self.app.go(places.SharedTable())
        if self.on_top:
            self.redraw()

    def _turn_away(self, refused: Refused) -> None:
        self._turned_away = True
        if not self._guest.lobby:
            ask = self._ask_for_another_name if refused.reason == "name" else None
            then = (
                partial(ask, refused.text) if ask else partial(self.app.complain, Refusal(refused))
            )
            self.app.leave(then)
        elif self._shown and not self._shown.latest.status.over:
            self.app.go(places.SharedTable())
        elif not self.on_top:
            self.app.warn(refused.text)

    def draw(self) -> None:
        guest, lobby, invite = self._guest, self._guest.lobby, str(self._party.invite)
        code, columns, rows = qr_code(invite, self.app.look.ascii)
        if not has_room_for_code(self.app.size, columns, rows):
            code, columns, rows = qr_code(invite, self.app.look.ascii, NARROW_MARGIN)
        self._code.display = (
            bool(lobby) and not guest.refused and has_room_for_code(self.app.size, columns, rows)
        )
        self._code.styles.width, self._code.styles.height = columns, rows
        self._code.put(code)
        self._players.display = bool(lobby) and not guest.refused
        if not lobby:
            self._heading.put("Joining a table")
            self._news.put(f"Calling {self._party.invite.place}…", "bold")
            return
        hosts = [each.name for each in lobby.entries if each.kind == "host"]
        self._heading.put(f"{lobby.title}, hosted by {hosts[0]}" if hosts else lobby.title)
        self._players.show(lobby)
        about = [Content.styled(lobby.score, "bold $gold")] if lobby.score else []
        if self._party.host and self._party.host.warning:
            about.append(Content.styled(self._party.host.warning, "$gold"))
        about.append(Content(lobby.summary))
        if not self._code.display and not guest.refused:
            about.append(Content.styled("A larger window shows the invite's QR code.", "$quiet"))
        self._about.put(Content("\n\n").join(about))
        self._invite.put(Content.assemble(("Invite  ", "$quiet"), (invite, "bold")))
        if guest.lost:
            self._news.put(
                guest.lost if guest.refused else f"{guest.lost} Trying again…", "bold $bad"
            )
        else:
            self._news.put(lobby.news, "bold $gold")

    def labels(self) -> Mapping[str, str]:
        lobby = self._guest.lobby
        return {
            "deal": "Go on" if lobby and lobby.resuming else "Deal",
            "sit_out": "Sit in" if lobby and lobby.sitting_out else "Just watch",
            "leave": "close the table" if self._party.room else "leave",
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        lobby, room = self._guest.lobby, self._party.room
        if action == "rejoin":
            return bool(lobby and self._guest.refused and self._guest.refused.reason == "closed")
        if not lobby or self._guest.lost:
            return action == "leave"
        may_change = room is not None and room.state.seat_owners is None
        return {
            "deal": room is not None,
            "ready": not room and not lobby.ready and not lobby.sitting_out,
            "sit_out": not room and not lobby.resuming,
            "remove": room is not None,
            "change_address": bool(self._party.host and len(self._party.host.addresses) > 1),
            "rename": may_change and bool(self._room.state.setup.plan.people),
            **dict.fromkeys(("add_bot", "change_game", "house_rules"), may_change),
        }.get(action, True)

    @property
    def _room(self) -> Room:
        assert self._party.room
        return self._party.room

    def action_leave(self) -> None:
        self.app.go(places.LeaveFriends())

    def action_deal(self) -> None:
        self._room.pace = self.app.pace
        self.app.attempt(self._room.deal)

    def action_ready(self) -> None:
        self._party.be_ready()

    def action_sit_out(self) -> None:
        assert self._guest.lobby
        self._guest.send(SitOut(not self._guest.lobby.sitting_out))

    def action_copy(self) -> None:
        self.app.copy(str(self._party.invite))

    def action_change_address(self) -> None:
        assert self._party.host
        options = ((f"{ip:<17}{name}", ip) for ip, name in self._party.host.addresses.items())
        Pick("Which network are your friends on?", options).ask(self._party.invite_to)

    def action_rules(self) -> None:
        lobby = self._guest.lobby
        assert lobby
        text = stacked(clauses(lobby.rules.items()))
        self.app.push_screen(Reading(f"{lobby.title}: the rules in force", text))

    def action_add_bot(self) -> None:
        settings, state = self.app.settings, self._room.state

        def add(key: str) -> None:
            setup = state.setup
            usual = self.app.choices.level_for(setup.preset.rules) if self._game else None
            level = setup.plan.level or usual
            bot = settings.entrant(settings.menu_spec(key, level), level)
            self._room.change_setup(replace(setup, bots=(*setup.bots, bot)))

        bots = {key: settings.entrant(key).personality for key in settings.opponents()}
        names = {key: bot.name for key, bot in bots.items()} | bot_labels(settings)
        options = ((f"{fit(names[key], 9)}{bot.about}", key) for key, bot in bots.items())
        Pick("Which bot?", options).ask(add)

    def action_remove(self) -> None:
        self.app.go(places.RemoveFromTable())

    def action_rejoin(self) -> None:
        assert self._guest.lobby
        again = places.JoinTable(self._party.invite, self._guest.lobby.you, may_ask=False)
        self.give_way_to(again)

    def action_rename(self) -> None:
        def rename(name: str) -> None:
            self._room.rename_host(name)
            keep_first_name(self.app, name)

        ask_for_name(self.app, rename)

    def action_change_game(self) -> None:
        pick_game(self.app, self._play)

    def action_house_rules(self) -> None:
        choices, setup = self.app.choices, self._room.state.setup
        if not self._game and setup.preset.key not in self.app.settings.presets:
            self.app.warn("This game is no longer in config.yaml. Press g to choose another.")
            return
        if not self._game:
            self._game = setup.preset.key
            choices.house_rules[self._game] = list(setup.plan.changes)
        self._editing_rules = True
        self.app.go(places.HouseRules(self._game))

    def _play(self, game: str) -> None:
        preset = self.app.choices.as_chosen(game, self.app.settings)
        self._room.change_setup(self._room.state.setup.playing(preset))
        self._game = game
