"""A whole replay as ready-made pictures, so that its page needs no rules."""

from typing import Any, Final

from msgspec import to_builtins
from msgspec.structs import replace

from ...common.progress import report_progress
from ...engine.ers.view import ErsView
from ...engine.events import Out
from ...engine.games import GAMES
from ...replays.cursor import Cursor
from ..narration import ending
from ..narration.games import NARRATORS
from ..narration.picture import portraits_of
from ..narration.review.commentary import Commentary, PointOfView
from ..table.updates import Status, Step, Update
from .move_list import Wording, all_cards, wordings_of

_STILL: Final = Status(
    t=0,
    running=False,
    countdown=0,
    undrawn=None,
    pace="",
    pace_factor=1,
    muted=False,
    over=False,
    only_bots_left=False,
    away=(),
    save_problem=None,
    failure=None,
)


def slideshow_of(commentary: Commentary) -> dict[str, Any]:
    """Everything that the page shows, in the shape that `page/slideshow.d.ts` describes."""
    cursor, names = commentary.cursor, commentary.names
    replay = cursor.replay
    views = [all_cards(commentary), *commentary.points_of_view]
    changes: list[list[Any]] = [[] for _ in views]
    latest: list[Any] = [None] * len(views)
    for step, game in cursor.positions(cursor.steps):
        report_progress(step / len(cursor.steps))
        for index, whose in enumerate(views):
            view = game.open_view() if whose.all_cards else game.view(whose.seat)
            frame = _frame(step, view, whose, commentary)
            changes[index].append(_change(latest[index], frame))
            latest[index] = frame
    result = replay.result
    rows = [wordings_of(commentary, whose) for whose in views]
    return {
        "names": list(names.full.values()),
        "portraits": portraits_of(names.full, names.faces),
        "real_time": GAMES[replay.header.family].real_time,
        "chapter": commentary.chapter,
        "chapters": cursor.chapters,
        "steps": [_step(cursor, step) for step in cursor.steps],
        "views": [
            {"title": whose.title, "changes": each, "rows": _differing(rows[0], known)}
            for whose, each, known in zip(views, changes, rows, strict=True)
        ],
        "plot": commentary.plot,
        "headline": headline_of(commentary),
        "facts": ending.facts(replay) if result else [],
        "placings": [each[1:] for each in ending.placings(replay)] if result else [],
    }


def headline_of(commentary: Commentary) -> str:
    result = commentary.cursor.replay.result
    return ending.headline(result, commentary.names) if result else "The game is unfinished."


def notes_at(cursor: Cursor, step: int) -> list[str]:
    return [sidenote.note for sidenote in cursor.sidenotes_at(step) if sidenote.note]


def _differing(old: list[Wording], new: list[Wording]) -> list[tuple[int, Wording]]:
    return [(index, row) for index, row in enumerate(new) if row != old[index]]


def _step(cursor: Cursor, step: int) -> dict[str, Any]:
    events = cursor.events_at(step)
    return {
        "event": cursor.events_through(step) - len(events) + 1,
        "t": cursor.time_at(step),
        "notes": notes_at(cursor, step),
        "out": any(isinstance(event, Out) for event in events),
    }


def _frame(step: int, view: Any, whose: PointOfView, commentary: Commentary) -> Any:
    cursor, table = commentary.cursor, commentary.table
    events = tuple(event.seen_by(whose.seat) for event in cursor.events_at(step))
    said = tuple(remark for sidenote in cursor.sidenotes_at(step) for remark in sidenote.said)
    update = Update(
        steps=(Step(events, view, said),) if events else (),
        view=view,
        moves=(),
        in_play=False,
        status=replace(_STILL, t=cursor.time_at(step)),
    )
    picture = NARRATORS[table.rules.FAMILY].picture(table, update, whose.names)
    seats = (replace(each, you=seat == whose.seat) for seat, each in enumerate(picture.seats, 1))
    featured = tuple(commentary.featured(step, view))
    picture = replace(picture, seats=tuple(seats), featured=featured, news=(), lesson="")
    held = list(view.counts.values()) if isinstance(view, ErsView) else None
    return to_builtins(
        {"picture": picture, "comment": commentary.comment(step, view, whose), "held": held}
    )


def _change(old: Any, new: Any) -> Any:
    """What turns `old` into `new`: an object of the keys or indexes that differ, or else `new`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: _change(old[key], new[key]) for key in new if old[key] != new[key]}
    if isinstance(old, list | tuple) and isinstance(new, list | tuple) and len(old) == len(new):
        return _change(dict(enumerate(old)), dict(enumerate(new)))
    return new
