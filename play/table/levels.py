"""Sets the speed of rated and matched bots, once, before the deal."""

from collections.abc import Container, Sequence
from typing import Final

from ...ai.ers.skill import steady_level
from ...ai.personality import Entrant
from ...ai.strength import matching
from ...ai.strength.calibration import stand_in
from ...ai.strength.rating_scale import at_rating
from ...engine.ers.rules import ErsRules, with_slaps
from ...engine.player import Person
from ...replays.career.library import library_of
from ...replays.career.person_model import PersonModel, model_of, quickened, recent_games
from ...replays.career.ratings import FEWEST_PATTERNS, points_per_skill
from ...replays.career.slap_evidence import calibration_for, textbook
from ...settings.settings import Preset, Settings
from .lineup import PersonOrBot, table_gap

GENTLE_START: Final = 0.25
"""A newcomer's first table is matched to someone this much slower than a typical person."""
BENEFIT_OF_DOUBT: Final = 0.015
"""While little is known, a person is taken to be this much slower, since losing is less fun."""


def with_levels(
    preset: Preset,
    seated: Sequence[PersonOrBot],
    settings: Settings,
    one_table: bool = True,
    guests: Container[str] = (),
) -> list[PersonOrBot]:
    """The same players, with each rated bot at its rating and the matched ones matched.

    If they are not `one_table` but a tournament's field, the match is only head to head.
    `guests` are matched by their games as guests, whoever has their names on this computer.
    """
    rules = with_slaps(preset.rules)
    if not rules:
        return list(seated)
    table = [_rated(who, rules) for who in seated]
    if not any(isinstance(who, Entrant) and who.is_matched for who in table):
        return table
    people = [
        settings.household.guest(who) if who in guests else settings.person(who)
        for who in table
        if isinstance(who, str)
    ]
    person, skill, doubt = _middle_of(people or [settings.player], preset, rules, settings)
    table = _head_to_head(table, skill, doubt, rules)
    places = [place for place, who in enumerate(table) if isinstance(who, str)]
    if not places or not one_table:
        return table
    gap_ms = table_gap((who for who in table if isinstance(who, Entrant)), settings)
    # A plug-in's code is not run, so it plays as the person.
    stand_ins = [person if isinstance(who, str) or who.plugin else who for who in table]
    matched = matching.balanced(rules, stand_ins, places, gap_ms)
    return [
        bot if isinstance(who, Entrant) and not who.plugin else who
        for who, bot in zip(table, matched, strict=True)
    ]


def model_for(person: Person, preset: Preset, settings: Settings) -> PersonModel:
    played = recent_games(person, preset.key, library_of(settings))
    scale = points_per_skill(preset.key, settings) if played else 1
    return model_of(played, preset.key, scale)


def as_bot(model: PersonModel) -> Entrant:
    return stand_in(textbook(), model.style, steady_level(0))


def _rated(who: PersonOrBot, rules: ErsRules) -> PersonOrBot:
    if isinstance(who, str) or who.rating is None or who.skill is not None:
        return who
    return at_rating(who, calibration_for(rules))


def _head_to_head(
    table: Sequence[PersonOrBot], skill: float, doubt: float, rules: ErsRules
) -> list[PersonOrBot]:
    calibration, evened = calibration_for(rules), list(table)
    bots = {at: who for at, who in enumerate(table) if isinstance(who, Entrant) and who.is_matched}
    for at, edge in zip(bots, matching.edges(list(bots.values()), calibration), strict=True):
        evened[at] = matching.even_with(bots[at], skill, edge, calibration, doubt)
    return evened


def _middle_of(
    people: Sequence[Person], preset: Preset, rules: ErsRules, settings: Settings
) -> tuple[Entrant, float, float]:
    """A stand-in for the middle of these people, its skill, and how uncertain that is."""
    yardstick, ranked = calibration_for(rules).yardstick, []
    for person in people:
        model = model_for(person, preset, settings)
        if model.patterns_seen < FEWEST_PATTERNS:
            model = _quicker(model, -GENTLE_START)
        doubt = min(1, model.uncertainty / matching.FULL_DOUBT)
        model = _quicker(model, -BENEFIT_OF_DOUBT * doubt)
        ranked.append((yardstick.skill_of(model.style, steady_level(0)), model))
    ranked.sort(key=lambda each: each[0])
    (lower, model), (upper, _) = ranked[(len(ranked) - 1) // 2], ranked[len(ranked) // 2]
    halfway = _quicker(model, (upper - lower) / 2)
    return as_bot(halfway), (lower + upper) / 2, model.uncertainty


def _quicker(model: PersonModel, skill: float) -> PersonModel:
    return model._replace(style=quickened(model.style, skill))
