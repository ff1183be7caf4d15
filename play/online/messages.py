"""What a guest and a host say to each other. Each message is one JSON object, named by `do`."""

from typing import Annotated, Any, Final, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from ... import __version__
from ...common.errors import ScrewballError
from ...engine.cards import card_with_code
from ...engine.events import Seat
from ...engine.rules import Family
from ..narration.picture import Picture, Portrait, Primer
from ..table import intents

PROTOCOL: Final = 3
"""Raise this whenever a guest and a host of different releases would misunderstand each other."""

Device = Literal["host", "terminal", "browser"]
State = Literal["ready", "not ready", "away", "watching"]
Reason = Literal["version", "invite", "name", "full", "removed", "replaced", "closed", "junk"]


class Garbled(ScrewballError):
    """The other side sent something that is not a message, or that makes no sense."""


class _Message(Struct, frozen=True, tag=True, tag_field="do"):
    pass


# From a guest. The intents of table/intents.py travel as they are.


class Hello(_Message, frozen=True):
    """The first message. `protocol` and `version` must stay as they are in every release."""

    protocol: int
    version: str
    secret: str
    name: str
    token: str = ""
    """The token from an earlier `Welcome`, to get the same seat back."""
    device: Literal["terminal", "browser"] = "terminal"
    spare_token: str = ""
    """The token that another window is using. It counts only if that window has gone silent."""


class Here(_Message, frozen=True):
    """The guest is still there. It is sent twice a second, so that silence means something."""

    looking: bool


class Waited(_Message, frozen=True):
    """No slap or flip was made in the first `ms` after flip number `on` was drawn."""

    on: int
    ms: intents.Reading


class Ready(_Message, frozen=True):
    """The guest wants the next deal."""


class SitOut(_Message, frozen=True):
    out: bool


class Bye(_Message, frozen=True):
    pass


FromGuest = Here | Waited | Ready | SitOut | Bye | intents.Intent


# From the host.


class Welcome(_Message, frozen=True):
    token: Annotated[str, Meta(max_length=64)]


class Refused(_Message, frozen=True):
    """The last message. It must stay as it is in every release."""

    reason: Reason
    text: str


class Introduction(_Message, frozen=True):
    """What is being played, for a browser that has the invite but has yet to give a name."""

    title: str
    primer: Primer
    playing: bool


class Beat(_Message, frozen=True):
    """The host is still there. A browser cannot see the socket's own pings."""


class Entry(Struct, frozen=True, kw_only=True):
    """One line of the waiting room."""

    name: str
    kind: Device | Literal["bot"]
    seat: Seat | None
    """The seat, or None for an onlooker."""
    state: State
    ping_ms: int | None = None


class Lobby(_Message, frozen=True, kw_only=True):
    title: str
    summary: str
    """The rules in one line."""
    rules: dict[str, str]
    """The rules in force, by topic."""
    entries: tuple[Entry, ...]
    you: str
    sitting_out: bool
    ready: bool
    score: str
    """Everyone's wins so far."""
    playing: bool
    resuming: bool
    """The next deal goes on with a saved game."""
    news: str
    """What the table is waiting for."""
    rematch: bool = True
    """Whether the next deal is of the last game played, under the same rules."""
    primer: Primer | None = None
    """The game in a few lines. Only a browser is sent it."""


class Cast(_Message, frozen=True):
    """The bots' portraits, by name. Only a browser is sent them, and only when they change."""

    portraits: dict[str, Portrait]


class Told(_Message, frozen=True):
    """The game has changed."""

    update: Raw
    """An `Update`, whose type depends on the game."""
    picture: Picture | None = None
    """The table in ready-made words. Only a browser is sent it."""


class Seated(_Message, frozen=True):
    """A game has begun, or this guest has come to one that is under way."""

    family: Family
    table: Raw
    seat: Seat | None
    told: Told


class Finished(_Message, frozen=True):
    replay: str
    """The YAML, which is the first that a guest hears of the seed."""
    headline: str
    facts: tuple[str, ...]
    placings: tuple[tuple[str, str, str], ...]
    """Place, name and score."""
    page: str = ""
    """Where the host serves the game as a web page, from the invite's address."""


FromHost = Welcome | Refused | Beat | Lobby | Cast | Seated | Told | Finished


class Refusal(ScrewballError):
    def __init__(self, refused: Refused) -> None:
        super().__init__(refused.text)
        self.refused = refused


def refusal(reason: Reason, text: str) -> Refusal:
    return Refusal(Refused(reason, text))


class _AnyHello(Struct):
    protocol: int
    version: Annotated[str, Meta(pattern=r"^[\w.+!-]{1,30}\Z")]


_ENCODER: Final = msgspec.json.Encoder(enc_hook=lambda card: card.code)


def encode(message: object) -> str:
    return _ENCODER.encode(message).decode()


def raw(part: object) -> Raw:
    return Raw(_ENCODER.encode(part))


def decode(data: str | bytes | Raw, kind: Any) -> Any:
    try:
        return msgspec.json.decode(data, type=kind, dec_hook=_card)
    except (msgspec.MsgspecError, RecursionError, UnicodeError, ScrewballError) as error:
        raise Garbled(f"a message could not be read ({type(error).__name__})") from None


def _card(_: type, code: object) -> object:
    return card_with_code(str(code))


def read_hello(data: str | bytes) -> Hello:
    """Read a `Hello`, version first, because another release's may differ in all else."""
    theirs: _AnyHello = decode(data, _AnyHello)
    if theirs.protocol != PROTOCOL:
        older = "You" if theirs.protocol < PROTOCOL else "The host"
        raise refusal(
            "version",
            f"You have Screwball {theirs.version} (protocol {theirs.protocol}) and the host has"
            f" {__version__} (protocol {PROTOCOL}). {older} should upgrade.",
        )
    hello: Hello = decode(data, Hello)
    return hello
