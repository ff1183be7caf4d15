"""Each player's record, worked out from the replays and from nothing else."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import Final

from ..ai.syn.coach import Account, review_game
from ..engine.events import Seat
from ..engine.syn.rules import SynRules
from ..replays.index import Index, Progress, scan
from ..replays.replay import Replay
from ..replays.store import SUMMARIES, Summary
from .slap_stats import SLAPS, SlapStats, slaps_on_record

LEADERBOARD_SLAPS: Final = 10
"""The leaderboard takes those with more slaps than this."""


def _accounts(replay: Replay[SynRules]) -> list[Account]:
    header = replay.header
    return list(review_game(header.rules, len(header.seats), replay.events).accounts.values())


ACCOUNTS: Final = Index("accounts", list[Account], _accounts)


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
    by_game: dict[str, GameRecord] = field(default_factory=dict)
    met: Counter[str] = field(default_factory=Counter)
    """Games against each bot."""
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
    def mean_ms(self) -> float | None:
        return fmean(times) if (times := self.slaps.times) else None

    @property
    def best_ms(self) -> int | None:
        return min(self.slaps.times, default=None)


@dataclass
class Records:
    players: list[PlayerRecord]
    """People first, then by games played."""
    damaged: int

    @property
    def leaderboard(self) -> list[PlayerRecord]:
        timed = [player for player in self.players if len(player.slaps.times) > LEADERBOARD_SLAPS]
        return sorted(timed, key=lambda player: player.mean_ms or 0)


def load_records(folder: Path, progress: Progress | None = None) -> Records:
    def stage(number: int) -> Progress | None:
        return (lambda done: progress((number + done) / 3)) if progress else None

    stamps = scan(folder)
    summaries = SUMMARIES.look_up(folder, stamps, stage(0))
    games = {name: s for name, s in summaries.items() if isinstance(s, Summary) and s.in_records}
    piles = {name: stamps[name] for name, game in games.items() if game.family == "ers"}
    graded = {name: stamps[name] for name, game in games.items() if is_graded(game)}
    slaps = SLAPS.look_up(folder, piles, stage(1))
    accounts = ACCOUNTS.look_up(folder, graded, stage(2))
    players: dict[tuple[str, bool], PlayerRecord] = {}
    for name in sorted(games, key=lambda name: (games[name].started, stamps[name])):
        game = games[name]
        for place, (person, bot) in enumerate(zip(game.names, game.bots, strict=True)):
            key = (bot or person, bool(bot))
            player = players.get(key) or players.setdefault(key, PlayerRecord(*key))
            _count_result(player, game, place + 1)
            if isinstance(seats := slaps.get(name), list):
                player.slaps.add(stats := seats[place][1])
                if not bot and (median := stats.median_ms):
                    player.trend.append(median)
            if isinstance(grades := accounts.get(name), list):
                player.account.add(grades[place])
    ranked = sorted(players.values(), key=lambda player: (player.bot, -player.games, player.name))
    return Records(ranked, sum(isinstance(summary, str) for summary in summaries.values()))


def is_graded(game: Summary) -> bool:
    finished = game.winners is not None
    return game.family == "syn" and finished and None in game.bots and "hint" not in game.tags


def _count_result(player: PlayerRecord, game: Summary, seat: int) -> None:
    if game.winners is None:
        return
    won = seat in game.winners
    if game.game not in player.by_game:
        player.by_game[game.game] = GameRecord(game.title)
    player.by_game[game.game].count(won)
    for tag in game.tags:
        if tag in ("seed", "deal", "hint"):
            player.marked[tag] += 1
    if not player.bot:
        for bot in filter(None, set(game.bots)):
            player.met[bot] += 1
            player.beat[bot] += won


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
