"""The table that the menu deals for each of its games."""

from dataclasses import replace
from itertools import pairwise
from typing import Final

from ...settings.choices import Choices, preset_of
from ...settings.settings import LEVELS, Settings
from .plan import Plan

BOTS_BEFORE_YOU: Final = 2
"""Seat 1 deals first, and the dealer's turn is a special case. From seat 3 you see a move first."""


def away_from_the_deal(plan: Plan, settings: Settings) -> Plan:
    """A command's plan, seated as the menu would, unless the command says anything about seats."""
    is_open = (plan.people, plan.bots, plan.seed, plan.deal) == (None, None, None, None)
    is_dealt = plan.preset(settings).rules.FAMILY == "syn"
    return replace(plan, bots_first=BOTS_BEFORE_YOU) if is_open and is_dealt else plan


def menu_plan(game: str, choices: Choices, settings: Settings) -> Plan:
    """With the opponents, the level and the house rules that were last chosen."""
    rules = choices.as_chosen(game, settings).rules
    level = choices.level_for(rules)
    bots = (key for key in choices.bots.get(rules.FAMILY, ()) if key in settings.roster)
    people = choices.people_with(settings.player.name)
    return Plan(
        preset_of(game),
        choices.changes_to(game),
        people=tuple(people),
        bots=tuple(settings.menu_spec(key, level) for key in bots),
        level=level,
        mode="practice" if choices.practice else "game",
        bots_first=BOTS_BEFORE_YOU if rules.FAMILY == "syn" and len(people) == 1 else 0,
    )


def next_level(plan: Plan | None, choices: Choices, settings: Settings) -> str | None:
    """The named level above this plan's, if it is the menu's and there is one."""
    if not plan or not plan.bots or choices.preset not in settings.presets:
        return None
    is_the_menus = plan == menu_plan(choices.game, choices, settings) and plan.mode == "game"
    return dict(pairwise(LEVELS)).get(plan.level or "") if is_the_menus else None
