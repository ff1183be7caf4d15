"""Each player's record, worked out from the replays and the finished tournaments."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from statistics import fmean
from typing import Any, Final, NamedTuple, TypeVar

from ..ai.syn.coach import Account, review_game
from ..engine.events import Seat
from ..engine.progress import Progress
from ..engine.syn.rules import SynRules
from ..replays.index import Index, scan
from ..replays.replay import Replay
from ..replays.store import SUMMARIES, Summary
from ..review.slap_stats import SlapStats, slap_stats

K = TypeVar("K")

LEADERBOARD_SLAPS: Final = 10
"""The leaderboard takes those with more slaps than this."""


def _accounts(replay: Replay[SynRules]) -> list[Account]:
    header = replay.header
    return list(review_game(header.rules, len(header.seats), replay.events).accounts.values())


ACCOUNTS: Final = Index("accounts", list[Account], _accounts)


def slaps_on_record(replay: Replay[Any]) -> list[tuple[str | None, SlapStats]]:
    """Each seat's slaps, with the name of the person in it."""
    if replay.header.family != "ers" or not replay.in_records:
        return []
    people = [None if player.bot else player.name for player in replay.header.seats]
    return list(zip(people, slap_stats(replay).values(), strict=True))


SLAPS: Final = Index("slaps", list[tuple[str | None, SlapStats]], slaps_on_record)


class Finish(NamedTuple):
    name: str
    bot: str | None
    level: str | None
    place: int
    points: int


class TournamentResult(NamedTuple):
    started: datetime
    game: str
    title: str
    kind: str
    finishes: Sequence[Finish]
    """Best first."""

    @property
    def champions(self) -> list[str]:
        return [finish.name for finish in self.finishes if finish.place == 1]

    def is_shared(self, place: int) -> bool:
        return sum(finish.place == place for finish in self.finishes) > 1


@dataclass
class Rivalry:
    """A person's results against one bot at one game, whatever its level."""

    games: int = 0
    wins: int = 0
    levels: set[str] = field(default_factory=set)


@dataclass
class GameRecord:
    title: str
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0

    def count(self, won: bool) -> None:
        self.games += 1
        self.wins += won
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)


@dataclass
class PlayerRecord:
    name: str
    bot: bool
    label: str = ""
    """What the player is called at the table."""
    levels: set[str] = field(default_factory=set)
    outcomes: list[bool] = field(default_factory=list)
    """Whether each finished game was won, oldest first."""
    rivals: dict[tuple[str, str], Rivalry] = field(default_factory=dict)
    """By bot and game."""
    tournaments: list[tuple[TournamentResult, Finish]] = field(default_factory=list)
    """Oldest first."""
    by_game: dict[str, GameRecord] = field(default_factory=dict)
    met: Counter[str] = field(default_factory=Counter)
    """Games against each bot at each level."""
    beat: Counter[str] = field(default_factory=Counter)
    """Of those, the games won."""
    marked: Counter[str] = field(default_factory=Counter)
    """Games with a chosen seed or deal, or with hints."""
    slaps: SlapStats = field(default_factory=SlapStats)
    trend: list[float] = field(default_factory=list)
    """The median reaction of each game, oldest first."""
    account: Account = field(default_factory=Account)

    @property
    def games(self) -> int:
        return sum(record.games for record in self.by_game.values())

    @property
    def wins(self) -> int:
        return sum(record.wins for record in self.by_game.values())

    @property
    def titles(self) -> int:
        return sum(finish.place == 1 for _, finish in self.tournaments)

    @property
    def mean_ms(self) -> float | None:
        return fmean(times) if (times := self.slaps.times) else None

    @property
    def best_ms(self) -> int | None:
        return min(self.slaps.times, default=None)


@dataclass
class Records:
    players: list[PlayerRecord]
    """People first, then by games played. A bot has a record for each level, as `otto@hard`."""
    gathered: list[PlayerRecord]
    """The same, but each bot has one record for all of its levels."""
    per_game: dict[tuple[str, bool], dict[str, PlayerRecord]]
    """Each gathered record, by its name and whether it is a bot's, split by game."""
    titles: dict[str, str]
    """Of the games."""
    tournaments: Sequence[TournamentResult]
    damaged: int

    @property
    def leaderboard(self) -> list[PlayerRecord]:
        return fastest(self.players)

    def bot_label(self, key: str) -> str:
        return next((bot.label for bot in self.gathered if bot.bot and bot.name == key), key)


def fastest(players: Sequence[PlayerRecord]) -> list[PlayerRecord]:
    timed = [player for player in players if len(player.slaps.times) > LEADERBOARD_SLAPS]
    return sorted(timed, key=lambda player: player.mean_ms or 0)


_Book = dict[tuple[str, bool], PlayerRecord]


def load_records(
    folder: Path, progress: Progress | None = None, tournaments: Sequence[TournamentResult] = ()
) -> Records:
    def stage(number: int) -> Progress | None:
        return (lambda done: progress((number + done) / 3)) if progress else None

    stamps = scan(folder)
    summaries = SUMMARIES.look_up(folder, stamps, stage(0))
    games = {name: s for name, s in summaries.items() if isinstance(s, Summary) and s.in_records}
    piles = {name: stamps[name] for name, game in games.items() if game.family == "ers"}
    graded = {name: stamps[name] for name, game in games.items() if is_graded(game)}
    slaps = SLAPS.look_up(folder, piles, stage(1))
    accounts = ACCOUNTS.look_up(folder, graded, stage(2))
    by_level: _Book = {}
    gathered: _Book = {}
    per_game: dict[tuple[str, bool], dict[str, PlayerRecord]] = {}
    titles = {}
    for name in sorted(games, key=lambda name: (games[name].started, stamps[name])):
        game = games[name]
        titles[game.game] = game.title
        for place, (person, bot) in enumerate(zip(game.names, game.bots, strict=True)):
            key, whole = (bot or person, bool(bot)), (_split(bot)[0] if bot else person, bool(bot))
            for player in (
                _record_in(by_level, key, key),
                _record_in(gathered, whole, whole),
                _record_in(per_game.setdefault(whole, {}), game.game, whole),
            ):
                _count_result(player, game, place + 1)
                if isinstance(seats := slaps.get(name), list):
                    player.slaps.add(stats := seats[place][1])
                    if not bot and (median := stats.median_ms):
                        player.trend.append(median)
                if isinstance(grades := accounts.get(name), list):
                    player.account.add(grades[place])
    for result in tournaments:
        _count_tournament(result, by_level, gathered)
    damaged = sum(isinstance(summary, str) for summary in summaries.values())
    return Records(_ranked(by_level), _ranked(gathered), per_game, titles, tournaments, damaged)


def _record_in(book: dict[K, PlayerRecord], key: K, who: tuple[str, bool]) -> PlayerRecord:
    if key not in book:
        book[key] = PlayerRecord(*who)
    return book[key]


def _split(bot: str) -> tuple[str, str]:
    """A bot and its level, from `otto@hard`. Plain `otto` has an empty level."""
    key, at, level = bot.rpartition("@")
    return (key, level) if at else (bot, "")


def _ranked(book: _Book) -> list[PlayerRecord]:
    return sorted(book.values(), key=lambda player: (player.bot, -player.games, player.name))


def _count_tournament(result: TournamentResult, by_level: _Book, gathered: _Book) -> None:
    """Only for those who have a record: a bot that never met a person has none."""
    for finish in result.finishes:
        name, is_bot = finish.bot or finish.name, bool(finish.bot)
        with_level = f"{name}@{finish.level}" if finish.level else name
        for player in (by_level.get((with_level, is_bot)), gathered.get((name, is_bot))):
            # A bot may have entered twice. Its best finish comes first, and is the one kept.
            if player and not any(each is result for each, _ in player.tournaments):
                player.tournaments.append((result, finish))


def is_graded(game: Summary) -> bool:
    finished = game.winners is not None
    return game.family == "syn" and finished and None in game.bots and "hint" not in game.tags


def _count_result(player: PlayerRecord, game: Summary, seat: int) -> None:
    # The shortest name is the one with no number after it, as in "Otto 2".
    name = game.names[seat - 1]
    plain = name.rstrip("0123456789").rstrip()
    if player.bot and plain.lower() == _split(player.name)[0].lower():
        name = plain
    player.label = min(player.label or name, name, key=len)
    if own := game.bots[seat - 1]:
        player.levels.add(_split(own)[1])
    if game.winners is None:
        return
    won = seat in game.winners
    if game.game not in player.by_game:
        player.by_game[game.game] = GameRecord(game.title)
    player.by_game[game.game].count(won)
    player.outcomes.append(won)
    for tag in game.tags:
        if tag in ("seed", "deal", "hint"):
            player.marked[tag] += 1
    if not player.bot:
        for bot in filter(None, set(game.bots)):
            player.met[bot] += 1
            player.beat[bot] += won
        seated = [_split(bot) for bot in game.bots if bot]
        for key in sorted({key for key, _ in seated}):
            rivalry = player.rivals.setdefault((key, game.game), Rivalry())
            rivalry.games += 1
            rivalry.wins += won
            rivalry.levels.update(level for other, level in seated if other == key)


def slaps_of(
    folder: Path, person: str, progress: Progress | None = None, but_not: Path | None = None
) -> SlapStats:
    """All of one person's slaps, without grading any game."""
    total = SlapStats()
    for name, seats in SLAPS.look_up(folder, scan(folder), progress).items():
        if not isinstance(seats, str) and not (but_not and name == but_not.name):
            for who, stats in seats:
                if who == person:
                    total.add(stats)
    return total


def personal_bests(
    replay: Replay, folder: Path, progress: Progress | None = None, seats: Sequence[Seat] = ()
) -> list[str]:
    """An announcement for each person, or each in `seats`, who slapped faster than ever before."""
    news, seats = [], seats or replay.header.people
    for seat, (person, stats) in enumerate(slaps_on_record(replay), 1):
        if person and seat in seats and stats.times:
            before = min(slaps_of(folder, person, progress, replay.path).times, default=None)
            if before is None or min(stats.times) < before:
                was = f", down from {before} ms" if before else ""
                whose = f" for {person}" if len(seats) > 1 else ""
                news.append(f"New personal best{whose}: {min(stats.times)} ms{was}!")
    return news
