"""All that one game adds to the careers of those who played it."""

from typing import Any

from msgspec import Struct

from ...ai.syn.coach import Account
from ...engine.syn.rules import SynRules
from ..replay import Replay
from ..review.habits import Move, moves_in
from ..review.mistakes import Mistake, mistakes_in
from ..review.slap_stats import SlapStats, slap_stats
from ..review.takeovers import review_swaps
from ..review.tells import TellSeen, tells_in
from .slap_evidence import Evidence, evidence_in


class Study(Struct, array_like=True):
    """What one game adds to its players' careers. A field that it does not count for is empty."""

    slaps: list[SlapStats] = []
    """The slaps of each seat in a pile game."""
    accounts: list[Account] = []
    """Each seat's grades in a finished game of Screw Your Neighbor with people and no hints."""
    moves: list[Move] = []
    mistakes: list[Mistake] = []
    evidence: Evidence | None = None
    tells: list[TellSeen] = []
    """The tells of the finished rounds, in a game that had people."""


def study_of(replay: Replay[Any]) -> Study:
    header = replay.header
    study = Study(evidence=evidence_in(replay))
    if header.people:
        study.tells = list(tells_in(replay.finished_rounds()))
    if not replay.in_records:
        return study
    if not isinstance(header.rules, SynRules):
        study.slaps = list(slap_stats(replay).values())
    elif header.people:
        review = review_swaps(replay.finished_rounds())
        study.moves = moves_in(review, header.people)
        if replay.result and "hint" not in replay.marks:
            study.accounts = list(review.accounts.values())
    if header.people:
        study.mistakes = mistakes_in(replay, header.people)
    return study
