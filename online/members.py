"""The people in a host's room, and who may come in."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final, Protocol

from ..engine.errors import InvalidInput
from ..replays.person import NO_NAME, folded
from ..table.lineup import check_name
from .invite import matches, new_token
from .messages import Device, Hello, encode, refusal

SILENCE_SECONDS: Final = 2
"""Someone who has said nothing for this long is away."""


class Link(Protocol):
    """The way to one guest."""

    @property
    def ping_ms(self) -> int | None: ...

    def send(self, text: str) -> None:
        """It never waits."""

    def close(self) -> None:
        """After sending what is queued."""


@dataclass(eq=False)
class Member:
    name: str
    """Empty for the host's own screen, when that is no one person's."""
    device: Device
    token: str = field(default_factory=new_token, repr=False)
    link: Link | None = None
    heard_at: float = 0
    looking: bool = True
    ready: bool = False
    """For the next deal. Everyone stops being ready when a game ends."""
    sitting_out: bool = False
    left: bool = False
    """Gone by choice, not by a lost link, so the table does not wait."""
    removed: bool = False
    last_lobby: str = ""

    @property
    def is_host(self) -> bool:
        return self.device == "host"

    def is_away(self, now: float) -> bool:
        silent = not self.is_host and now - self.heard_at > SILENCE_SECONDS
        return not self.link or not self.looking or silent

    def send(self, message: object) -> None:
        if self.link:
            self.link.send(encode(message))


class Members:
    """In the order that they came."""

    def __init__(self) -> None:
        self._all: list[Member] = []

    def __iter__(self) -> Iterator[Member]:
        return iter(self._all.copy())

    def add(self, member: Member) -> Member:
        self._all.append(member)
        return member

    def remove(self, member: Member) -> None:
        self._all.remove(member)

    def on(self, link: Link) -> Member | None:
        return next((each for each in self._all if each.link is link), None)

    def called(self, name: str) -> Member | None:
        return next((each for each in self._all if folded(each.name) == folded(name)), None)

    def holder_of(self, hello: Hello) -> Member | None:
        guests = (each for each in self._all if not each.is_host)
        return next((each for each in guests if matches(hello.token, each.token)), None)


def usable_name(typed: str) -> str:
    name = " ".join(typed.split())
    if folded(name) in ("", folded(NO_NAME)):
        raise refusal("name", "What should the others call you?")
    try:
        return check_name(name)
    except InvalidInput as error:
        raise refusal("name", f"That name will not do: {error.message}.") from None
