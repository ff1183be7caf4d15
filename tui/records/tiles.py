"""The headline figures along the top of the records."""

from typing import Final, NamedTuple

from textual.content import Content

from ..widgets.big_text import big_text
from ..widgets.card_art import stacked
from ..widgets.key_bar import KeyBar
from ..widgets.panel import Panel
from .tabs import Subject

TILES: Final = 5


class Statistic(NamedTuple):
    title: str
    number: int | None
    unit: str = ""
    missing: str = "none yet"
    """What to say if there is no number."""
    key: str | None = None
    """The key that a click on it presses."""


def figures(subject: Subject) -> list[Statistic]:
    player, career = subject.player, subject.career
    rating = (
        Statistic("Rating", None, missing="by level") if player.bot else Statistic("Rating", None)
    )
    if career and career.ratings:
        latest = list(career.ratings.values())[-1]
        rating = Statistic(
            "Rating", latest.history[-1].rating, "so far" if latest.provisional else ""
        )
    share = round(100 * player.wins / player.games) if player.games else None
    entered = f"of {len(player.tournaments)}" if player.tournaments else ""
    return [
        Statistic("Games", player.games, "played"),
        Statistic("Won", share, "%"),
        Statistic("Best slap", player.best_ms, "ms", key="b"),
        rating,
        Statistic("Titles", player.titles, entered),
    ]


class Tile(Panel):
    def on_click(self) -> None:
        if self.key:
            self.post_message(KeyBar.Pressed(self.key))

    def show(self, figure: Statistic, large: bool) -> None:
        large = large and not self.look.ascii  # Small block letters need half blocks.
        self.border_title = Content(figure.title)
        self.key = figure.key
        self.set_class(large, "large")
        unit = Content.styled(f" {figure.unit}".rstrip(), "$quiet")
        if figure.number is None:
            self.put(figure.missing, "$quiet")
        elif large and figure.number >= 0:
            # Digit by digit, because the font's own 10 is the narrow one for a card.
            digits = [big_text(digit, 1) for digit in str(figure.number)]
            rows = [Content.styled(" ".join(row), "$gold") for row in zip(*digits, strict=True)]
            blank = " " * unit.cell_length
            self.put(stacked([rows[0] + blank, rows[1] + unit, rows[2] + blank]))
        else:
            self.put(Content.styled(str(figure.number), "bold $gold") + unit)
