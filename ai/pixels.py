"""Pixel portraits as data: grids of letters and their colors. Every screen draws the same ones."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from ..common.declarations import About
from ..common.errors import InvalidInput, suggest
from ..common.files import schema, strict_yaml
from ..common.limits import Entries

FOLDER: Final = Path(__file__).with_name("portraits")
SMALL: Final = 12
LARGE: Final = 20
"""The side of each size of grid, in pixels."""
CLEAR: Final = "."
PARTS: Final = {"h": "Hair or hat", "s": "Skin", "c": "Clothes", "a": "Trim"}
"""The letters that mean the same in every packaged portrait."""
COLOR_NAMES: Final = {
    "black": "#2b2b35", "gray": "#9a9aa8", "white": "#f4f1e8", "red": "#d63c4a",
    "orange": "#f08a2c", "yellow": "#ffd75e", "green": "#58b85a", "teal": "#2fb5ac",
    "blue": "#4a8fe0", "purple": "#a566cc", "pink": "#f58fb8", "peach": "#f2c29b",
    "tan": "#cf9560", "brown": "#8a5634",
}  # fmt: skip
_SHADE: Final = 0.74

PictureName = Literal[
    "mabel", "otto", "dash", "pip", "vera", "bruno", "fizz", "doze", "shark",
    "textbook", "statue", "coin", "text",
]  # fmt: skip
Row = Annotated[str, Meta(min_length=1, max_length=LARGE)]
Changes = Entries[Annotated[int, Meta(ge=1, le=LARGE)], Row]
Colors = Entries[
    Annotated[str, Meta(min_length=1, max_length=1)], Annotated[str, Meta(max_length=9)]
]
Pixels = tuple[tuple[str, ...], ...]
"""Rows of colors such as `#f2c29b`. A clear pixel is the empty string."""


class Grid(Struct, frozen=True, omit_defaults=True):
    """A portrait in one size. A letter stands for a color, and a dot is clear."""

    calm: Annotated[tuple[Row, ...], Meta(max_length=LARGE), About("Calm", "Its rows.")] = ()
    glad: Annotated[Changes, About("Glad", "The rows that differ, by number.")] = {}
    sore: Annotated[Changes, About("Sore", "The rows that differ, by number.")] = {}
    shocked: Annotated[Changes, About("Shocked", "The rows that differ, by number.")] = {}
    blink: Annotated[Changes, About("Blink", "The rows that differ, by number.")] = {}

    def rows(self, pose: str) -> list[str]:
        """The rows for a feeling, or for `blink`."""
        changes = {} if pose == "calm" else getattr(self, pose)
        return [changes.get(number, row) for number, row in enumerate(self.calm, 1)]

    def check(self, name: str, side: int, colors: Mapping[str, str]) -> None:
        """Refuse a grid that is too large for `side`, is ragged, or has a letter with no color."""
        width = len(self.calm[0]) if self.calm else 0
        if max(width, len(self.calm)) > side:
            raise InvalidInput(f"{name} may have at most {side} rows of {side} letters")
        for pose in self.__struct_fields__:
            if pose != "calm" and max(getattr(self, pose), default=0) > len(self.calm):
                raise InvalidInput(f"{name}.{pose} changes a row that calm does not have")
            for number, row in enumerate(self.rows(pose), 1):
                place = f"row {number} of {name}.{pose}"
                if len(row) != width:
                    raise InvalidInput(f"{place} has {len(row)} letters, but row 1 has {width}")
                if strays := set(row) - {CLEAR, *colors}:
                    raise InvalidInput(f"{place} has {min(strays)!r}, which is not in `colors`")


class Portrait(Struct, frozen=True):
    colors: Colors = {}
    pixels: Grid = Grid()
    fine_pixels: Grid = Grid()


@cache
def packaged_portrait(name: PictureName | None) -> Portrait:
    if name in (None, "text"):
        return Portrait()
    return schema.build(strict_yaml.load(FOLDER / f"{name}.yaml"), Portrait)


def palette(colors: Mapping[str, str]) -> dict[str, str]:
    """Each letter's color as `#rrggbb`. A capital that has none is its small letter in shadow."""
    given = {letter: _as_hex(color) for letter, color in colors.items()}
    return {letter.upper(): _shaded(color) for letter, color in given.items()} | given


def _as_hex(color: str) -> str:
    typed = color.strip().lower().replace("grey", "gray")
    if digits := re.fullmatch(r"#?([0-9a-f]{6})", typed):
        return f"#{digits[1]}"
    if typed not in COLOR_NAMES:
        advice = suggest(typed, [*COLOR_NAMES, "six digits such as f2c29b"])
        raise InvalidInput(f"{color!r} is not a color; {advice}")
    return COLOR_NAMES[typed]


def _shaded(color: str) -> str:
    return "#" + bytes(round(part * _SHADE) for part in bytes.fromhex(color[1:])).hex()
