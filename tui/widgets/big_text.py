"""Block letters, five pixels high, for ranks, countdowns and the title."""

from typing import Final

_FONT: Final = {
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
}
_HALVES: Final = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def big_text(text: str, scale: int) -> list[str]:
    """A pixel is `scale` columns wide and `scale` half rows high."""
    glyphs = [_FONT[symbol].split() for symbol in ([text] if text in _FONT else text)]
    rows = ["".join(pixel * scale for pixel in ".".join(row)) for row in zip(*glyphs, strict=True)]
    halves = [row for row in rows for _ in range(scale)]
    if len(halves) % 2:
        halves.append("." * len(rows[0]))
    return [
        "".join(_HALVES[upper + lower] for upper, lower in zip(*halves[i : i + 2], strict=True))
        for i in range(0, len(halves), 2)
    ]
