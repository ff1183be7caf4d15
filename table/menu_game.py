"""The table that the menu deals for each of its games."""

from itertools import pairwise

from ..settings.choices import Choices, own_rules, preset_of
from ..settings.settings import LEVELS, Settings
from .plan import Plan


def menu_plan(game: str, choices: Choices, settings: Settings) -> Plan:
    """With the opponents, the level and the house rules that were last chosen."""
    rules = choices.as_chosen(game, settings).rules
    level = choices.level_for(rules)
    bots = (key for key in choices.bots.get(rules.FAMILY, ()) if key in settings.roster)
    return Plan(
        preset_of(game),
        (*own_rules(game), *choices.house_rules.get(game, ())),
        people=tuple(choices.people_with(settings.player.name)),
        bots=tuple(settings.menu_spec(key, level) for key in bots),
        level=level,
        mode="practice" if choices.practice else "game",
    )


def next_level(plan: Plan | None, choices: Choices, settings: Settings) -> str | None:
    """The named level above this plan's, if it is the menu's and there is one."""
    if not plan or not plan.bots or choices.preset not in settings.presets:
        return None
    is_the_menus = plan == menu_plan(choices.game, choices, settings) and plan.mode == "game"
    return dict(pairwise(LEVELS)).get(plan.level or "") if is_the_menus else None
