"""The folder of replays: listing it, finding a game to continue, and deleting one."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Final, Self

from msgspec import Struct

from ..engine.errors import InvalidInput, ScrewballError
from ..engine.events import Seat
from ..engine.games import GAMES
from ..engine.progress import Progress
from ..engine.rules import Family
from ..files.lock import Lock
from ..text.words import count_of
from .header import Mode
from .index import Index, scan
from .reader import read_replay
from .replay import Replay

SAMPLES: Final = Path(__file__).parent / "samples"


class Summary(Struct, frozen=True, array_like=True, gc=False):
    started: float
    game: str
    title: str
    family: Family
    mode: Mode
    seed: str
    """As text, because it may be too big for the cache's integers."""
    names: tuple[str, ...]
    bots: tuple[str | None, ...]
    """Each seat's `bot` or `bot@level`. None for a person."""
    winners: tuple[Seat, ...] | None
    """None while the game is unfinished."""
    length: int
    """In rounds, or in flips for a pile game."""
    duration_ms: int
    tags: tuple[str, ...]
    in_records: bool
    rung: str | None

    @classmethod
    def of(cls, replay: Replay) -> Self:
        header = replay.header
        mode = () if header.mode == "game" else (header.mode,)
        counted = GAMES[header.family].unit_event
        return cls(
            started=header.started.timestamp(),
            game=header.game,
            title=header.title,
            family=header.family,
            mode=header.mode,
            seed=str(header.seed),
            names=tuple(seat.name for seat in header.seats),
            bots=tuple(f"{s.bot}@{s.level}" if s.bot and s.level else s.bot for s in header.seats),
            winners=replay.result.winners if replay.result else None,
            length=sum(isinstance(event, counted) for event in replay.events),
            duration_ms=replay.events[-1].t if replay.events else 0,
            tags=(*mode, *header.fixed, *sorted(replay.marks)),
            in_records=replay.in_records,
            rung=header.rung,
        )

    def seat_of(self, person: str) -> Seat | None:
        seats = enumerate(zip(self.names, self.bots, strict=True), 1)
        return next((seat for seat, (name, bot) in seats if name == person and not bot), None)

    @property
    def outcome(self) -> str:
        if self.winners is None:
            return "unfinished"
        return (
            " & ".join(self.names[s - 1] for s in self.winners) + " won" if self.winners else "draw"
        )

    @property
    def extent(self) -> str:
        return count_of(self.length, GAMES[self.family].unit)


SUMMARIES: Final = Index("summaries", Summary, Summary.of)


def summaries(folder: Path, progress: Progress | None = None) -> dict[str, Summary | str]:
    """Each file's summary or, for a damaged file, what is wrong with it."""
    return SUMMARIES.look_up(folder, scan(folder), progress)


def unfinished(folder: Path) -> Iterator[Replay]:
    """The games that someone left, latest first. A tournament continues its own."""
    latest_first = sorted(scan(folder).items(), key=lambda file: file[1], reverse=True)
    in_doubt = (file for file in latest_first if not _ends_with_result(folder / file[0]))
    for name, game in SUMMARIES.each(folder, in_doubt):
        if isinstance(game, Summary) and game.winners is None and game.mode != "tournament":
            with suppress(ScrewballError):
                if not (replay := read_replay(folder / name)).result:
                    yield replay


def _ends_with_result(path: Path) -> bool:
    """A glance that saves refereeing thousands of finished games when there is no index yet."""
    try:
        with path.open("rb") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - 100))
            tail = file.read()
    except OSError:
        return False
    return b"\n- {do: end," in tail and tail.endswith((b"}\n", b"}\r\n"))


def delete(path: Path) -> None:
    claim = Lock(path)
    try:
        path.unlink()
    except OSError as error:
        raise InvalidInput(f"cannot be deleted: {error.strerror}", str(path)) from None
    finally:
        claim.release()
