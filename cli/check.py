"""`screwball check`"""

from pathlib import Path
from typing import Any

import click

from ..common.errors import ScrewballError
from ..common.text.words import count_of
from ..engine.ers.events import Slap
from ..replays.annotations import Annotations
from ..replays.reader import read_replay
from ..replays.replay import Replay
from ..replays.review.tells import tells_in
from ..replays.sidenotes import remarks_in
from ..replays.summary import Summary
from . import options
from .output import Printer, print_errors, print_json


@click.command()
@click.argument("files", nargs=-1, required=True, type=options.PATH)
@options.reporting
def check(files: tuple[Path, ...]) -> None:
    """Referee replays move by move.

    A replay holds its own rules, so no config is read. An unfinished game is not an error.
    """
    out, reports, failed = Printer(), [], False
    for path in files:
        try:
            replay = read_replay(path)
        except ScrewballError as error:
            print_errors(error)
            failed = True
            continue
        if options.wants_json():
            reports.append(_report(replay))
            continue
        game = Summary.of(replay)
        cut_off = "; cut off after its last whole event" if replay.cut_off else ""
        facts = (
            f"{game.title}, {game.extent}, {count_of(replay.stored or 0, 'event')}, {game.outcome}"
        )
        out.line(f"{path}: ok. {facts}{cut_off}")
    if options.wants_json():
        print_json(reports)
    if failed:
        raise SystemExit(1)


def _report(replay: Replay) -> dict[str, Any]:
    slaps = [event for event in replay.events if isinstance(event, Slap)]
    return {
        "file": str(replay.path),
        "game": replay.header.game,
        "players": list(replay.header.names.values()),
        "events": replay.stored,
        "finished": replay.result is not None,
        "cut_off": replay.cut_off,
        "winners": list(replay.result.winners) if replay.result else [],
        "label": replay.header.label,
        "starred": replay.header.starred,
        "notes": [
            {"event": index + 1, "text": text}
            for index, text in Annotations.of(replay).notes.items()
        ],
        "slaps": [
            {
                "seat": s.seat,
                "reaction_ms": None if s.untimed else s.reaction_ms,
                "outcome": s.outcome,
            }
            for s in slaps
        ],
        "remarks": [
            {"event": index + 1, "seat": remark.seat, "text": remark.text}
            for index, remark in remarks_in(replay.sidenotes)
        ],
        "moods": [
            {"event": index + 1, "seat": change.seat, "mood": change.mood}
            for index, event in enumerate(replay.events)
            for change in event.mood_changes
        ],
        "tells": [
            {
                "event": seen.event + 1,
                "seat": tell.seat,
                "how": tell.how,
                "shows": tell.shows,
                "honest": tell.shows == seen.truth,
            }
            for seen in tells_in(replay)
            if (tell := seen.tell).shows
        ],
    }
