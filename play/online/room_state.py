"""How a room stands: who would sit where, what it is waiting for, and the score."""

from dataclasses import replace
from pathlib import Path
from typing import Final

from msgspec import structs

from ...engine.player import HOST, Player
from ...replays.header import Header
from ...settings.settings import Settings
from ..table.lineup import Lineup, name_players, with_ids
from ..table.session import Session
from .members import HOLD_SECONDS, MOMENT_SECONDS, Member, Members, Presence
from .score import Owner, Score, owners_of, person_called
from .table_setup import TableSetup

MOST_GONE: Final = 8
"""How many people who have gone, and hold no seat, are remembered."""


class RoomState:
    def __init__(self, setup: TableSetup, members: Members, settings: Settings) -> None:
        self.setup = setup
        self.members = members
        self.settings = settings
        self.dealing: list[str] | None = None
        """The guests being dealt in, while the bots are got ready."""
        self.playing: Session | None = None
        self.unfinished: Session | None = None
        """A saved game that the next deal goes on with."""
        self.arranging = False
        """The host is in the middle of changing something, so the table does not deal by itself."""
        self.notice = ""
        self.is_rematch = False
        """The next deal is of the game that was last played."""
        self.games = 0
        self.score = Score()
        self.host_ids: dict[str, str] = {}
        """The ids of the host's people, by the names that they go by at this table."""
        self.last_replay: Path | None = None

    @property
    def session(self) -> Session | None:
        return self.playing or self.unfinished

    @property
    def seat_owners(self) -> list[str] | None:
        """The guests who own a seat whether they are here or not. None between games."""
        if session := self.session:
            return [session.header.names[seat] for seat in session.header.guests]
        return self.dealing

    def owns_a_seat(self, member: Member) -> bool:
        return member.name in (self.seat_owners or ())

    def is_in_the_game(self, member: Member) -> bool:
        return self.owns_a_seat(member) and not self.unfinished

    @property
    def seated_guests(self) -> list[Member]:
        guests = self.members.guests
        if self.seat_owners is not None:
            return [member for member in guests if self.owns_a_seat(member)]
        return [member for member in guests if member.in_line][: max(0, self.setup.guest_seats)]

    @property
    def awaited_guests(self) -> list[Member]:
        """The seated guests, but for any who are already out of a saved game."""
        if not (session := self.unfinished):
            return self.seated_guests
        still_in = [session.header.names[seat] for seat in session.match.game.open_seats()]
        return [member for member in self.seated_guests if member.name in still_in]

    def awaited_who_are(self, presence: Presence) -> list[Member]:
        return [member for member in self.awaited_guests if member.presence is presence]

    @property
    def onlookers(self) -> list[Member]:
        seated = self.seated_guests
        return [m for m in self.members.guests if m not in seated and m.presence.is_in_the_room]

    @property
    def is_full(self) -> bool:
        """Whether a newcomer is turned away. During a game, they come in to watch instead."""
        return self.seat_owners is None and len(self.seated_guests) >= self.setup.guest_seats

    @property
    def missing_guests(self) -> int:
        if self.unfinished:
            return 0
        wanted = min(self.setup.wanted or 0, self.setup.guest_seats)
        return max(0, max(wanted, self.setup.fewest_guests) - len(self.seated_guests))

    @property
    def not_ready(self) -> list[Member]:
        # A host who only watches is waited for unless the table was told to deal by itself.
        hosts = [m for m in self.members if m.is_host and (m.name or self.setup.wanted is None)]
        people = (*hosts, *self.awaited_guests)
        return [member for member in people if member.presence.is_connected and not member.ready]

    @property
    def all_set(self) -> bool:
        if self.playing or self.dealing is not None or self.arranging:
            return False
        is_waiting = self.missing_guests or self.not_ready or self.awaited_who_are(Presence.HELD)
        return not is_waiting and self._someone_is_ready

    @property
    def _someone_is_ready(self) -> bool:
        here = (member for member in self.members if member.presence.is_connected)
        return any(member.ready and (member.is_host or not member.sitting_out) for member in here)

    def refresh(self, now: float) -> None:
        """Bring everyone's presence, and the line for seats, up to date."""
        absent = self.awaited_who_are(Presence.HELD) if self.unfinished else []
        if not self._someone_is_ready:  # A saved game's hold runs only while someone is waiting.
            for member in absent:
                member.restart_hold(now)
        for member in self.members:
            member.check_link(now)
            self.members.set_in_line(member, self._belongs_in_line(member, now))
        if any(member.presence is Presence.GONE for member in absent):
            self.ask_again()  # The others were ready to play with that person, not without.
        self._forget_the_long_gone()

    def _belongs_in_line(self, member: Member, now: float) -> bool:
        if member.is_host or member.sitting_out or not member.presence.is_in_the_room:
            return False
        if self.seat_owners is not None:
            return self.owns_a_seat(member)
        if member.presence is Presence.HERE or member.ready:
            return True
        # Someone who is away cannot join the line, but keeps their place in it for a while.
        patience = MOMENT_SECONDS if member.only_watched else HOLD_SECONDS
        return member.in_line and not member.has_looked_away_for(patience, now)

    def _forget_the_long_gone(self) -> None:
        gone = [each for each in self.members if each.has_left and not self.owns_a_seat(each)]
        for member in gone[:-MOST_GONE]:
            self.members.remove(member)

    @property
    def players(self) -> tuple[Player, ...]:
        """Who sits where in this game or, between games, who would in the next."""
        if session := self.session:
            return session.header.seats
        return name_players(self.setup.seating([each.name for each in self.seated_guests]))

    @property
    def bots(self) -> dict[Owner, str]:
        """The name that each bot goes by beside these people."""
        pairs = zip(owners_of(self.players).values(), self.players, strict=True)
        return {owner: player.name for owner, player in pairs if player.bot}

    @property
    def names(self) -> dict[Owner, str]:
        """The name of everyone who is in the room."""
        here = (each for each in self.members if each.presence.is_in_the_room)
        return self.bots | {person_called(m.name, not m.is_host): m.name for m in here}

    def remove_bot(self, name: str) -> None:
        """Take a bot from the table. Any others of its kind keep their own wins."""
        before = self.bots
        self.change_setup(self.setup.without_bot(name, [m.name for m in self.seated_guests]))
        staying = [owner for owner in before if before[owner] != name]
        after = self.bots
        for owner in before.keys() - staying:
            if owner in after:
                self.score.retire(owner)
        for old, new in zip(staying, after, strict=True):
            self.score.move(old, new)

    def rename_host(self, old: str, new: str) -> None:
        """Let one of the host's people keep their wins and their id under a new name."""
        self.score.move(person_called(old, False), person_called(new, False), new)
        host = Player(old, id=self.host_ids.pop(old, None))
        # A host who had no name is saying who they are, and that name picks the player.
        if old != HOST and (own := with_ids([host], self.settings)[0].id):
            self.host_ids[new] = own

    def with_host_ids(self, lineup: Lineup) -> Lineup:
        players = (
            each if each.bot else structs.replace(each, id=self.host_ids.get(each.name))
            for each in lineup.players
        )
        return replace(lineup, players=tuple(players))

    def note_host_ids(self, header: Header) -> None:
        people = (header.seats[seat - 1] for seat in header.hosts)
        self.host_ids |= {each.name: each.id for each in people if each.id}

    def ask_again(self) -> None:
        for member in self.members:
            member.ready = False

    def change_setup(self, setup: TableSetup) -> None:
        if setup.preset != self.setup.preset:
            is_same_game = setup.preset.key == self.setup.preset.key
            self.notice = f"The host has changed the {'rules' if is_same_game else 'game'}."
            self.is_rematch = False
            for member in self.members:
                member.ready = member.ready and member.is_host
        else:
            self.notice = ""
        self.setup = setup

    def begin(self, session: Session) -> None:
        self.playing, self.unfinished, self.dealing = session, None, None
        self.arranging = False
        self.notice = ""
        self.note_host_ids(session.header)

    def end(self, session: Session, notice: str = "") -> None:
        """Score a game and get ready for the next. `notice` says why, if it is unfinished."""
        for member in self.members:
            member.only_watched = not self.owns_a_seat(member)
        self.playing, self.setup = None, self.setup.for_rematch()
        self.notice = notice
        self.ask_again()
        header, result = session.header, session.match.game.result
        self.is_rematch = result is not None
        if result:
            self.games += 1
            owners = owners_of(header.seats, header.guests)
            self.score.add_game({owners[seat]: header.names[seat] for seat in result.winners})
            self.last_replay = session.recorder.path
