"""The rules that the solver's tests play by."""

from itertools import product

from msgspec.structs import replace

from screwball.engine.rules import declared_rules
from screwball.engine.syn.rules import SynRules

DEFAULT = SynRules(lives=3, deck_king="keep", ties="all", wipeout="replay", kings_shown="on_block")
LE_HER = replace(DEFAULT, deck_king="refuse", ties="first")
_WITHIN_A_ROUND = {
    setting.key: setting.values
    for setting, rule in declared_rules(SynRules)
    if not rule.between_rounds
}
EVERY_ROUND = [
    replace(DEFAULT, **dict(zip(_WITHIN_A_ROUND, values, strict=True)))
    for values in product(*_WITHIN_A_ROUND.values())
]
EVERY_TABLE = [
    rules
    for rules in EVERY_ROUND
    if rules.ace == "low"
    and (rules.block != "none" or (rules.deck_king, rules.kings_shown) == ("keep", "on_block"))
]
"""Each of the other rounds shares its solution with one of these."""


def rules_id(value: object) -> str:
    if isinstance(value, SynRules):
        return "-".join(str(getattr(value, key)) for key in _WITHIN_A_ROUND)
    return str(value)
