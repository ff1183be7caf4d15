"""House rules in a few words, by their labels and never by their keys."""

from ...engine.ers.rules import PATTERNS_TOPIC, with_slaps
from ...engine.rules import Rules, declared_rules
from ...settings.choices import Choices
from ...settings.settings import Settings


def patterns_in_words(rules: Rules) -> str:
    slapping = with_slaps(rules)
    return f"Slap on: {', '.join(each.title for each in slapping.patterns)}." if slapping else ""


def changes_in_words(rules: Rules, usual: Rules) -> list[str]:
    """Whatever differs from the `usual` rules, other than the patterns."""
    parts = []
    for setting, rule in declared_rules(type(rules)):
        value = getattr(rules, setting.key)
        if value != getattr(usual, setting.key) and rule.topic != PATTERNS_TOPIC:
            is_simple = not isinstance(value, dict | tuple)
            parts.append(f"{rule.label}: {setting.in_words(value) if is_simple else 'changed'}.")
    return parts


def house_rules_in_words(choices: Choices, game: str, settings: Settings) -> str:
    """What has been changed in one of the menu's games."""
    rules = choices.as_chosen(game, settings).rules
    usual = choices.without_house_rules(game, settings).rules
    same = getattr(rules, "patterns", ()) == getattr(usual, "patterns", ())
    changed = [] if same else [patterns_in_words(rules) or "No slapping."]
    return " ".join([*changed, *changes_in_words(rules, usual)])
