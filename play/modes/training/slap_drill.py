"""Sets up the slap drill, which is hosted like any other game but leaves no replay."""

from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import Final

from ....engine.cards import Card
from ....engine.ers.drill import DrillMatch
from ....engine.ers.patterns import Pattern
from ....engine.ers.rules import MAX_DECKS, MAX_JOKERS, ErsRules
from ....engine.ers.view import ErsView
from ....replays.recorder import Recorder
from ....replays.review.lost_piles import Loss, losses_in
from ....replays.review.mistakes import run_before
from ....settings.config import default_settings
from ...table.clock import Clock
from ...table.connection import Keyboard
from ...table.host import Host
from ...table.plan import Plan
from ...table.session import Session
from .quiz import Question

DRILL_SECONDS: Final = 60


def start_slap_drill(
    player: str, patterns: Sequence[Pattern], piles: Iterator[Sequence[Card]]
) -> Session:
    packaged = default_settings()
    changes = {
        "slaps": [each.name for each in patterns],
        "patterns": {each.name: each.ways for each in patterns if each.is_own},
        "decks": MAX_DECKS,
        "jokers": MAX_JOKERS,
        "time_limit": DRILL_SECONDS,
    }
    # Slapjack has no challenges and shuffles its won piles, as the drill needs.
    preset = packaged.game("slapjack").with_changes(changes)
    assert isinstance(preset.rules, ErsRules)
    lineup = Plan(preset, people=(player,), bots=("statue",)).lineup(packaged)
    return Session(lineup, DrillMatch(preset.rules, piles), Recorder(lineup.header(0, "practice")))


def loss_in(question: Question) -> Loss:
    losses = losses_in(question.replay)[question.seat]
    return next(each for each in losses if each.event == question.event)


def deal_again(question: Question, clock: Clock) -> Keyboard[ErsView]:
    """A table at which the cards that led to a mistake are laid once more."""
    replay, rules = question.replay, question.replay.header.rules
    piles = repeat(run_before(loss_in(question).pile, rules.patterns))
    session = start_slap_drill(replay.header.names[question.seat], rules.patterns, piles)
    return Host(session, clock).connect_keyboard()
