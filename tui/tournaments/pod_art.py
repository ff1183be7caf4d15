"""A tournament's pods drawn as a bracket, or as a league's rounds side by side."""

from dataclasses import dataclass, field
from typing import Final, NamedTuple

from textual.content import Content
from textual.geometry import Region, Size

from ...common.text.cells import clip
from ...play.modes.tournaments.bracket import Bracket
from ...play.modes.tournaments.pods import Pod
from ..widgets.card_art import centered, stacked

LINK: Final = 5
"""The columns between two rounds of a knockout, for the lines that join them."""
NARROWEST: Final = 14
WIDEST: Final = 38
LEAGUE_WIDTH: Final = 22
TROPHY: Final = ("▄▄█████████▄▄", "█ █████████ █", "▀▄█████████▄▀", "▀█████▀", "███", "▄▄█████▄▄")
# By whether a line leaves the cell upward, downward, to the left and to the right.
_JOINTS: Final = {
    "ud": "│", "lr": "─", "dl": "╮", "ul": "╯", "dr": "╭", "ur": "╰",
    "udl": "┤", "udr": "├", "dlr": "┬", "ulr": "┴", "udlr": "┼",
}  # fmt: skip


class Spot(NamedTuple):
    """Where a pod is in the picture."""

    pod: Pod
    round: int
    region: Region


class BracketArt(NamedTuple):
    content: Content
    size: Size
    spots: list[Spot]


@dataclass
class _Box:
    title: str
    lines: list[Content]
    column: int
    pod: Pod | None = None
    feeders: list["_Box"] = field(default_factory=list)


def _spacing(bracket: Bracket, height: int) -> tuple[bool, int, bool, int]:
    """Whether boxes are framed, their padding, whether names are spaced, and the gap between boxes.

    The first round is the tallest, so the rows left over for each of its pods decide all four.
    """
    pods = bracket.rounds[0]
    spare = (height - len(bracket.entrants)) // len(pods)
    if spare < 2:
        # With no room for frames, a blank row parts the pods, unless that makes it scroll.
        rows = len(bracket.entrants) + bool(bracket.league_rounds)  # A league has a row of titles.
        return False, 0, False, 0 if rows <= height < rows + len(pods) - 1 else 1
    padding = 1 if spare >= 5 else 0
    double_spaced = spare >= 7 + max(len(pod.entrants) for pod in pods)
    return True, padding, double_spaced, min(2, spare - 2 - 2 * padding)


def _box_width(bracket: Bracket, width: int) -> int:
    """Share the width among a league's rounds, or a knockout's rounds and its champion."""
    if bracket.league_rounds:
        return max(LEAGUE_WIDTH, min(WIDEST, width // bracket.league_rounds - 1))
    columns = len(bracket.rounds) + len(bracket.pods_to_come()) + 1
    return max(NARROWEST, min(WIDEST, (width + LINK) // columns - LINK))


class PodArt:
    """Draws one picture, as large as `room` allows. A picture that cannot fit is left to scroll."""

    def __init__(self, bracket: Bracket, selected: Pod | None, room: Size) -> None:
        self._bracket = bracket
        self._selected = selected
        self._pieces: dict[int, dict[int, Content]] = {}
        self._spots: list[Spot] = []
        self._framed, self._padding, self._double_spaced, self._gap = _spacing(bracket, room.height)
        self._width = _box_width(bracket, room.width)
        # A league's undrawn rounds are empty boxes, which are not worth scrolling to.
        self._columns = max(len(bracket.rounds), room.width // (LEAGUE_WIDTH + 1))

    def picture(self) -> BracketArt:
        if self._bracket.league_rounds:
            self._place_league(min(self._bracket.league_rounds, self._columns))
        else:
            self._place_tree(self._tree(), 0)
        lines = []
        for y in range(min(self._pieces), max(self._pieces) + 1):
            parts: list[Content | str] = []
            end = 0
            for x, piece in sorted(self._pieces.get(y, {}).items()):
                parts += [" " * (x - end), piece]
                end = x + piece.cell_length
            lines.append(Content.assemble(*parts))
        top = (0, -min(self._pieces))
        spots = [spot._replace(region=spot.region.translate(top)) for spot in self._spots]
        size = Size(max(line.cell_length for line in lines), len(lines))
        return BracketArt(stacked(lines), size, sorted(spots, key=lambda s: (s.round, s.region.y)))

    def _place_league(self, rounds: int) -> None:
        drawn = self._bracket.rounds
        for index in range(rounds):
            x = index * (self._width + 1)
            if not self._framed:
                title = Content.styled(f"  Round {index + 1}", "$quiet")
                self._pieces.setdefault(-1, {})[x] = title
            y = 0
            for number, pod in enumerate(drawn[min(index, len(drawn) - 1)], 1):
                box = self._pod_box(pod, min(index, len(drawn) - 1), number)
                if index >= len(drawn):
                    # It will be the size of the latest round's, but nobody is in it yet.
                    box = _Box(f"Round {index + 1}", [Content()] * len(box.lines), index)
                self._place(box, x, y)
                y += self._height(box) + self._gap

    def _tree(self) -> _Box:
        """The champion's box. Winners are drawn afresh, so undrawn rounds have one box each."""
        bracket = self._bracket
        boxes: list[_Box] = []
        for index, pods in enumerate(bracket.rounds):
            earlier, boxes = boxes, [self._pod_box(p, index, n) for n, p in enumerate(pods, 1)]
            for box, pod in zip(boxes, pods, strict=True):
                box.feeders = [b for b in earlier if b.pod and b.pod.order[0] in pod.entrants]
        for index, count in enumerate(bracket.pods_to_come(), len(bracket.rounds)):
            title = "Final" if count == 1 else f"Round {index + 1}"
            words = ["The winners", "meet here." if count == 1 else "are redrawn."]
            lines = [self._centered(line, "$quiet") for line in words]
            boxes = [_Box(title, lines, index, feeders=boxes)]
        name = f"★ {bracket.champions[0].name} ★" if bracket.finished else "?"
        cup = (*TROPHY, "") if self._padding and self._width >= 18 else ()
        style = "bold $gold" if bracket.finished else "$line"
        lines = [self._centered(line, style) for line in (*cup, name)]
        return _Box("Champion", lines, boxes[0].column + 1, feeders=boxes)

    def _centered(self, text: str, style: str) -> Content:
        return centered(Content.styled(clip(text, self._width - 2), style), self._width - 2)

    def _pod_box(self, pod: Pod, index: int, number: int) -> _Box:
        bracket = self._bracket
        lines: list[Content] = []
        for entrant in pod.order or pod.entrants:
            player, mark, points = bracket.player(entrant), "·", ""
            if pod.order and bracket.league_rounds:
                mark = str(pod.place_of(entrant))
                points = f" +{bracket.prizes.in_pod(pod, entrant)} "
            elif pod.order:
                mark = "★" if entrant == pod.order[0] else " "
            won = mark in ("★", "1")
            color = "$gold" if won else "$quiet" if mark == " " else "$ink"
            room = self._width - 5 - len(points)
            name = Content.styled(clip(player.name, room), "" if player.bot else "bold underline")
            line = Content.assemble(f" {mark} ", name, " " * (room - name.cell_length), points)
            if lines and self._double_spaced:
                lines.append(Content())
            lines.append(line.stylize_before(color))
        title = bracket.round_name(index)
        if len(bracket.rounds[index]) > 1:
            title = f"{title}, pod {number}" if self._width >= LEAGUE_WIDTH else f"Pod {number}"
        return _Box(title, lines, index, pod)

    def _place_tree(self, box: _Box, top: int) -> tuple[int, int]:
        """Place a box and its feeders. Return the row of its line, and the next free row."""
        x, height = box.column * (self._width + LINK), self._height(box)
        middles, free = [], top
        for feeder in box.feeders:
            middle, free = self._place_tree(feeder, free)
            middles.append(middle)
        if not middles:
            self._place(box, x, top)
            return top + height // 2, top + height + self._gap
        middle = (middles[0] + middles[-1]) // 2
        self._place(box, x, middle - height // 2)
        self._join(x - LINK, middles, middle)
        return middle, free

    def _join(self, x: int, sources: list[int], target: int) -> None:
        for y in range(sources[0], sources[-1] + 1):
            ways = {"u": y > sources[0], "d": y < sources[-1], "l": y in sources, "r": y == target}
            joint = _JOINTS["".join(way for way, leaves in ways.items() if leaves)]
            text = ("──" if ways["l"] else "  ") + joint + ("──" if ways["r"] else "  ")
            self._pieces.setdefault(y, {})[x] = Content.styled(text, "$line")

    def _is_framed(self, box: _Box) -> bool:
        return self._framed or (box.column > 0 and not self._bracket.league_rounds)

    def _height(self, box: _Box) -> int:
        return len(box.lines) + 2 * self._padding + 2 * self._is_framed(box)

    def _place(self, box: _Box, x: int, y: int) -> None:
        chosen = box.pod is not None and box.pod is self._selected
        edge, inner = "bold $gold" if chosen else "$line", self._width - 2
        # The selection differs in shape too, for terminals with no color.
        across, side, corners = ("═", "║", "╔╗╚╝") if chosen else ("─", "│", "╭╮╰╯")
        air = [Content()] * self._padding
        body = [line + " " * (inner - line.cell_length) for line in (*air, *box.lines, *air)]
        if chosen:
            body = [line.stylize_before("on $felt") for line in body]
        if self._is_framed(box):
            title = clip(f" {box.title} ", inner)
            rows = [
                Content.assemble(
                    (corners[0], edge),
                    (title, "bold $gold" if chosen else "$quiet"),
                    (across * (inner - len(title)) + corners[1], edge),
                ),
                *(Content.assemble((side, edge), line, (side, edge)) for line in body),
                Content.styled(corners[2] + across * inner + corners[3], edge),
            ]
        else:
            ends = [corners[1], *side * (len(body) - 2), corners[3]]
            pointers = ["▶" if chosen else " ", *" " * (len(body) - 1)]
            rows = [
                Content.assemble((pointer, edge), line, (end, edge))
                for pointer, line, end in zip(pointers, body, ends, strict=True)
            ]
        for row, content in enumerate(rows, y):
            self._pieces.setdefault(row, {})[x] = content
        if box.pod:
            self._spots.append(Spot(box.pod, box.column, Region(x, y, self._width, len(rows))))
