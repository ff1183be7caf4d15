"""Which key does what at the table."""

import re
from collections.abc import Iterator
from typing import Annotated, Final

from msgspec import Meta, Struct
from msgspec.structs import asdict

from ..common.declarations import About
from ..common.errors import InvalidInput, suggest
from ..common.limits import Prose

KeyList = Annotated[tuple[Prose, ...], Meta(min_length=1, max_length=8)]

NAMED_KEYS: Final = (
    "space enter tab backspace delete insert home end pageup pagedown up down left right"
).split()
FUNCTION_KEY: Final = r"[fF]\d\d?"
_SYN_ONLY: Final = frozenset(["swap", "keep", "hint", "show"])
_PILE_ONLY: Final = frozenset(["flip", "slap"])


class Corner(Struct, frozen=True):
    flip: Annotated[Prose, About("Flip", "This person's key to flip.")]
    slap: Annotated[Prose, About("Slap", "This person's key to slap.")]


class Keys(Struct, frozen=True):
    swap: Annotated[KeyList, About("Swap", "Swaps your card, or cuts as the dealer.")]
    keep: Annotated[KeyList, About("Keep", "Keeps your card.")]
    hint: Annotated[KeyList, About("Hint", "Asks the coach.")]
    show: Annotated[KeyList, About("Show", "Shows your card, at a shared keyboard.")]
    flip: Annotated[KeyList, About("Flip", "Lays your top card on the pile.")]
    slap: Annotated[KeyList, About("Slap", "Slaps the pile.")]
    skip: Annotated[KeyList, About("Skip", "Skips an animation, or the countdown.")]
    finish: Annotated[
        KeyList, About("Finish", "Goes to the result, once no person is left in the game.")
    ]
    slower: Annotated[KeyList, About("Slower", "Slows the pace.")]
    faster: Annotated[KeyList, About("Faster", "Quickens the pace.")]
    mute: Annotated[KeyList, About("Mute", "Turns table talk off or on.")]
    log: Annotated[KeyList, About("Log", "Shows what has happened so far.")]
    save_as: Annotated[
        KeyList, About("Save as", "Saves elsewhere, if the replay cannot be written.")
    ]
    help: Annotated[KeyList, About("Help", "Shows the rules and the keys.")]
    pause: Annotated[KeyList, About("Pause", "Pauses the game.")]
    quit: Annotated[KeyList, About("Quit", "Leaves the table.")]
    shared: Annotated[
        tuple[Corner, ...],
        Meta(min_length=4, max_length=4),
        About("Shared keyboard", "Four corners of the keyboard, for people who share a pile game."),
    ]

    def of(self, setting: str) -> tuple[str, ...]:
        """The keys for one setting, such as `slap`."""
        return tuple(map(key_name, getattr(self, setting)))

    def _uses(self) -> list[tuple[str, str, str]]:
        """Every use of a key, as its setting, its action and the key."""
        settings = (name for name in asdict(self) if name != "shared")
        uses = [(name, name, key) for name in settings for key in getattr(self, name)]
        for person, corner in enumerate(self.shared, 1):
            uses += [("shared", f"person {person}'s {a}", key) for a, key in asdict(corner).items()]
        return uses

    @property
    def all(self) -> set[str]:
        return {key_name(key) for _, _, key in self._uses()}

    def first(self, setting: str) -> str:
        """The key that the screen shows for a setting."""
        return self.of(setting)[0]

    def problems(self) -> Iterator[tuple[tuple[str, ...], InvalidInput]]:
        """Unknown keys and clashes, each with the settings involved."""
        uses = self._uses()
        for index, (setting, action, key) in enumerate(uses):
            name = key_name(key)
            if len(name) != 1 and name not in NAMED_KEYS and not re.fullmatch(FUNCTION_KEY, name):
                advice = suggest(name, ["one character", *NAMED_KEYS])
                yield (setting,), InvalidInput(f"keys.{setting}: {key!r} is not a key; {advice}")
            for other_setting, other_action, other in uses[:index]:
                if (
                    name == key_name(other)
                    and action != other_action
                    and _share_a_table(setting, other_setting)
                ):
                    clash = f"keys clash: {key!r} is both {other_action} and {action}; change one"
                    yield (setting, other_setting), InvalidInput(clash)


def key_name(key: str) -> str:
    """One spelling for each key, whatever Caps Lock is doing."""
    return "space" if key == " " else key.lower()


def _share_a_table(one: str, other: str) -> bool:
    """Whether some table uses both settings."""
    tables = (_SYN_ONLY, _PILE_ONLY, {"shared"})
    return sum(one in table or other in table for table in tables) < 2
