"""Sets up a contest between named bots, and saves its games."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec import structs

from ..ai.arena.runner import Contest
from ..ai.games import BOTS
from ..engine.game import AnyGame
from ..engine.games import check_seats, parse_deal
from ..engine.rules import Rules
from ..replays.writer import safe_name, save_replay
from ..settings.settings import Preset, Settings
from .lineup import Lineup, name_players, table_gap


def contest(
    settings: Settings, rules: Rules, specs: Sequence[str], deal: str | None = None
) -> Contest:
    check_seats(rules, len(specs))
    entrants = tuple(settings.entrant(spec) for spec in specs)
    fixed = () if deal is None else parse_deal(deal, rules, len(specs))
    return Contest(rules, entrants, table_gap(entrants, settings), fixed)


def sparring_partners(rules: Rules) -> tuple[str, ...]:
    return ("textbook",) * BOTS[rules.FAMILY].sparring_partners


@dataclass(frozen=True)
class ReplaySaver:
    """Saves each game of a headless run."""

    folder: Path
    preset: Preset

    def __call__(self, contest: Contest, number: int, seed: int, game: AnyGame) -> None:
        players = name_players(contest.entrants)
        seated = tuple(players[index] for index in contest.seating(number).values())
        header = Lineup(self.preset, seated, {}, contest.gap_ms).header(seed)
        header = structs.replace(header, fixed=("deal",) if contest.deal else ())
        save_replay(self.folder, f"{safe_name(header.game)}-{number + 1:06}", header, game.log)
