"""The finished tournaments, as the records want them."""

from ....common.progress import report_progress
from ....replays.career.records import Finish, TournamentResult
from .bracket import Bracket
from .tournament import saved_tournaments


def tournament_results() -> list[TournamentResult]:
    """The finished tournaments that had people in them, oldest first, for the records."""
    results = []
    for _, bracket in saved_tournaments():
        report_progress(0)  # So that a long read can be cancelled.
        if bracket.finished and any(not player.bot for player in bracket.entrants):
            results.append(_result(bracket))
    return sorted(results, key=lambda result: result.started)


def _result(bracket: Bracket) -> TournamentResult:
    finishes = []
    for standing in bracket.standings():
        player = bracket.player(standing.entrant)
        assert standing.place
        finishes.append(
            Finish(player.name, player.bot, player.level, standing.place, standing.points)
        )
    return TournamentResult(bracket.started, bracket.game, bracket.title, bracket.kind, finishes)
