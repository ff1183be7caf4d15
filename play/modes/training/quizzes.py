"""Sets up each kind of quiz."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from itertools import islice
from random import Random
from typing import Any

from ....engine.events import Seat
from ....engine.syn.rules import SynRules
from ....replays.career.library import library_of
from ....replays.replay import Replay
from ....replays.review.mistakes import mistakes_in
from ....settings.settings import Preset, Settings
from ...table.plan import Plan
from .drills import decisions
from .mistakes_due import mistakes_due
from .quiz import MOST_QUESTIONS, Question, Quiz


def swap_drill(settings: Settings, seed: int | None) -> Quiz:
    rules = settings.rules_of(SynRules)
    preset, questions = Preset("syn", "Swap drill", "", rules), []
    for game in islice(decisions(rules, Random(seed)), MOST_QUESTIONS):
        assert game.turn
        sharks = ("shark",) * (len(game.seats) - 1)
        header = Plan(preset, bots=sharks, bots_first=game.turn - 1).lineup(settings).header(0)
        questions.append(Question(Replay(header, game.log), len(game.log), game.turn))
    return Quiz("Swap drill", "decisions", questions)


def from_one_game(replay: Replay[Any], seats: Sequence[Seat], settings: Settings) -> Quiz:
    questions = [Question.about(each, replay) for each in mistakes_in(replay, seats)]
    is_saved = replay.path and replay.path.resolve().parent == settings.replay_dir.resolve()
    comes_back = bool(is_saved and replay.in_records)
    return Quiz("Learn from your mistakes", "mistakes", questions, comes_back=comes_back)


def from_all_games(settings: Settings) -> Quiz:
    player = settings.player
    library = library_of(settings)
    read = cache(library.read)
    due = mistakes_due(player, library, datetime.now().astimezone())
    questions = [Question.about(mistake, read(file)) for file, mistake in due[:MOST_QUESTIONS]]
    return Quiz("Your old mistakes", "mistakes", questions, player.name)
