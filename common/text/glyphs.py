"""ASCII stand-ins for everything that Screwball draws, each one cell wide like its original."""

import os
from typing import Final

_STAND_INS: Final = {
    "♠": "S",
    "♥": "H",
    "♦": "D",
    "♣": "C",
    "★●•◆": "*",
    "○♡": "o",
    "✎": "#",
    "✗╳": "x",
    "✓▼↓": "v",
    "▶►→»▸": ">",
    "◀◄←«": "<",
    "▲↑": "^",
    "±": "~",
    "▂▃": "_",
    "─━╌–—▔▁": "-",
    "═▅▆": "=",
    "│┃║▏▕▎▊": "|",
    "░·…": ".",
    "“”": '"',
    "◢◤": "/",
    "◣": "\\",
}
_TABLE: Final = {
    **dict.fromkeys(range(0x2500, 0x2580), "+"),  # Corners and crossings.
    **dict.fromkeys(range(0x2580, 0x25A0), "#"),  # Blocks.
    **dict.fromkeys(range(0x2800, 0x2900), "*"),  # The dots that plots are drawn with.
    **{ord(glyph): plain for glyphs, plain in _STAND_INS.items() for glyph in glyphs},
}


def locale_is_ascii() -> bool:
    """Whether LC_ALL asks for ASCII. Python writes UTF-8 all the same, so no stream can tell."""
    return os.environ.get("LC_ALL") in ("C", "POSIX")


def to_ascii(text: str) -> str:
    """Swap each glyph for its stand-in. Letters are left alone, so a name stays as typed."""
    return text.translate(_TABLE)


_IBM_PC: Final = str.maketrans(
    "╭╮╰╯┏┓┗┛━┃╌╍╏╳▶◀★●✓✗…“”▁▔▏▕▎▊✎◢◤◣♡▂▃▅▆▇▍▋▉",
    '┌┐└┘╔╗╚╝═║──│▒►◄*•√x.""_-││││#◄▼►○_▄▄██▌▌█',
)


def to_ibm_pc(text: str) -> str:
    """Swap the glyphs that the Linux console's font lacks, such as round corners."""
    return text.translate(_IBM_PC)


def printable(text: str) -> str:
    """Put ? for each unprintable character of unchecked text, such as a file's name."""
    return "".join(char if char.isprintable() else "?" for char in text)
