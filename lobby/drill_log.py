"""The results of earlier drills, one small file each."""

from contextlib import suppress
from datetime import datetime
from typing import Final, Literal

from msgspec import Struct

from .. import folders
from ..engine.errors import ScrewballError
from ..replays import schema, strict_yaml
from ..replays.index import scan
from ..replays.reader import check_format
from ..replays.statistics import SlapStats
from ..replays.writer import create_file, file_stem

FORMAT: Final = 1


class DrillResult(Struct, frozen=True, kw_only=True, omit_defaults=True):
    format: int
    drill: Literal["slaps", "decisions"]
    player: str
    finished: datetime
    right: int
    wrong: int
    """False slaps, or mistakes."""
    reactions: dict[str, tuple[int, ...]] = {}
    missed: dict[str, int] = {}

    @property
    def stats(self) -> SlapStats:
        reactions = {pattern: list(times) for pattern, times in self.reactions.items() if times}
        seen = {
            p: len(reactions.get(p, ())) + self.missed.get(p, 0) for p in {*reactions, *self.missed}
        }
        return SlapStats(reactions, seen, dict(self.missed), won=self.right, false=self.wrong)


def new_result(
    drill: Literal["slaps", "decisions"],
    player: str,
    right: int,
    wrong: int,
    stats: SlapStats | None = None,
) -> DrillResult:
    stats = stats or SlapStats()
    return DrillResult(
        format=FORMAT,
        drill=drill,
        player=player,
        finished=datetime.now().astimezone().replace(microsecond=0),
        right=right,
        wrong=wrong,
        reactions={pattern: tuple(times) for pattern, times in stats.reactions.items()},
        missed=stats.missed,
    )


def save_drill(result: DrillResult) -> None:
    _, file = create_file(folders.data_dir() / "drills", file_stem(result.finished, result.drill))
    with file:
        file.write(strict_yaml.dump(schema.plain(result)).encode())


def earlier_drills(drill: str, player: str) -> list[DrillResult]:
    """Oldest first."""
    folder, results = folders.data_dir() / "drills", []
    for name in scan(folder):
        with suppress(ScrewballError):
            document = strict_yaml.load(folder / name)
            check_format(document, "drill", FORMAT)
            results.append(schema.convert(document, DrillResult, ""))
    mine = (result for result in results if (result.drill, result.player) == (drill, player))
    return sorted(mine, key=lambda result: result.finished)
