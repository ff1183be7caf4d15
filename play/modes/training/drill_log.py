"""The results of earlier drills, one small file each."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from statistics import fmean
from typing import Final, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ....common.errors import ScrewballError
from ....common.files import folders, schema, strict_yaml
from ....common.files.atomic import write_atomically
from ....common.text.dates import local_now
from ....common.text.sections import Section, millis
from ....engine.player import NO_NAME, Occupant, Person, Player, id_by_name
from ....replays.reader import check_format
from ....replays.review.reports import pattern_section
from ....replays.review.slap_stats import SlapStats
from ....replays.store import scan
from ....replays.writer import file_stem, save_new

FORMAT: Final = 1
LISTED_DRILLS: Final = 7
_LONG_AGO: Final = datetime(2000, 1, 1, tzinfo=UTC)

Drill = Literal["slaps", "decisions", "mistakes"]


class Lesson(NamedTuple):
    """One wrong answer."""

    what: str
    rule: str
    cost: float = 0


class DrillResult(Struct, frozen=True, kw_only=True, omit_defaults=True):
    format: int
    drill: Drill
    player: str
    player_id: str | None = None
    finished: datetime
    right: int
    wrong: int
    """The false slaps, or the mistakes."""
    reactions: dict[str, tuple[int, ...]] = {}
    missed: dict[str, int] = {}
    answers: dict[str, bool] = {}
    """Whether each old mistake was answered rightly, by its key."""

    def is_by(self, person: Person) -> bool:
        return bool(person.seat_among([Occupant.of(Player(self.player, id=self.player_id))]))

    @property
    def stats(self) -> SlapStats:
        reactions = {pattern: list(times) for pattern, times in self.reactions.items() if times}
        seen = {
            p: len(reactions.get(p, ())) + self.missed.get(p, 0) for p in {*reactions, *self.missed}
        }
        return SlapStats(reactions, seen, dict(self.missed), won=self.right, false=self.wrong)


def new_result(
    drill: Drill,
    person: Person,
    right: int,
    wrong: int,
    stats: SlapStats | None = None,
    answers: dict[str, bool] | None = None,
) -> DrillResult:
    stats = stats or SlapStats()
    # The id of a first player who has no name yet may not have been saved.
    goes_by_name = not person.id or (person.name == NO_NAME and id_by_name(NO_NAME) in person.ids)
    return DrillResult(
        format=FORMAT,
        drill=drill,
        player=person.name,
        player_id=None if goes_by_name else person.id,
        finished=local_now(),
        right=right,
        wrong=wrong,
        reactions={pattern: tuple(times) for pattern, times in stats.reactions.items()},
        missed=stats.missed,
        answers=answers or {},
    )


def save_drill(result: DrillResult, over: Path | None = None) -> Path:
    """Save a result in a new file, or `over` the one that holds the same drill from earlier."""
    data = strict_yaml.dump(schema.plain(result)).encode()
    if over:
        write_atomically(over, data)
        return over
    return save_new(folders.data_dir() / "drills", file_stem(result.finished, result.drill), data)


def read_drill(path: Path) -> DrillResult:
    document = strict_yaml.load(path)
    check_format(document, "drill", FORMAT)
    return schema.convert(document, DrillResult, "")


def earlier_drills(drill: str, player: Person, but_not: Collection[Path] = ()) -> list[DrillResult]:
    """A player's saved results in one drill, oldest first."""
    folder = folders.data_dir() / "drills"
    results = []
    for path in sorted({folder / name for name in scan(folder)}.difference(but_not)):
        with suppress(ScrewballError):
            results.append(_in_the_past(read_drill(path)))
    mine = (each for each in results if each.drill == drill and each.is_by(player))
    return sorted(mine, key=lambda result: result.finished.timestamp())


def _in_the_past(result: DrillResult) -> DrillResult:
    """Move a date that has not come into the past, so that a wrong clock puts nothing off."""
    is_to_come = result.finished > datetime.now(UTC)
    return replace(result, finished=_LONG_AGO) if is_to_come else result


def lesson_sections(lessons: Sequence[Lesson]) -> list[Section]:
    """The wrong answers, under the one rule that would have saved most."""
    if not lessons:
        return [Section("What you got wrong", lines=["Nothing. Every answer was right."])]
    rule = max(lessons, key=lambda one: sum(e.cost for e in lessons if e.rule == one.rule)).rule
    return [
        Section("One rule to remember", lines=[rule]),
        Section("What you got wrong", lines=[lesson.what for lesson in lessons]),
    ]


def drill_report(result: DrillResult, earlier: Sequence[DrillResult], title: str) -> list[Section]:
    def row(drill: DrillResult) -> list[object]:
        when = "undated" if drill.finished == _LONG_AGO else f"{drill.finished:%Y-%m-%d %H:%M}"
        when = "this one" if drill is result else when
        return [when, drill.right, drill.wrong]

    notes = [_comparison(result, earlier)]
    listed = [result, *reversed(earlier[-LISTED_DRILLS:])]
    if result.drill != "slaps":
        return [Section(title, ["Drill", "Right", "Wrong"], [row(each) for each in listed], notes)]
    rows = [[*row(d), sum(d.missed.values()), millis(d.stats.median_ms)] for d in listed]
    history = Section(title, ["Drill", "Slapped", "False", "Missed", "Median"], rows, notes)
    return [history, pattern_section("By pattern", result.stats)]


def _comparison(result: DrillResult, earlier: Sequence[DrillResult]) -> str:
    if result.drill == "mistakes":
        return "Right ones come back after a day, then four days. Wrong ones come back next time."
    if not earlier:
        return "This is your first. The next will be set against it."
    if result.drill == "decisions":
        average = fmean(each.right for each in earlier)
        return f"{result.right} right, against your average of {average:.1f}."
    now, before = result.stats.median_ms, [ms for each in earlier if (ms := each.stats.median_ms)]
    if not now or not before:
        return "There are no times to compare."
    gain = fmean(before) - now
    best = " Your best yet!" if now < min(before) else ""
    return f"{abs(gain):.0f} ms {'faster' if gain >= 0 else 'slower'} than your average.{best}"
