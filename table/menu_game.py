"""The table that the menu deals for each of its games."""

from ..settings.choices import Choices, own_rules, preset_of
from ..settings.settings import Settings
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
