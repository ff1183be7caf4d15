"""The move list of an exported page, as one point of view knows it."""

from typing import NamedTuple

from ..narration.review.commentary import Commentary, PointOfView
from ..narration.review.rows import Row


class Chapter(NamedTuple):
    """A round or a pile."""

    heading: Row
    moves: list[Row]


class Wording(NamedTuple):
    """The parts of a row that depend on the point of view."""

    words: str
    aside: str
    grade: str
    tone: str

    @classmethod
    def of(cls, row: Row) -> "Wording":
        return cls(
            row.words, " · ".join(filter(None, (row.aside, *row.moods))), row.grade, row.tone
        )


def chapters_of(commentary: Commentary, whose: PointOfView) -> list[Chapter]:
    return [
        Chapter(commentary.chapter_row(number, whose), commentary.move_rows(number, whose))
        for number in range(1, len(commentary.cursor.chapters) + 1)
    ]


def wordings_of(commentary: Commentary, whose: PointOfView) -> list[Wording]:
    """Every row, in the order that the page has them."""
    chapters = chapters_of(commentary, whose)
    return [Wording.of(row) for heading, moves in chapters for row in (heading, *moves)]


def all_cards(commentary: Commentary) -> PointOfView:
    """The point of view that a page opens with."""
    return PointOfView("All cards", commentary.names, all_cards=True)
