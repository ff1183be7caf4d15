"""The people in a host's room, and whether each is at the table."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Final, Protocol

from ...common.errors import InvalidInput
from ...engine.player import NO_NAME, folded
from ...engine.syn.match import AWAY_MS
from ..table.lineup import check_name
from .invite import matches, new_token
from .messages import Cast, Device, Hello, encode, refusal

HOLD_SECONDS: Final = AWAY_MS // 1000
"""How long anything is kept for someone who is away."""
MOMENT_SECONDS: Final = 2
"""How long a link may be silent before it has dropped. A page that reloads is hidden for less."""


class Presence(Enum):
    """Whether a person is at the table. The waiting room, the deal, names and games go by this."""

    HERE = auto()
    LOOKING_AWAY = auto()
    """Their link is up, but the table is not on their screen."""
    HELD = auto()
    """Their link has dropped. Their name, seat and readiness are kept, and they are waited for."""
    GONE = auto()
    """They have left, or their hold has run out. They keep only a seat in an unfinished game."""
    REMOVED = auto()

    @property
    def is_connected(self) -> bool:
        return self in (Presence.HERE, Presence.LOOKING_AWAY)

    @property
    def is_in_the_room(self) -> bool:
        return self.is_connected or self is Presence.HELD


class Link(Protocol):
    """The way to one guest."""

    @property
    def ping_ms(self) -> int | None: ...

    def send(self, text: str) -> None:
        """Queue a message, without waiting."""

    def close(self) -> None:
        """Send what is queued, and then close."""


@dataclass(eq=False)
class Member:
    name: str
    """The person's name, or empty for a screen that several of the host's people share."""
    device: Device
    token: str = field(default_factory=new_token, repr=False)
    link: Link | None = None
    presence: Presence = Presence.HERE
    heard_at: float = 0
    looked_away_at: float | None = None
    ready: bool = False
    """Wants the next deal. Everyone stops being ready when a game ends."""
    sitting_out: bool = False
    in_line: bool = False
    """Is waiting for a seat at the next deal."""
    only_watched: bool = False
    """Had no seat in the last game."""
    from_ticket: bool = False
    """Was here before the host stopped, and has not yet come back."""
    last_lobby: str = ""
    last_cast: Cast | None = None

    @property
    def is_host(self) -> bool:
        return self.device == "host"

    @property
    def has_left(self) -> bool:
        return not self.presence.is_in_the_room and not self.link

    def restart_hold(self, now: float) -> None:
        if not self.link:
            self.heard_at = now

    def arrive(self, link: Link, device: Device, now: float) -> None:
        self.link = link
        self.device = device
        self.last_lobby = ""
        self.last_cast = None
        self.from_ticket = False
        self.looked_away_at = None
        self.hear(now)

    def show_cast(self, cast: Cast) -> None:
        """Send the bots' portraits, unless this link has had them already."""
        if cast != self.last_cast:
            self.last_cast = cast
            self.send(cast)

    def hear(self, now: float, looking: bool | None = None) -> None:
        """Note that the link is up and, if the message says, whether the table is on show."""
        self.heard_at = now
        if looking:
            self.looked_away_at = None
        elif looking is not None and self.looked_away_at is None:
            self.looked_away_at = now
        self.presence = Presence.HERE if self.looked_away_at is None else Presence.LOOKING_AWAY

    def check_link(self, now: float) -> None:
        if self.is_host or not self.presence.is_in_the_room:
            return
        if now - self.heard_at >= HOLD_SECONDS:
            self.go(Presence.GONE)
        elif not self.link or now - self.heard_at > MOMENT_SECONDS:
            self.presence = Presence.HELD

    def go(self, how: Presence) -> None:
        self.presence = how
        self.ready = False

    def has_looked_away_for(self, seconds: float, now: float) -> bool:
        since = self.looked_away_at if self.presence is Presence.LOOKING_AWAY else None
        return since is not None and now - since >= seconds

    def send(self, message: object) -> None:
        if self.link:
            self.link.send(encode(message))


class Members:
    """Everyone in a room, in the order that they asked for a seat."""

    def __init__(self) -> None:
        self._all: list[Member] = []

    def __iter__(self) -> Iterator[Member]:
        return iter(self._all.copy())

    def add(self, member: Member) -> Member:
        self._all.append(member)
        return member

    def expect(self, name: str, token: str, now: float) -> Member:
        """Add someone whose link dropped when the host stopped."""
        member = Member(name, "terminal", token or new_token(), presence=Presence.HELD)
        member.heard_at = now
        member.from_ticket = True
        return self.add(member)

    def remove(self, member: Member) -> None:
        self._all.remove(member)

    def set_in_line(self, member: Member, in_line: bool) -> None:
        """Put a member in the line for seats, at its back, or take them out of it."""
        if in_line and not member.in_line:
            self.remove(member)
            self.add(member)
        member.in_line = in_line

    @property
    def guests(self) -> list[Member]:
        return [member for member in self._all if not member.is_host]

    @property
    def has_host(self) -> bool:
        return any(member.is_host for member in self._all)

    def on(self, link: Link) -> Member | None:
        return next((each for each in self._all if each.link is link), None)

    def called(self, name: str) -> Member | None:
        return next((each for each in self._all if folded(each.name) == folded(name)), None)

    def recognize(self, hello: Hello) -> Member | None:
        """Whose token a hello shows. A spare one is changed, so that its window cannot return."""
        for member in self.guests:
            if matches(hello.token, member.token):
                return member
            if matches(hello.spare_token, member.token) and not member.presence.is_connected:
                member.token = new_token()
                return member
        return None


def usable_name(typed: str) -> str:
    name = " ".join(typed.split())
    if folded(name) in ("", folded(NO_NAME)):
        raise refusal("name", "What should the others call you?")
    try:
        return check_name(name)
    except InvalidInput as error:
        raise refusal("name", f"That name will not do: {error.message}.") from None
