"""What a host tells a seat. None of it holds the seed, or a card that the seat may not know."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Generic, Self

from msgspec import Struct
from typing_extensions import TypeVar

from ...ai.face import Face, Feeling
from ...ai.moods import moods_in_play
from ...ai.personality import Personality
from ...common.errors import InvalidInput
from ...common.files import schema
from ...engine.events import Event, Remark, Seat
from ...engine.match import Move
from ...engine.player import Player
from ...engine.rules import Family, RulesT
from ...replays.header import Header, Mode
from ...settings.bot_record import record_of
from ...settings.config import default_settings
from .mood_words import mood_in_words

ViewT = TypeVar("ViewT", default=Any, covariant=True)
EventT = TypeVar("EventT", bound=Event, default=Event, covariant=True)


class SeatInfo(Struct, frozen=True):
    name: str
    is_person: bool


class MoodInfo(Struct, frozen=True):
    name: str
    face: Feeling = "calm"
    about: str = ""
    """When it holds and what it does in this game, as a sentence."""


def _moods_of(player: Player, game: Family) -> tuple[MoodInfo, ...]:
    """The moods that a seat's own record gives it in a game. A record may be missing or unsound."""
    if "moods" not in (player.settings or {}):
        return ()
    try:
        record = record_of(player)
    except InvalidInput:
        return ()
    faces, usual = {mood.name: mood.face for mood in record.moods}, getattr(record, game)
    if not usual:
        return ()
    return tuple(
        MoodInfo(mood.name, faces[mood.name], mood_in_words(mood, usual))
        for mood in moods_in_play(record.moods, game, usual)
    )


def _face_of(player: Player, bots: Mapping[str, Personality]) -> Face | None:
    """The face in a seat's own record or, failing that, the one that its bot has today."""
    with suppress(InvalidInput, KeyError):
        face = schema.convert((player.settings or {})["face"], Face, "face")
        return face.with_picture_among(bot.face for bot in default_settings().bots.values())
    bot = bots.get(player.bot or "")
    return bot.face if bot else None


class TableInfo(Struct, Generic[RulesT], frozen=True):
    """What stays the same for a whole game."""

    title: str
    mode: Mode
    rules: RulesT
    seats: tuple[SeatInfo, ...]
    paces: tuple[str, ...] = ()
    """The paces that can be chosen, slowest first."""
    guided: bool = False
    tags: tuple[str, ...] = ()
    """What sets this game apart, for its heading."""
    faces: dict[Seat, Face] = {}
    online: bool = False
    """The table is shared with other screens, so there are no hints and no wait can be skipped."""
    in_charge: bool = True
    """This screen may pause the game and set its pace."""
    moods: dict[Seat, tuple[MoodInfo, ...]] = {}
    """The moods that each bot can be in, if it has any."""

    @classmethod
    def of(cls, header: Header[RulesT], bots: Mapping[str, Personality] | None = None) -> Self:
        """Describe a replay's table. If it has no faces, it gets those of today's `bots`."""
        players = dict(enumerate(header.seats, 1))
        faces = {s: face for s, p in players.items() if (face := _face_of(p, bots or {}))}
        moods = {s: own for s, p in players.items() if (own := _moods_of(p, header.family))}
        seats = tuple(SeatInfo(p.name, not p.bot) for p in header.seats)
        return cls(header.title, header.mode, header.rules, seats, faces=faces, moods=moods)

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, info in enumerate(self.seats, 1) if info.is_person)


class Step(Struct, Generic[ViewT, EventT], frozen=True):
    """One move with all that followed from it, and the table just after, as a seat saw them."""

    events: tuple[EventT, ...]
    view: ViewT
    said: tuple[Remark, ...] = ()


class Status(Struct, frozen=True, kw_only=True):
    """How the table stands, which is the same for every seat."""

    t: int
    """The game's time. While the table is running, it goes on at the speed of a real clock."""
    running: bool
    countdown: int
    """The number on show while counting down to play, and otherwise 0."""
    undrawn: int | None
    """The flip that time stands still for, until a seat says that it is `Drawn`."""
    pace: str
    pace_factor: float
    muted: bool
    over: bool
    only_bots_left: bool
    away: tuple[Seat, ...]
    """The people who are not at the table just now."""
    lost: str | None = None
    """What a guest's own connection says while it cannot reach the host."""
    save_problem: str | None
    failure: str | None
    """Why the game has had to stop."""


class Update(Struct, Generic[ViewT, EventT], frozen=True, kw_only=True):
    steps: tuple[Step[ViewT, EventT], ...]
    """What has happened since this seat's last update. Its first has the whole game so far."""
    view: ViewT
    moves: tuple[Move, ...]
    in_play: bool
    """This seat still has something to play for."""
    status: Status
    greetings: tuple[Remark, ...] = ()
    """What the bots say as a pile game counts down, when its deal has been told already."""

    @property
    def said(self) -> list[Remark]:
        return [*self.greetings, *(remark for step in self.steps for remark in step.said)]
