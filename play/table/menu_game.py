"""The table that the menu deals for each of its games."""

from dataclasses import replace
from itertools import pairwise

from ...engine.games import GAMES
from ...engine.rules import Rules
from ...settings.choices import Choices, preset_of
from ...settings.settings import LEVELS, Settings
from .plan import Plan


def _bots_before_you(rules: Rules) -> int:
    """How many bots sit first, so that in a game of turns you see a move before you must deal."""
    return 0 if GAMES[rules.FAMILY].real_time else 2


def away_from_the_deal(plan: Plan, settings: Settings) -> Plan:
    """A command's plan, seated as the menu would, unless the command says anything about seats."""
    is_open = (plan.people, plan.bots, plan.seed, plan.deal) == (None, None, None, None)
    bots_first = _bots_before_you(plan.preset(settings).rules)
    return replace(plan, bots_first=bots_first) if is_open and bots_first else plan


def menu_plan(game: str, choices: Choices, settings: Settings) -> Plan:
    """The menu's plan for a game, with the opponents, level and house rules last chosen."""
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
        bots_first=_bots_before_you(rules) if len(people) == 1 else 0,
    )


def next_level(plan: Plan | None, choices: Choices, settings: Settings) -> str | None:
    """The named level above this plan's, if it is the menu's and there is one."""
    if not plan or not plan.bots or choices.preset not in settings.presets:
        return None
    is_the_menus = plan == menu_plan(choices.game, choices, settings) and plan.mode == "game"
    return dict(pairwise(LEVELS)).get(plan.level or "") if is_the_menus else None
