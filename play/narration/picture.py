"""A table and a game's primer in ready-made words, for a screen that knows no rules."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, get_args

from msgspec import Struct

from ...ai.face import Face, Feeling
from ...engine.events import Remark, Seat
from ..table.updates import MoodInfo
from .names import Names


class Hearts(Struct, frozen=True):
    left: int
    lost: int
    is_breaking: bool
    """Whether one has only just been lost."""


class MoodTag(Struct, frozen=True):
    name: str
    face: Feeling
    """It sets the tag's color."""


def tag_of(mood: MoodInfo | None) -> MoodTag | None:
    return MoodTag(mood.name, mood.face) if mood else None


class SeatPicture(Struct, frozen=True, kw_only=True):
    name: str
    you: bool
    away: bool
    score: str
    """Cards or lives, in words."""
    status: str
    tone: str
    """`active`, `good`, `bad`, `out` or empty, which sets its color."""
    mood: MoodTag | None = None
    card: str | None = None
    """A card's code. `?` is face down."""
    notes: tuple[str, ...] = ()
    face: str = ""
    feeling: Feeling = "calm"
    tell: str = ""
    hearts: Hearts | None = None
    stack: int | None = None
    """How many cards it holds, in a game with a pile."""


class Speech(Struct, frozen=True):
    seat: Seat
    name: str
    text: str


def speeches(remarks: Iterable[Remark], names: Names) -> tuple[Speech, ...]:
    return tuple(Speech(each.seat, names.short[each.seat], each.text) for each in remarks)


class Portrait(Struct, frozen=True):
    """A bot's pixel portrait, for a screen that knows no faces."""

    colors: dict[str, str]
    poses: dict[str, list[str]]
    """The rows for each feeling."""


def portraits_of(names: Mapping[Seat, str], faces: Mapping[Seat, Face]) -> dict[str, Portrait]:
    """The portraits at a table, by name. A bot that has only a text face has none."""
    return {
        names[seat]: Portrait(
            face.palette, {each: face.grid(True).rows(each) for each in get_args(Feeling)}
        )
        for seat, face in faces.items()
        if face.has_picture
    }


class Button(Struct, frozen=True):
    do: Literal["Keep", "Swap", "Flip", "Slap"]
    """The intent that it sends."""
    label: str
    enabled: bool


class Hold(Struct, frozen=True):
    """Marks an outcome as news, which must stay on show until it has been read."""

    reading_ms: int
    is_yours: bool
    """Whether it judges your own slap, in which case news of others does not replace it."""


class Picture(Struct, frozen=True, kw_only=True):
    heading: str
    ends_at: int | None = None
    """The game's time at which a timed game's clock runs out."""
    reminder: str
    """The rule that matters most."""
    seats: tuple[SeatPicture, ...]
    featured: tuple[int, ...] = ()
    """The seats whose cards are in the middle, for someone who holds none."""
    pile: tuple[str, ...] | None = None
    """The pile's top few cards, oldest first. None in a game that has no pile."""
    buried: int = 0
    """How many more cards lie under those."""
    pile_note: str = ""
    slapped: tuple[str, ...] = ()
    """The pattern that the pile was won on, while the table is empty."""
    situation: str = ""
    outcome: tuple[str, ...] = ()
    outcome_tone: str = ""
    hold: Hold | None = None
    shout: str = ""
    """A big moment, in a word or two."""
    said: tuple[Speech, ...] = ()
    """The table talk since the last picture."""
    lesson: str = ""
    """What a tell is, for someone who has never seen one."""
    prompt: str = ""
    if_away: str = ""
    """What the table does for you while you are away."""
    waits_ms: int | None = None
    """How long it waits for you in all, if you are away and it is waiting now."""
    last_look_ms: int
    """How long this picture stays before the result, if it is the game's last."""
    buttons: tuple[Button, ...]
    news: tuple[str, ...]
    """What has happened since the last picture."""
    spoken: tuple[str, ...]
    """The news as whole sentences for a screen reader, with every card that was flipped."""


def shout_about(seats: Sequence[Seat], shout: str, names: Names) -> str:
    """Add to a shout who it is about, unless that is you, because it is drawn over your card."""
    if not seats or any(map(names.is_you, seats)):
        return shout
    who = names.short[seats[0]] if len(seats) == 1 else f"{len(seats)} players"
    return f"{who}: {shout}"


class Example(Struct, frozen=True):
    name: str
    cards: tuple[str, ...]
    """The cards' codes, oldest first."""
    words: str


class Primer(Struct, frozen=True):
    """A game in a few lines, for someone who has never seen it. The examples follow the lines."""

    lines: tuple[str, ...]
    examples: tuple[Example, ...] = ()
