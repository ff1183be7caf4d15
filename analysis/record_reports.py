"""The records as report sections."""

from collections import Counter
from typing import Final

from ..ai.syn import advice
from ..words import count_of
from .records import LEADERBOARD_SLAPS, PlayerRecord, Records
from .reports import Section, millis, pattern_section, percent

NO_GAMES: Final = (
    "No games yet. Play one from the menu or with `screwball play ers`, and it shows here."
)
NO_FINISHED_GAMES: Final = "No finished games yet. Finish one, and it shows here."
BIN_MS: Final = 50
SLOWEST_BIN_MS: Final = 1200


def display_name(player: PlayerRecord) -> str:
    return f"{player.name} (bot)" if player.bot else player.name


def histogram(times: list[int]) -> dict[int, int]:
    """Counts by the start of each bin. The last bin takes everything slower."""
    counts = Counter(min(ms, SLOWEST_BIN_MS) // BIN_MS * BIN_MS for ms in times)
    return {ms: counts[ms] for ms in range(min(counts), max(counts) + 1, BIN_MS)} if counts else {}


def overview(records: Records) -> Section:
    rows = [
        [
            display_name(p),
            p.games,
            p.wins,
            len(p.slaps.times),
            millis(p.slaps.median_ms),
            millis(p.best_ms),
            percent(p.account.accuracy, 0),
        ]
        for p in records.players
    ]
    return Section(
        "Players", ["Name", "Games", "Wins", "Slaps", "Median", "Best", "Accuracy"], rows
    )


def leaderboard(records: Records) -> Section:
    rows = [
        [place, display_name(player), millis(player.mean_ms), len(player.slaps.times)]
        for place, player in enumerate(records.leaderboard, 1)
    ]
    note = f"For everyone with more than {LEADERBOARD_SLAPS} timed slaps."
    if not rows:
        note += " Nobody has that many yet: play Ratscrew or Slapjack."
    return Section("Fastest hands", ["#", "Name", "Average", "Slaps"], rows, [note], words=2)


def results(player: PlayerRecord) -> list[Section]:
    games = [
        [r.title, r.games, r.wins, percent(r.wins / r.games, 0), r.streak, r.best_streak]
        for r in player.by_game.values()
    ]
    kinds = {"seed": "with a chosen seed", "deal": "with a fixed deal", "hint": "with hints"}
    marked = ", ".join(f"{count} {kinds[tag]}" for tag, count in player.marked.items())
    columns = ["Game", "Played", "Won", "Rate", "Streak", "Best streak"]
    notes = [f"Of these, {marked}."] if marked else []
    sections = [Section("Games", columns, games, notes if games else [NO_FINISHED_GAMES])]
    if (account := player.account).decisions:
        lines = [
            f"Right in {account.accuracy:.0%} of {count_of(account.decisions, 'decision')}.",
            advice.lives_split(account),
        ]
        sections.append(Section("Accuracy and luck in Screw Your Neighbor", lines=lines))
    if player.met:
        rows = [[bot, met, player.beat[bot]] for bot, met in sorted(player.met.items())]
        sections.append(Section("Against each bot", ["Bot", "Played", "Won"], rows))
    return sections


def reactions(player: PlayerRecord) -> Section:
    slaps = player.slaps
    if not slaps.times:
        return Section("Reactions", lines=["No timed slaps yet. Play Ratscrew or Slapjack."])
    lines = [
        f"Median {millis(slaps.median_ms)}, mean {millis(player.mean_ms)},"
        f" best {millis(player.best_ms)}."
        f" {slaps.won} won, {slaps.late} late, {sum(slaps.missed.values())} missed,"
        f" {slaps.false} false."
    ]
    return pattern_section("Reactions", slaps, lines)


def damage_note(records: Records) -> str:
    count = records.damaged
    return f"Skipped {count_of(count, 'damaged replay')}." if count else ""
