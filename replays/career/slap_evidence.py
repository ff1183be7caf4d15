"""What one pile game shows about the people who played it."""

from functools import cache, lru_cache
from typing import Any, Final

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ...ai.ers.skill import steady_level
from ...ai.personality import Personality
from ...ai.strength.calibration import Calibration
from ...common.errors import InvalidInput
from ...engine.ers.events import Take
from ...engine.ers.patterns import PATTERNS
from ...engine.ers.rules import ErsRules, with_slaps
from ...engine.events import Mark, Seat
from ...engine.player import Player
from ...settings.bot_record import record_of
from ...settings.config import default_settings
from ..header import OFF_THE_RECORD
from ..replay import Replay
from ..review.absences import absences_in
from ..review.finishing_order import finishing_places
from ..review.slap_chances import SlapChances, chances_in

LOSING_SHARE: Final = 0.85
"""A game that is left with less than this much of a fair share of the cards counts as lost."""
_SKILL_SPREAD: Final = 0.2
"""How far the skill that one pattern shows is from a person's true skill."""


class Performance(Struct, frozen=True, array_like=True, gc=False):
    """How one person did in one game."""

    chances: SlapChances
    skill: float
    """The skill that this game's slaps alone show."""
    variance: float
    rivals: list[float]
    """The skill of each other seat. Empty if any is unknown, as a plug-in's is."""
    place: int | None
    """The finishing place. None for a draw, or a game that is not yet lost or was lost away."""


class Evidence(Struct, frozen=True, array_like=True, gc=False):
    game: str
    started: float
    rated: bool
    finished: bool
    time_limit: int | None
    people: dict[Seat, Performance]


@cache
def textbook() -> Personality:
    return default_settings().bots["textbook"]


def calibration_for(rules: ErsRules) -> Calibration:
    return _calibration(msgspec.json.encode(rules))


@cache
def _calibration(rules: bytes) -> Calibration:
    return Calibration(textbook(), msgspec.json.decode(rules, type=ErsRules))


def evidence_in(replay: Replay[Any]) -> Evidence | None:
    """What a game shows about how its people really slap, or None if it shows nothing."""
    header, rules = replay.header, with_slaps(replay.header.rules)
    if not rules or not header.people or header.mode in OFF_THE_RECORD:
        return None
    from .slap_fit import fit_style  # It needs numpy, which the menu should not wait for.

    replay, calibration = _before_any_peek(replay), calibration_for(rules)
    chances, skills = chances_in(replay), {}
    for seat, player in enumerate(header.seats, 1):
        if seat in chances:
            style = fit_style([(1, chances[seat])], textbook().ers)
            skills[seat] = calibration.yardstick.skill_of(style, steady_level(0))
        elif (skill := _bots_skill(msgspec.json.encode(player), calibration)) is not None:
            skills[seat] = skill
    known, places = len(skills) == len(header.seats), _earned_places(replay)
    people = {
        seat: Performance(
            chances=mine,
            skill=skills[seat],
            variance=_variance(mine),
            rivals=[skill for other, skill in skills.items() if other != seat] if known else [],
            place=places.get(seat),
        )
        for seat, mine in chances.items()
    }
    started = header.started.timestamp()
    rated, finished = not header.fixed, replay.result is not None
    return Evidence(header.game, started, rated, finished, rules.time_limit, people)


def _before_any_peek(replay: Replay[ErsRules]) -> Replay[ErsRules]:
    """The game up to a look at its hidden cards, so that a look cannot wipe out a loss."""
    if "peek" not in replay.marks:
        return replay
    peek = next(i for i, event in enumerate(replay.events) if event == Mark(event.t, "peek"))
    return Replay(replay.header, replay.events[:peek], replay.path)


def _variance(chances: SlapChances) -> float:
    # A pattern that went to someone else shows only that this person was slower than that.
    shown = sum(1 if chance.slapped_at else 0.3 for chance in chances.patterns)
    return _SKILL_SPREAD**2 / (shown + 0.3)


@lru_cache(256)
def _bots_skill(encoded: bytes, calibration: Calibration) -> float | None:
    """A recorded bot's skill. It is cached, since the same few sit in most of a person's games."""
    player = msgspec.json.decode(encoded, type=Player)
    try:
        record = record_of(player)
    except InvalidInput:
        return None
    if player.plugin or record.skill is not None:
        return record.skill
    in_force = PATTERNS.keys() & calibration.yardstick.rules.slaps
    if not record.ers or not record.ers.pattern_time.keys() >= in_force:
        return None
    bot = replace(textbook(), ers=record.ers, moods=record.moods)
    return calibration.rough_skill(bot, record.level)


def _earned_places(replay: Replay[ErsRules]) -> dict[Seat, int]:
    """The places, without the loss of anyone who was not losing until play ran on without them."""
    places = _places(replay)
    for seat, absences in absences_in(replay).items():
        costly = (
            start
            for start, end in absences
            if any(start < take.t <= end and take.seat != seat for take in replay.every(Take))
        )
        if places.get(seat, 1) > 1 and (left_at := next(costly, None)) is not None:
            before = [event for event in replay.events if event.t <= left_at]
            if seat not in _places(Replay(replay.header, before)):
                del places[seat]
    return places


def _places(replay: Replay[ErsRules]) -> dict[Seat, int]:
    if replay.result:
        order = list(finishing_places(replay)) if replay.result.winners else []
        return {seat: place for place, seat in enumerate(order, 1)}
    view = replay.game_at_end().view()
    losing = LOSING_SHARE * sum(view.counts.values()) / len(view.counts)
    limit = replay.header.rules.time_limit
    if limit and replay.duration_ms > 1000 * limit / 2:
        losing = max(view.counts.values())  # With the clock running down, behind is losing.
    return {seat: len(view.counts) for seat, cards in view.counts.items() if cards < losing}
