"""Keeps the moves that a take-over copied from another game out of the coach's review."""

from ...ai.syn.coach import Review, review_game
from ...engine.syn.rules import SynRules
from ..replay import Replay, once_per_replay


def copied_events(replay: Replay) -> int:
    """How many events were copied, which is also the index of the first that counts."""
    return replay.header.origin.events if replay.header.origin else 0


def what_counts(replay: Replay) -> list[str]:
    """A report's note on which moves count, if the game is a take-over."""
    return ["Only the moves since the take-over count."] if replay.header.origin else []


@once_per_replay
def review_swaps(replay: Replay[SynRules]) -> Review:
    header = replay.header
    return review_game(header.rules, len(header.seats), replay.events, copied_events(replay))
