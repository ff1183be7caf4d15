"""A whole game as plain HTML, which can be read where scripts do not run.

An iPhone shows an attachment in that way. Where they do run, `page/scoresheet.js` sets the notes,
the move list and the report beside the table.
"""

from collections.abc import Iterator, Sequence
from typing import Final

from ...common.text.sections import Section
from ..narration import ending
from ..narration.review.commentary import Comment, Commentary
from ..narration.review.rows import Row
from .markup import Html, joined, tag
from .move_list import Chapter, Wording, all_cards, chapters_of
from .slideshow import headline_of, notes_at

_REASONS: Final = ("reason", "detail", "footnote")


def scoresheet_of(commentary: Commentary) -> dict[str, Html]:
    """Each part of the scoresheet, by its name in `page/replay.html`."""
    chapters = chapters_of(commentary, all_cards(commentary))
    return {
        "outcome": joined(*_outcome(commentary)),
        "notes": joined(*_notes(chapters, commentary)),
        "moves": joined(*(_chapter(each, commentary) for each in chapters)),
        "report": joined(*(part for each in commentary.report for part in _section(each))),
    }


def _outcome(commentary: Commentary) -> Iterator[Html]:
    replay = commentary.cursor.replay
    yield tag("h2", headline_of(commentary))
    if replay.result:
        players = [_player(each.place, each.name, each.score) for each in ending.placings(replay)]
    else:
        players = [_player("", name, "") for name in replay.header.names.values()]
    yield tag('ol class="rows"', *players)
    if replay.result:
        yield tag('div class="quiet"', *_paragraphs(ending.facts(replay)))


def _player(place: str, name: str, score: str) -> Html:
    return tag("li", tag("span", place), tag("bdi", name), tag('span class="quiet"', score))


def _notes(chapters: Sequence[Chapter], commentary: Commentary) -> list[Html]:
    notes = [
        tag(
            f'a data-step="{row.step}"',
            tag("b", f"{heading.label}, move {row.step}"),
            tag("bdi", note),
        )
        for heading, moves in chapters
        for row in moves
        for note in notes_at(commentary.cursor, row.step)
    ]
    return [tag("h2", "Notes"), *notes] if notes else []


def _chapter(chapter: Chapter, commentary: Commentary) -> Html:
    heading, moves = chapter
    cursor, whose = commentary.cursor, all_cards(commentary)
    items = []
    positions = cursor.positions(range(moves[0].step, moves[-1].step + 1))
    for row, (step, game) in zip(moves, positions, strict=True):
        notes = (tag('p class="note"', note) for note in notes_at(cursor, step))
        verdict = _verdict(commentary.comment(step, game.open_view(), whose))
        items.append(tag("li", tag("a", *_row(row)), *notes, verdict))
    label = tag("small", heading.label, " ✎" if heading.has_note else "")
    return tag("details", tag("summary", label, *_row(heading)), tag("ol", *items))


def _row(row: Row) -> Iterator[Html]:
    """What `drawRow` in `page/scoresheet.js` redraws for another point of view."""
    words, aside, grade, tone = Wording.of(row)
    yield tag(f'span class="{tone}"' if tone else "span", words)
    if grade:
        yield tag("b", grade)
    if aside:
        yield tag("i", aside)


def _verdict(comment: Comment) -> str:
    """The coach's verdict on a move, or why it has none. A good move needs only its figures."""
    lines = list(zip(comment.lines, comment.kinds, strict=True))
    if not comment.verdict:
        footnotes = _paragraphs([line for line, kind in lines if kind == "footnote"])
        return tag("aside", *footnotes) if footnotes else ""
    figures = [f"{bar.label}: {bar.figure}" for bar in comment.bars]
    reasons = [line for line, kind in lines if kind in _REASONS and comment.tone != "good"]
    verdict = tag(f'strong class="{comment.tone}"', comment.verdict)
    return tag("aside", verdict, *_paragraphs([*figures, *reasons]))


def _section(section: Section) -> Iterator[Html]:
    def line(name: str, cells: Sequence[object]) -> Html:
        texts = ["-" if cell is None else str(cell) for cell in cells]
        words = (tag(name, text) for text in texts[: section.words])
        figures = (tag(f'{name} class="figure"', text) for text in texts[section.words :])
        return tag("tr", *words, *figures)

    yield tag("h2", section.title)
    if section.rows:
        rows = (line("td", cells) for cells in section.rows)
        yield tag('div class="figures"', tag("table", line("th", section.columns), *rows))
    yield from _paragraphs(section.lines)


def _paragraphs(lines: Sequence[str]) -> list[Html]:
    return [tag("p", line) for line in lines if line]
