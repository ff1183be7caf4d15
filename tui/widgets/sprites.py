"""The table's pixel art: cards, a broken heart, a cup and a slapping arm. A dot is clear."""

from collections.abc import Mapping, Sequence
from typing import Final

from ...ai.pixels import Pixels
from ...engine.cards import JOKER, Card
from .big_text import letter_pixels

_SUITS: Final = {
    "S": """......#...... .....###..... ....#####.... ..#########.. .###########. #############
        ############# ############# .####.#.####. ......#...... ....#####....""",
    "H": """..###...###.. .#####.#####. ############# ############# ############# .###########.
        ..#########.. ...#######... ....#####.... .....###..... ......#......""",
    "D": """......#...... .....###..... ....#####.... ...#######... ..#########.. .###########.
        ..#########.. ...#######... ....#####.... .....###..... ......#......""",
    "C": """.....###..... ....#####.... ....#####.... ....#####.... .###.###.###. #############
        ############# #####.#.##### .###..#..###. .....###..... ....#####....""",
}
_SMALL_SUITS: Final = {
    "S": "...#... ..###.. .#####. .#####. ...#...",
    "H": ".##.##. .#####. .#####. ..###.. ...#...",
    "D": "...#... ..###.. .#####. ..###.. ...#...",
    "C": "..###.. ..###.. ###.### ###.### ...#...",
}
_HEADS: Final = {
    "J": "..###gg. .#####.g .hssss.. .hksks.. ..ssss.. .#wggw#.",
    "Q": "..g.g.g. ..ggggg. .hsksksh .hsssssh .hhsrshh .##ggg##",
    "K": ".g.gg.g. .gggggg. .sksskS. .ssssss. .eerree. #eeeeee#",
    "JOKER": "g..##..g .##bb##. .skssks. .ssssss. .srrrrs. #b#bb#b#",
}
_FIGURES: Final = {
    "J": """....#####.gg. ...#######.gg ..#########.g ..hhssssshh.. ..hskssskshh. ..hssssssshh.
        ...sssrrss... ....sssss.... ..##wwgww##.. .####wgw####. #bb###g###bb# #bb###g###bb#""",
    "Q": """...g..g..g... ...ggg#ggg... ..hhhhhhhhh.. ..hhssssshh.. .hhskssskshh. .hhssssssshh.
        .hhsssrssshh. .hhhssssshhh. .hh#sgggs#hh. .####sgs####. ##bb#####bb## #bbb##g##bbb#""",
    "K": """..g..g.g..g.. ..gg.ggg.gg.. ..gg#ggg#gg.. ..essssssse.. ..eskssskse.. ..essssssse..
        ..eeeerreee.. ..eeeeeeeee.. .##eeeeeee##. ##w##eee##w## ##w###g###w## #bw##ggg##wb#""",
}
_PAINTS: Final = {
    "g": "#e5a812", "s": "#f2c29b", "S": "#d9a078", "h": "#8a5634", "k": "#16161d", "r": "#c8102e",
    "e": "#a9a9b8", "w": "#dcdce6", "b": "#2f62c4",
}  # fmt: skip
_BROKEN_HEART: Final = ".##...##. ####..### ###..#### .###..##. ..#..##.. ...#.#..."
_CUP: Final = "..ggggg.. gggwggggg g.gwggg.g .gggggGg. ...ggG... ....g.... ...ggG... ..hhhhh.."
_ARM: Final = """....ss..... ...sss..... wsssssssss. wssssSSSS.. wssssssssss
    wssssSSSS.. wsssssssss. ..SSSSSS..."""
_RANK_SIZES: Final = {1: (1, 2), 2: (2, 1), 3: (2, 2)}
"""At each scale of card, the size of the rank's pixels and its first row."""


def _painted(grid: str, colors: Mapping[str, str]) -> Pixels:
    return tuple(tuple(colors.get(letter, "") for letter in row) for row in grid.split())


def enlarged(pixels: Pixels, times: int) -> Pixels:
    wide = (tuple(color for color in row for _ in range(times)) for row in pixels)
    return tuple(row for row in wide for _ in range(times))


def _card(width: int, height: int, paper: str, marks: Sequence[tuple[int, int, Pixels]]) -> Pixels:
    """A blank card with each mark at its column and row."""
    rows = [[paper] * width for _ in range(height)]
    for left, top, pixels in marks:
        for y, row in enumerate(pixels, top):
            for x, color in enumerate(row, left):
                rows[y][x] = color or rows[y][x]
    return tuple(map(tuple, rows))


def card_face(card: Card, scale: int, width: int, height: int, ink: str, paper: str) -> Pixels:
    """A large rank, above the suit or the court figure where there is room."""
    colors, name = _PAINTS | {"#": ink}, card.rank_name.upper()
    times, top = _RANK_SIZES[scale]
    rank = enlarged(_painted(letter_pixels("*" if card is JOKER else name), colors), times)
    marks = [((width - len(rank[0])) // 2, top, rank)]
    if scale == 2:
        marks.append((1, 12, _painted(_HEADS.get(name) or _SMALL_SUITS[card.suit], colors)))
    elif scale == 3 and name in _FIGURES:
        marks.append((2, 14, _painted(_FIGURES[name], colors)))
    elif scale == 3 and card is JOKER:
        marks.append((1, 13, enlarged(_painted(_HEADS[name], colors), 2)))
    elif scale == 3:
        marks.append((3, 13, _painted(_SUITS[card.suit], colors)))
    return _card(width, height, paper, marks)


def card_back(width: int, height: int) -> Pixels:
    def weave(x: int, y: int) -> str:
        is_inside = 0 < x < width - 3 and 0 < y < height - 3
        is_thread = (x + y) % 2 == 0 if width == 7 else (x + y) % 4 == 2 or (x - y) % 4 == 0
        return "$card-weave" if is_inside and is_thread else "$card-back"

    inner = tuple(tuple(weave(x, y) for x in range(width - 2)) for y in range(height - 2))
    return _card(width, height, "$card-face", [(1, 1, inner)])


def broken_heart() -> Pixels:
    return _painted(_BROKEN_HEART, {"#": "$bad"})


def cup() -> Pixels:
    return _painted(_CUP, _PAINTS | {"G": "#b9840c"})


def arm(length: int, sleeve: str, skin: Mapping[str, str], from_left: bool) -> Pixels:
    """An open hand at the end of a sleeve, `length` pixels in all."""
    hand = _painted(_ARM, {**_PAINTS, **skin})
    rows = (((sleeve if row[0] else "",) * length + row)[-length:] for row in hand)
    return tuple(row if from_left else row[::-1] for row in rows)
