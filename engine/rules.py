"""What the house rules of every game can answer."""

from typing import ClassVar, Literal, Self

from msgspec import Struct
from typing_extensions import TypeVar

from ..common.declarations import Rule, Setting, settings_of

Family = Literal["syn", "ers"]
"""A game, with all the presets that extend it."""


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    """A game's house rules. Each has a `Rule` that describes it and a default in config.yaml."""

    FAMILY: ClassVar[Family]
    SEATS: ClassVar[range]

    @property
    def usual_seats(self) -> int:
        """How many sit down when nobody says."""
        raise NotImplementedError

    @property
    def allows_slapping_in(self) -> bool:
        return False

    def within(self, seconds: int) -> Self:
        """These rules with a time limit, if the game can have one and has none yet."""
        return self

    def topics(self) -> dict[str, str]:
        """The help's headings and their text. `{}` stands for the sentences of a topic's rules."""
        raise NotImplementedError

    def explain(self) -> dict[str, str]:
        """The rules in force in a player's words, by topic."""
        told: dict[str, list[str]] = {}
        for setting, rule in declared_rules(type(self)):
            if sentence := self._sentence(setting, rule):
                told.setdefault(rule.topic, []).append(sentence)
        return {
            topic: text.format(" ".join(told.get(topic, ()))).strip()
            for topic, text in self.topics().items()
        }

    def _sentence(self, setting: Setting, rule: Rule) -> str:
        value = getattr(self, setting.key)
        if rule.told_with:
            return ""
        if rule.sentence:
            return rule.sentence(self)
        if value in rule.options:
            return rule.options[value].sentence
        return f"{rule.label}: {setting.in_words(value)}."


def declared_rules(rules: type[Rules]) -> list[tuple[Setting, Rule]]:
    declared = []
    for setting in settings_of(rules):
        assert isinstance(setting.about, Rule), f"{setting.key} needs a Rule"
        declared.append((setting, setting.about))
    return declared


RulesT = TypeVar("RulesT", bound=Rules, default=Rules, covariant=True)
