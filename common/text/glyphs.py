"""ASCII stand-ins for everything that Screwball draws, each one cell wide like its original."""

from typing import Final

_STAND_INS: Final = {
    "♠": "S",
    "♥": "H",
    "♦": "D",
    "♣": "C",
    "★●•◆": "*",
    "○": "o",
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
}
_TABLE: Final = {
    **dict.fromkeys(range(0x2500, 0x2580), "+"),  # Corners and crossings.
    **dict.fromkeys(range(0x2580, 0x25A0), "#"),  # Blocks.
    **dict.fromkeys(range(0x2800, 0x2900), "*"),  # The dots that plots are drawn with.
    **{ord(glyph): plain for glyphs, plain in _STAND_INS.items() for glyph in glyphs},
}


def to_ascii(text: str) -> str:
    """Letters are left alone: a name stays as it was typed."""
    return text.translate(_TABLE)


_IBM_PC: Final = str.maketrans(
    "╭╮╰╯┏┓┗┛━┃╌╍╏╳▶◀★●✓✗…“”▁▔▏▕▎▊✎",
    '┌┐└┘╔╗╚╝═║──│▒►◄*•√x.""_-││││#',
)


def to_ibm_pc(text: str) -> str:
    """For the Linux console, whose font has some box drawing but no round corners."""
    return text.translate(_IBM_PC)


def printable(text: str) -> str:
    """For text that nothing has checked, such as a file's name or a plug-in's words."""
    return "".join(char if char.isprintable() else "?" for char in text)
