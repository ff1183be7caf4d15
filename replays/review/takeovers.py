"""A take-over begins with moves copied from another game. The coach counts none of them."""

from ...ai.syn.coach import Review, review_game
from ...engine.syn.rules import SynRules
from ..replay import Replay, once_per_replay


def copied_events(replay: Replay) -> int:
    """This is also the index of the first event that counts."""
    return replay.header.origin.events if replay.header.origin else 0


def what_counts(replay: Replay) -> list[str]:
    """A note for a report, if it needs one."""
    return ["Only the moves since the take-over count."] if replay.header.origin else []


@once_per_replay
def review_swaps(replay: Replay[SynRules]) -> Review:
    header = replay.header
    return review_game(header.rules, len(header.seats), replay.events, copied_events(replay))
