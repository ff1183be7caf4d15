"""Block letters, five pixels high, for ranks, countdowns, titles and big moments."""

from typing import Final

_FONT: Final = {
    "0": "#### #..# #..# #..# ####",
    "1": ".#. ##. .#. .#. ###",
    "2": "#### ...# #### #... ####",
    "3": "#### ...# .### ...# ####",
    "4": "#..# #..# #### ...# ...#",
    "5": "#### #... ###. ...# ###.",
    "6": "#### #... #### #..# ####",
    "7": "#### ...# ..#. .#.. .#..",
    "8": "#### #..# #### #..# ####",
    "9": "#### #..# #### ...# ####",
    "10": "#.### #.#.# #.#.# #.#.# #.###",
    "J": "..## ...# ...# #..# .##.",
    "Q": ".##.. #..#. #..#. #.##. .##.#",
    "K": "#..# #.#. ##.. #.#. #..#",
    "A": ".##. #..# #### #..# #..#",
    "*": "..#.. ##### .###. .#.#. #...#",
    "S": ".### #... .##. ...# ###.",
    "C": ".### #... #... #... .###",
    "R": "###. #..# ###. #.#. #..#",
    "E": "#### #... ###. #... ####",
    "W": "#...# #...# #.#.# ##.## #...#",
    "B": "###. #..# ###. #..# ###.",
    "L": "#... #... #... #... ####",
    "D": "###. #..# #..# #..# ###.",
    "F": "#### #... ###. #... #...",
    "G": ".### #... #.## #..# .###",
    "H": "#..# #..# #### #..# #..#",
    "I": "### .#. .#. .#. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "###. #..# ###. #... #...",
    "T": "##### ..#.. ..#.. ..#.. ..#..",
    "U": "#..# #..# #..# #..# .##.",
    "V": "#...# #...# #...# .#.#. ..#..",
    "X": "#...# .#.#. ..#.. .#.#. #...#",
    "Y": "#...# .#.#. ..#.. ..#.. ..#..",
    "Z": "#### ...# .##. #... ####",
    "!": "# # # . #",
    " ": ".. .. .. .. ..",
}
_HALVES: Final = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def letter_pixels(symbol: str) -> str:
    """One symbol's rows, with spaces between them. A # is ink."""
    return _FONT[symbol]


def big_text(text: str, scale: int) -> list[str]:
    """The text in block letters. A pixel is `scale` columns wide and `scale` half rows high."""
    glyphs = [_FONT[symbol].split() for symbol in ([text] if text in _FONT else text)]
    rows = ["".join(pixel * scale for pixel in ".".join(row)) for row in zip(*glyphs, strict=True)]
    halves = [row for row in rows for _ in range(scale)]
    if len(halves) % 2:
        halves.append("." * len(rows[0]))
    return [
        "".join(_HALVES[upper + lower] for upper, lower in zip(*halves[i : i + 2], strict=True))
        for i in range(0, len(halves), 2)
    ]


def banner(text: str, scale: int, width: int, ascii_only: bool) -> list[str]:
    """The text in the largest block letters that fit and can be drawn, or else between rules."""
    text = text.upper()
    if all(symbol in _FONT for symbol in text):
        for size in range(scale, 0, -1):
            rows = big_text(text, size)
            if len(rows[0]) <= width and not (ascii_only and size % 2):
                return rows
    spaced = " ".join(text) if 2 * len(text) + 8 <= width else text
    rule = "=" * min(width, len(spaced) + 8)
    return [rule, spaced, rule]
