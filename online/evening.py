"""How an evening in a room stands: who would sit where, what it is waiting for, and the score."""

from collections import Counter
from typing import Final

from ..settings.settings import Settings
from ..table.session import Session
from .members import Member, Members
from .terms import Terms

MOST_GONE: Final = 8
"""How many places are kept for people who have dropped out and hold no seat."""
MOST_SCORED: Final = 100


class Evening:
    def __init__(self, terms: Terms, members: Members, settings: Settings) -> None:
        self.terms = terms
        self.members = members
        self.settings = settings
        self.dealing: list[str] | None = None
        """The guests being dealt in, while the bots are got ready."""
        self.playing: Session | None = None
        self.unfinished: Session | None = None
        """A saved game that the next deal goes on with."""
        self.problem = ""
        self.games = 0
        self.wins: Counter[str] = Counter()
        self.winner: str | None = None

    @property
    def claims(self) -> list[str] | None:
        """The guests who own a seat whether they are here or not. None between games."""
        if session := self.playing or self.unfinished:
            return [session.header.names[seat] for seat in session.header.guests]
        return self.dealing

    def has_a_claim(self, member: Member) -> bool:
        return member.name in (self.claims or ())

    def is_in_the_game(self, member: Member) -> bool:
        return self.has_a_claim(member) and not self.unfinished

    @property
    def seated_guests(self) -> list[Member]:
        guests = [member for member in self.members if not member.is_host]
        if self.claims is not None:
            return [member for member in guests if self.has_a_claim(member)]
        keen = [member for member in guests if member.link and not member.sitting_out]
        return keen[: max(0, self.terms.guest_seats)]

    @property
    def onlookers(self) -> int:
        seated = self.seated_guests
        return sum(bool(m.link) and not m.is_host and m not in seated for m in self.members)

    @property
    def is_full(self) -> bool:
        """Only between games. During one, a newcomer comes in to watch."""
        return self.claims is None and len(self.seated_guests) >= self.terms.guest_seats

    @property
    def missing_guests(self) -> int:
        wanted = min(self.terms.wanted or 0, self.terms.guest_seats)
        return max(0, max(wanted, self.terms.fewest_guests) - len(self.seated_guests))

    @property
    def not_ready(self) -> list[Member]:
        # A host who only watches is waited for unless the table was told to deal by itself.
        hosts = [m for m in self.members if m.is_host and (m.name or self.terms.wanted is None)]
        return [
            member for member in (*hosts, *self.seated_guests) if member.link and not member.ready
        ]

    @property
    def all_set(self) -> bool:
        if self.playing or self.dealing is not None or self.missing_guests or self.not_ready:
            return False
        return any(m.link and m.ready and (m.is_host or not m.sitting_out) for m in self.members)

    def begin(self, session: Session) -> None:
        self.playing, self.unfinished, self.dealing = session, None, None

    def end(self, session: Session) -> None:
        names, result = session.header.names, session.match.game.result
        self.playing, self.terms = None, self.terms.for_rematch()
        if not result:
            self.problem = "The game had to stop, because a bot failed."
            return
        self.games += 1
        self.wins.update(names[seat] for seat in result.winners)
        self.winner = names[session.winner] if session.winner else None
        self.wins = Counter(dict(self.wins.most_common(MOST_SCORED)))

    def forget_the_long_gone(self) -> None:
        gone = [each for each in self.members if not each.link and not self.has_a_claim(each)]
        for member in gone[:-MOST_GONE]:
            self.members.remove(member)
