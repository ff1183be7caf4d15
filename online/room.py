"""A host's room: it lets people in, seats them, deals, and keeps the table together afterwards."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Final, Protocol

from ..engine.errors import InvalidInput, ScrewballError
from ..engine.progress import Progress
from ..settings.settings import Settings
from ..table.clock import Alarm, Clock
from ..table.lineup import Lineup
from ..table.session import Session
from . import messages
from .evening import Evening
from .invite import matches, new_token
from .lobby import lobby_for
from .members import Link, Member, Members, usable_name
from .messages import Beat, FromGuest, Hello, Reason, Refused, Welcome, encode, refusal
from .shared_game import SharedGame
from .terms import Terms

MOST_ONLOOKERS: Final = 8
TICK_SECONDS: Final = 0.25
TICKS_A_BEAT: Final = 4
_REMOVED: Final = "The host has removed you from the table."


class Background(Protocol):
    def __call__(
        self,
        work: Callable[[Progress], Lineup],
        done: Callable[[Lineup], object],
        failed: Callable[[ScrewballError], object],
    ) -> None:
        """Do slow work without holding up the sockets."""


class Room:
    def __init__(
        self, terms: Terms, settings: Settings, secret: str, clock: Clock, background: Background
    ) -> None:
        self.members = Members()
        self.evening = Evening(terms, self.members, settings)
        self.game: SharedGame | None = None
        """The latest, which may be over."""
        self.pace: str = settings.preferences.pace
        self.on_deal: Callable[[Session], object] = lambda _: None
        self.on_end: Callable[[Session], object] = lambda _: None
        self._settings = settings
        self._secret = secret
        self._clock = clock
        self._background = background
        self._ticker, self._ticks = Alarm(clock), 0
        self._closed = False
        self._tick()

    def reopen(self, session: Session, tokens: dict[str, str]) -> None:
        """Keep an unfinished game's seats for its guests. The next deal goes on with it."""
        self.evening.unfinished = session
        for name in (session.header.names[seat] for seat in session.header.guests):
            self.members.add(Member(name, "terminal", tokens.get(name) or new_token()))

    def add_hosts(self, links: Mapping[str, Link]) -> None:
        """The people at the host's own keyboard, by name."""
        ready = self.evening.terms.wanted is not None
        for name, link in links.items():
            self.members.add(Member(name, "host", link=link, ready=ready))
        self.changed()

    def rename_host(self, typed: str) -> None:
        old, new = self.evening.terms.hosts[0], usable_name(typed)
        member, plan = self.members.called(old), self.evening.terms.plan
        if self.members.called(new) not in (None, member):
            raise InvalidInput(f"someone here is already called {new}")
        plan = replace(plan, people=(new, *(plan.people or ())[1:]))
        self._check_between_games()
        assert member
        member.name = new
        self.evening.wins[new] = self.evening.wins.pop(old, 0)
        self.set_terms(replace(self.evening.terms, plan=plan))

    def admit(self, hello: Hello, link: Link) -> Member:
        """Raises a `Refusal`, which says what to try."""
        if not matches(hello.secret, self._secret) or self._closed:
            advice = (
                "It may be mistyped, or from an earlier table. Ask the host for the link again."
            )
            raise refusal("invite", f"This invite is not for this table. {advice}")
        member = self.members.holder_of(hello)
        returning = member is not None
        member = member or self._newcomer(usable_name(hello.name))
        self._dismiss(member, "replaced", "You have joined from somewhere else, so this has left.")
        member.link, member.device, member.last_lobby = link, hello.device, ""
        member.heard_at, member.looking, member.left = self._clock.now(), True, False
        # Someone who has asked for the rematch has already seen how the last game ended.
        missed_the_end = returning and not member.ready
        if not self.evening.playing and not (returning and self.game):
            # Joining is being ready, unless that alone would make a table with no host deal.
            has_host = any(each.is_host for each in self.members)
            member.ready = has_host or self.evening.terms.wanted is not None
        member.send(Welcome(member.token))
        self._tell(member)
        if self.game and (self.evening.playing or missed_the_end):
            self.game.show_to(member)
        self.changed()
        return member

    def _newcomer(self, name: str) -> Member:
        evening, namesake = self.evening, self.members.called(name)
        if namesake and namesake.removed:
            raise refusal("removed", _REMOVED)
        if namesake and (namesake.link or evening.is_in_the_game(namesake)):
            raise refusal("name", f"Someone here is already called {namesake.name}. Pick another.")
        if namesake and evening.has_a_claim(namesake):
            namesake.token = (
                new_token()
            )  # The ticket was lost with the host, or is on another machine.
            return namesake
        if namesake:
            self.members.remove(namesake)
        if evening.onlookers >= MOST_ONLOOKERS:
            raise refusal("full", "The table is full, and so are the places for watching it.")
        if evening.is_full:
            advice = "Ask the host to make room, or join after the deal to watch."
            raise refusal("full", f"The table is full. {advice}")
        return self.members.add(Member(name, "terminal"))

    def hear(self, link: Link, message: FromGuest) -> None:
        if not (member := self.members.on(link)):
            return
        was_away = member.is_away(self._clock.now())
        member.heard_at = self._clock.now()
        match message:
            case messages.Here(looking):
                member.looking = looking
            case messages.Ready():
                member.ready = not self.evening.playing
            case messages.SitOut(out):
                member.sitting_out = out
            case messages.Bye():
                self.drop(link, for_good=True)
            case _ if self.game and not self.game.over:
                self.game.hear(member, message)
        is_news = isinstance(message, messages.Ready | messages.SitOut)
        if is_news or was_away != member.is_away(member.heard_at):
            self.changed()

    def drop(self, link: Link, for_good: bool = False) -> None:
        """Unless it is `for_good`, the member's place is kept for their return."""
        if member := self.members.on(link):
            member.link, member.left = None, for_good
            link.close()
            if for_good and not self.evening.has_a_claim(member):
                self.members.remove(member)
            self.evening.forget_the_long_gone()
            self.changed()

    def remove(self, name: str) -> None:
        """A guest or a bot."""
        member, evening = self.members.called(name), self.evening
        if not member:
            self.set_terms(evening.terms.without_bot(name, [m.name for m in evening.seated_guests]))
        elif not member.is_host:
            self._dismiss(member, "removed", _REMOVED)
            member.token, member.left, member.removed = new_token(), True, True
            self.evening.forget_the_long_gone()
            self.changed()

    def set_terms(self, terms: Terms) -> None:
        self._check_between_games()
        if terms.guest_seats < len(self.evening.seated_guests):
            raise InvalidInput("there are not enough seats for that. Remove someone first")
        self.evening.terms, self.evening.problem = terms, ""
        self.changed()

    def _check_between_games(self) -> None:
        if self.evening.claims is not None:
            raise InvalidInput("the table cannot be changed until this game is finished")

    def deal(self) -> None:
        evening = self.evening
        if evening.playing or evening.dealing is not None:
            return
        if evening.unfinished:
            self._begin(evening.unfinished)
            return
        terms, guests = evening.terms, [member.name for member in evening.seated_guests]
        if len(guests) < terms.fewest_guests:
            raise InvalidInput("there are too few players. Wait for a friend, or add a bot")
        evening.dealing, evening.problem = guests, ""
        self._tell_everyone()
        self._background(
            lambda progress: terms.lineup(guests, self._settings, progress),
            lambda lineup: self._open(lineup, guests),
            self._misdeal,
        )

    def _open(self, lineup: Lineup, guests: list[str]) -> None:
        if self._closed:
            return
        names = [player.name for player in lineup.players]
        leader = names.index(self.evening.winner) + 1 if self.evening.winner in names else 1
        plan = replace(self.evening.terms.plan, guests=tuple(guests))
        try:
            session = Session.start(plan, self._settings, lineup, leader)
        except ScrewballError as error:
            self._misdeal(error)
        else:
            self._begin(session)

    def _misdeal(self, error: ScrewballError) -> None:
        self.evening.dealing, self.evening.problem = None, f"The deal failed: {error.message}."
        self._unready()

    def _begin(self, session: Session) -> None:
        self.evening.begin(session)
        talk_rate = self._settings.preferences.talk_rate
        self.game = SharedGame(session, self.members, self._clock, talk_rate, self._end)
        self.on_deal(session)
        self._tell_everyone()
        self.game.start(self.pace)
        self.changed()

    def _end(self) -> None:
        assert self.game
        self.evening.end(self.game.session)
        self.on_end(self.game.session)
        self._unready()

    def _unready(self) -> None:
        for member in self.members:
            member.ready = False
        self._tell_everyone()

    def changed(self) -> None:
        if self._closed:
            return
        if self.game:
            self.game.check_who_is_away(self._clock.now())
        self._tell_everyone()
        if self.evening.all_set:
            self.deal()

    def _tell_everyone(self) -> None:
        for member in self.members:
            self._tell(member)

    def _tell(self, member: Member) -> None:
        if member.link:
            lobby = encode(lobby_for(member, self.evening, self._clock.now()))
            if lobby != member.last_lobby:
                member.last_lobby = lobby
                member.link.send(lobby)

    def _tick(self) -> None:
        self._ticks += 1
        self._ticker.after(TICK_SECONDS, self._tick)
        if self.game:
            self.game.check_who_is_away(self._clock.now())
            self.game.skip_wait_for_leavers()
        if self._ticks % TICKS_A_BEAT == 0:
            for member in self.members:
                member.send(Beat())
            if not self.evening.playing:
                self.changed()

    def _dismiss(self, member: Member, reason: Reason, text: str) -> None:
        if link := member.link:
            member.link = None
            link.send(encode(Refused(reason, text)))
            link.close()
            if self.game:
                self.game.check_who_is_away(self._clock.now())

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self._ticker.cancel()
        text = "The host has closed the table."
        if self.evening.playing or self.evening.unfinished:
            text += " The game is saved there. If they resume it, join again with the same invite."
        if self.game:
            self.game.close()
            self.game = None
        if self.evening.unfinished:
            self.evening.unfinished.close()
        for member in self.members:
            if not member.is_host:
                self._dismiss(member, "closed", text)
