"""What the trainer asks: piles to slap, hands to decide, and quizzes on old mistakes."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from functools import cache
from itertools import islice
from random import Random
from statistics import median
from typing import Any, Final

from ....ai.ers.perception import near_miss, pattern_on
from ....ai.syn.odds import Odds
from ....ai.syn.solver import Situation, solution_for
from ....engine.cards import DECK, JOKER, RANKS, Card
from ....engine.ers.notation import cards_for
from ....engine.ers.patterns import Pattern
from ....engine.ers.rules import ErsRules
from ....engine.events import Seat
from ....engine.syn.game import SynGame
from ....engine.syn.rules import SynRules
from ....replays.career.library import library_of
from ....replays.career.records import slaps_of
from ....replays.replay import Replay
from ....replays.review.mistakes import mistakes_in
from ....replays.review.slap_stats import SlapStats
from ....settings.settings import Preset, Settings
from ...table.plan import Plan
from .drill_log import earlier_drills
from .mistakes_due import mistakes_due
from .quiz import MOST_QUESTIONS, Question, Quiz

NEAR_MISS_SHARE: Final = 0.35
DRILL_SEATS: Final = 4


Piles = Iterator[tuple[Card, ...]]


def usual_patterns(settings: Settings) -> Sequence[str]:
    return settings.rules_of(ErsRules).slaps or ("double",)


def piles_for_player(settings: Settings, patterns: Sequence[Pattern], seed: int | None) -> Piles:
    """Piles that lean to what the player has found hardest, in games and in earlier drills."""
    player = settings.player
    form = slaps_of(player, library_of(settings))
    for result in earlier_drills("slaps", player):
        form.add(result.stats)
    return drill_piles(patterns, weakness(patterns, form), Random(seed))


def weakness(patterns: Sequence[Pattern], stats: SlapStats) -> dict[str, float]:
    """How often to deal each pattern: more if it is slow, often missed, or has never been timed."""
    overall = stats.median_ms or 1
    weights: dict[str, float] = {}
    for pattern in patterns:
        times = stats.reactions.get(pattern.name)
        missed = stats.missed.get(pattern.name, 0) / (stats.seen.get(pattern.name, 0) + 1)
        slowness = min(median(times) / overall, 2) ** 3 if times else 1.5
        weights[pattern.name] = slowness + 3 * missed
    return weights


def drill_piles(patterns: Sequence[Pattern], weights: Mapping[str, float], random: Random) -> Piles:
    """Endless short piles. Each ends on a pattern, and makes none before that."""
    deck = [*DECK, JOKER] if any(pattern.name == "joker" for pattern in patterns) else [*DECK]
    while True:
        (wanted,) = random.choices(patterns, [weights[pattern.name] for pattern in patterns])
        if wanted.is_own:
            yield _pile_built_on(wanted, patterns, random)
        elif pile := _pile_ending_in(wanted, patterns, deck, random):
            yield pile


def _pile_built_on(
    wanted: Pattern, patterns: Sequence[Pattern], random: Random
) -> tuple[Card, ...]:
    """Build a pile for a user's pattern, which may be too rare to find. It stops at any other."""

    def instance() -> tuple[Card, ...]:
        return cards_for(random.choice(wanted.shapes), random.sample(RANKS, len(RANKS)))

    teaser = instance()[:-1] if random.random() < NEAR_MISS_SHARE else ()
    pile = (*teaser, *random.sample(DECK, random.randint(1, 3)), *instance())
    starts = (pile[:size] for size in range(1, len(pile) + 1))
    return next(start for start in starts if pattern_on(start, patterns))


def _pile_ending_in(
    wanted: Pattern, patterns: Sequence[Pattern], deck: list[Card], random: Random
) -> tuple[Card, ...] | None:
    """Search for a pile that ends in `wanted`. It must fail if another pattern always hides it."""
    for _ in range(30):
        pile: tuple[Card, ...] = ()
        least = random.randint(2, 5)
        while len(pile) < least + 3:
            options = [(*pile, card) for card in random.sample(deck, len(deck)) if card not in pile]
            quiet = [option for option in options if not pattern_on(option, patterns)]
            if len(pile) + 1 >= least:
                for option in options:
                    if pattern_on(option, patterns) is wanted:
                        return option
            if not quiet:
                break
            teasers = (option for option in quiet if near_miss(option, patterns))
            pile = next(teasers, quiet[0]) if random.random() < NEAR_MISS_SHARE else quiet[0]
    return None


def decisions(rules: SynRules, random: Random) -> Iterator[SynGame]:
    """Endless rounds of solved play, each stopped where the choice matters but is not plain."""
    solution = solution_for(DRILL_SEATS, rules)
    while True:
        game = SynGame(rules, DRILL_SEATS)
        game.deal(0, random.sample(DECK, DRILL_SEATS + 1))
        place = random.randrange(DRILL_SEATS)
        while game.turn and len(game.history) < place:
            swaps = solution.swap_chance(Situation.of(game.view(game.turn)))
            game.decide(0, game.turn, random.random() < swaps)
        if not game.turn:
            continue
        view = game.view(game.turn)
        odds, height = Odds.of(view), rules.height(view.holding.rank)
        trap = odds.keep == 0 and height <= 7
        if not odds.is_close and (trap or (abs(odds.swap - odds.keep) < 0.2 and height < 10)):
            yield game


def swap_drill(settings: Settings, seed: int | None) -> Quiz:
    rules = settings.rules_of(SynRules)
    preset, questions = Preset("syn", "Swap drill", "", rules), []
    for game in islice(decisions(rules, Random(seed)), MOST_QUESTIONS):
        assert game.turn
        sharks = ("shark",) * (len(game.seats) - 1)
        header = Plan(preset, bots=sharks, bots_first=game.turn - 1).lineup(settings).header(0)
        questions.append(
            Question(Replay(header, game.log), len(game.log), game.turn, settings.player)
        )
    return Quiz("Swap drill", "decisions", questions)


def from_one_game(replay: Replay[Any], seats: Sequence[Seat], settings: Settings) -> Quiz:
    owners = settings.household.owners(replay.header.occupants)
    questions = [
        Question.about(each, replay, owners.get(each.seat, settings.player))
        for each in mistakes_in(replay, seats)
    ]
    is_saved = replay.path and replay.path.resolve().parent == settings.replay_dir.resolve()
    comes_back = bool(is_saved and replay.in_records)
    return Quiz("Learn from your mistakes", "mistakes", questions, comes_back=comes_back)


def from_all_games(settings: Settings) -> Quiz:
    player = settings.player
    library = library_of(settings)
    read = cache(library.read)
    due = mistakes_due(player, library, datetime.now().astimezone())
    questions = [
        Question.about(mistake, read(file), player) for file, mistake in due[:MOST_QUESTIONS]
    ]
    return Quiz("Your old mistakes", "mistakes", questions)
