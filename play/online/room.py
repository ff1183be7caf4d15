"""A host's room: it lets people in, seats them, deals, and keeps the table together afterwards."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Final, Protocol

from ...common.errors import InvalidInput, ScrewballError
from ...replays.reader import read_replay
from ...settings.settings import Settings
from ..table.clock import Alarm, Clock
from ..table.lineup import Lineup
from ..table.session import Session
from ..table.talking import talking_at
from . import messages
from .finished_game import FinishedGame
from .invite import matches, new_token
from .lobby import cast_of, lobby_for
from .members import HOLD_SECONDS, Link, Member, Members, Presence, usable_name
from .messages import Beat, FromGuest, Hello, Reason, Refused, Welcome, encode, refusal
from .room_state import RoomState
from .score import owners_of, person_called
from .shared_game import SharedGame
from .sockets import RateLimit
from .table_setup import TableSetup
from .tickets import HostsTicket

MOST_ONLOOKERS: Final = 8
TICK_SECONDS: Final = 0.25
TICKS_A_BEAT: Final = 4
CHANGES_A_SECOND: Final = 8
CHANGES_AT_ONCE: Final = 40
"""The burst of guests' changes. More wait for a tick, so that no guest can fill others' links."""
_REMOVED: Final = "The host has removed you from the table."
_WRONG_INVITE: Final = (
    "This invite is not for this table."
    " It may be mistyped, or from an earlier table. Ask the host for the link again."
)


class Background(Protocol):
    def __call__(
        self,
        work: Callable[[], Lineup],
        done: Callable[[Lineup], object],
        failed: Callable[[ScrewballError], object],
    ) -> None:
        """Do slow work without holding up the sockets."""


class Room:
    def __init__(
        self,
        setup: TableSetup,
        settings: Settings,
        secret: str,
        clock: Clock,
        background: Background,
    ) -> None:
        self.members = Members()
        self.state = RoomState(setup, self.members, settings)
        self.game: SharedGame | None = None
        """The latest game, which may be over."""
        self._game_before_restart: FinishedGame | None = None
        """The last game before the host stopped."""
        self.last_game: FinishedGame | None = None
        """The last game that was finished. Its page is served until another is."""
        self.pace: str = settings.preferences.pace
        self.on_deal: Callable[[Session], object] = lambda _: None
        self.on_end: Callable[[Session], object] = lambda _: None
        self.on_change: Callable[[], object] = lambda: None
        self._secret = secret
        self._clock = clock
        self._background = background
        self._ticker, self._ticks = Alarm(clock), 0
        self._rate_limit = RateLimit(clock.now(), CHANGES_A_SECOND, CHANGES_AT_ONCE)
        self._has_untold_change = False
        self._closed = False
        self._tick()

    def restore(self, ticket: HostsTicket | None) -> None:
        """Go on from where the room was when its host stopped."""
        if ticket and ticket.state:
            ticket.state.restore(self.state, ticket.tokens, self._clock.now())
        if self.state.last_replay:
            with suppress(ScrewballError):  # The room goes on without a file that was deleted.
                replay = read_replay(self.state.last_replay)
                self._game_before_restart = FinishedGame(replay) if replay.result else None
                self.last_game = self._game_before_restart

    def reopen(self, session: Session, tokens: dict[str, str]) -> None:
        """Keep an unfinished game's seats for its guests. The next deal goes on with it."""
        self.state.unfinished = session
        members, now = self.members, self._clock.now()
        for seat in session.header.guests:
            name = session.header.names[seat]
            member = members.called(name) or members.expect(name, tokens.get(name, ""), now)
            member.name = name
            if seat in session.match.game.resigned:
                member.go(Presence.REMOVED)

    def add_hosts(self, links: Mapping[str, Link]) -> None:
        """Add the people at the host's own keyboard, by name."""
        state = self.state
        ready = state.setup.wanted is not None and not state.games and not state.unfinished
        for name, link in links.items():
            self.members.add(Member(name, "host", link=link, ready=ready))
        self.changed()

    def rename_host(self, typed: str) -> None:
        old, new = self.state.setup.hosts[0], usable_name(typed)
        member, plan = self.members.called(old), self.state.setup.plan
        if self.members.called(new) not in (None, member):
            raise InvalidInput(f"someone here is already called {new}")
        plan = replace(plan, people=(new, *(plan.people or ())[1:]))
        self._check_between_games()
        assert member
        member.name = new
        self.state.rename_host(old, new)
        self.change_setup(replace(self.state.setup, plan=plan))

    def admit(self, hello: Hello, link: Link) -> Member:
        """Let a guest in, or raise a `Refusal` that says what to try."""
        if not matches(hello.secret, self._secret) or self._closed:
            raise refusal("invite", _WRONG_INVITE)
        state, now = self.state, self._clock.now()
        state.refresh(now)
        known = self.members.recognize(hello)
        member = known or self._newcomer(usable_name(hello.name))
        if not known or (member.presence is Presence.GONE and not state.games):
            member.ready = self._joining_is_being_ready
        self._dismiss(member, "replaced", "You have joined from somewhere else, so this has left.")
        member.arrive(link, hello.device, now)
        member.send(Welcome(member.token))
        if game := state.playing and self.game:
            self._changed_by_a_guest()  # First, or they would be shown a table that waits for them.
            self._tell(member)
            game.show_to(member)
            return member
        state.refresh(now)
        self._tell(member)
        if known and self.game:
            self.game.show_to(member)
        elif known and self._game_before_restart:
            member.send(self._game_before_restart.told_to(member.name))
        self._changed_by_a_guest()
        return member

    @property
    def _joining_is_being_ready(self) -> bool:
        """Whether a newcomer counts as ready. They do not if that would start a game unasked."""
        is_asked_for = self.members.has_host or self.state.setup.wanted is not None
        return is_asked_for and not self.state.session

    def _newcomer(self, name: str) -> Member:
        state = self.state
        if namesake := self.members.called(name):
            self._check_name_is_free(namesake)
            if namesake.from_ticket or state.owns_a_seat(namesake):
                namesake.token = new_token()  # The old one is lost, or on another machine.
                return namesake
            self.members.remove(namesake)
        if len(state.onlookers) >= MOST_ONLOOKERS:
            raise refusal("full", "The table is full, and so are the places for watching it.")
        if state.is_full:
            advice = "Ask the host to make room, or join after the deal to watch."
            raise refusal("full", f"The table is full. {advice}")
        return self.members.add(Member(name, "terminal"))

    def _check_name_is_free(self, holder: Member) -> None:
        if holder.presence is Presence.REMOVED:
            raise refusal("removed", _REMOVED)
        if holder.link or self.state.is_in_the_game(holder):
            raise refusal("name", f"Someone here is already called {holder.name}. Pick another.")
        if holder.presence is Presence.HELD and not holder.from_ticket:
            held = f"The name {holder.name} is held for {HOLD_SECONDS} seconds"
            raise refusal("name", f"{held}, for someone whose link has dropped. Pick another.")

    def hear(self, link: Link, message: FromGuest) -> None:
        if not (member := self.members.on(link)):
            return
        before = (member.presence, member.ready, member.sitting_out)
        looking = message.looking if isinstance(message, messages.Here) else None
        member.hear(self._clock.now(), looking)
        match message:
            case messages.Here():
                pass
            case messages.Ready():
                member.ready = not self.state.playing
            case messages.SitOut(out):
                member.sitting_out = out
            case messages.Bye():
                self.drop(link, for_good=True)
                return
            case _ if self.game and not self.game.over:
                self.game.hear(member, message)
        if before != (member.presence, member.ready, member.sitting_out):
            self._changed_by_a_guest()

    def drop(self, link: Link, for_good: bool = False) -> None:
        """Close a member's link. Their place is held for their return, unless it is `for_good`."""
        if member := self.members.on(link):
            member.link = None
            link.close()
            if for_good:
                member.go(Presence.GONE)
            if for_good and not self.state.owns_a_seat(member):
                self.members.remove(member)
            elif for_good and self.state.unfinished:
                self.state.ask_again()
            self._changed_by_a_guest()

    def remove(self, name: str) -> None:
        """Remove a guest or a bot."""
        member, state = self.members.called(name), self.state
        if not member:
            self._check_between_games()
            state.remove_bot(name)
            self.changed()
        elif not member.is_host:
            self._dismiss(member, "removed", _REMOVED)
            member.token = new_token()
            member.go(Presence.REMOVED)
            state.score.retire(person_called(member.name, is_guest=True))
            self.changed()

    def set_arranging(self, arranging: bool) -> None:
        """Hold or free the deal. The next beat acts on it, after the host's choice is applied."""
        self.state.arranging = arranging and self.state.seat_owners is None

    def change_setup(self, setup: TableSetup) -> None:
        self._check_between_games()
        if setup.guest_seats < len(self.state.seated_guests):
            raise InvalidInput("there are not enough seats for that. Remove someone first")
        self.state.change_setup(setup)
        self.changed()

    def _check_between_games(self) -> None:
        if self.state.seat_owners is not None:
            raise InvalidInput("the table cannot be changed until this game is finished")

    def deal(self) -> None:
        state = self.state
        if state.playing or state.dealing is not None:
            return
        if state.unfinished:
            self._begin(state.unfinished)
            return
        setup, guests = state.setup, [member.name for member in state.seated_guests]
        if len(guests) < setup.fewest_guests:
            raise InvalidInput("there are too few players. Wait for a friend, or add a bot")
        state.dealing, state.notice = guests, ""
        self._tell_everyone()
        self._background(
            lambda: setup.lineup(guests, self.state.settings),
            lambda lineup: self._open(lineup, guests),
            self._misdeal,
        )

    def _open(self, lineup: Lineup, guests: list[str]) -> None:
        if self._closed:
            return
        lineup = self.state.with_host_ids(lineup)
        guest_seats = [seat for seat, each in enumerate(lineup.players, 1) if each.name in guests]
        owners = owners_of(lineup.players, guest_seats)
        leader = next((seat for seat in owners if owners[seat] == self.state.score.leader), 1)
        plan = replace(self.state.setup.plan, guests=tuple(guests))
        try:
            session = Session.start(plan, self.state.settings, lineup, leader)
        except ScrewballError as error:
            self._misdeal(error)
        else:
            self._begin(session)

    def _misdeal(self, error: ScrewballError) -> None:
        self.state.dealing = None
        self.state.notice = f"The deal failed: {error.message}."
        self.state.ask_again()
        self.changed()

    def _begin(self, session: Session) -> None:
        self.state.begin(session)
        self._game_before_restart = None
        talking = talking_at(session, self.state.settings)
        self.game = SharedGame(session, self.members, self._clock, talking, self._end)
        self.on_deal(session)
        self._tell_everyone()
        self.game.start(self.pace)
        self.changed()

    def _end(self) -> None:
        assert self.game
        session = self.game.session
        notice = "" if session.replay.result else "The game had to stop, because a bot failed."
        if session.replay.result:
            self.last_game = self.game.finished
        self.state.end(session, notice)
        self.state.refresh(self._clock.now())
        self.on_change()
        self.on_end(session)
        self._tell_everyone()

    def _put_aside_if_abandoned(self) -> None:
        """Save and end a game whose players have gone, so that whoever comes next can play."""
        state, game = self.state, self.game
        if not game or game.over or not game.is_abandoned:
            return
        if any(m.presence is Presence.HERE and not m.sitting_out for m in state.onlookers):
            game.close()
            self.game = None
            state.end(game.session, "The last game is saved, because its players have gone.")
            state.refresh(self._clock.now())
            self.on_end(game.session)

    def _changed_by_a_guest(self) -> None:
        if self._rate_limit.spend(self._clock.now()):
            self.changed()
        else:
            self._has_untold_change = True

    def changed(self) -> None:
        if self._closed:
            return
        self._has_untold_change = False
        self._follow_presence()
        self._put_aside_if_abandoned()
        self.on_change()
        self._tell_everyone()
        if self.state.all_set:
            self.deal()

    def _follow_presence(self) -> None:
        self.state.refresh(self._clock.now())
        if self.game and not self.game.over:
            self.game.follow_presence(self._clock.now())

    def _tell_everyone(self) -> None:
        for member in self.members:
            self._tell(member)

    def _tell(self, member: Member) -> None:
        if member.link:
            lobby = encode(lobby_for(member, self.state))
            if lobby != member.last_lobby:
                member.last_lobby = lobby
                if member.device == "browser" and not self.state.playing:
                    member.show_cast(cast_of(self.state))
                member.link.send(lobby)

    def _tick(self) -> None:
        self._ticks += 1
        self._ticker.after(TICK_SECONDS, self._tick)
        self._follow_presence()
        if self.game:
            self.game.skip_wait_for_the_gone()
        is_beat = self._ticks % TICKS_A_BEAT == 0
        if is_beat:
            for member in self.members:
                member.send(Beat())
        is_waiting = not self.game or self.game.over or self.game.is_abandoned
        if (is_beat and is_waiting) or self._has_untold_change:
            self.changed()

    def _dismiss(self, member: Member, reason: Reason, text: str) -> None:
        if link := member.link:
            member.link = None
            link.send(encode(Refused(reason, text)))
            link.close()

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self._ticker.cancel()
        text = "The host has closed the table."
        if self.state.session:
            text += " The game is saved there. If they resume it, join again with the same invite."
        if self.game:
            self.game.close()
            self.game = None
        if self.state.unfinished:
            self.state.unfinished.close()
        for member in self.members.guests:
            self._dismiss(member, "closed", text)
