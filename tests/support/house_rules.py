"""The rules that the solver's tests play by."""

from itertools import product

from msgspec.structs import replace

from screwball.engine.syn.rules import SynRules

DEFAULT = SynRules(lives=3, deck_king="keep", ties="all", wipeout="replay", kings_shown="on_block")
LE_HER = replace(DEFAULT, deck_king="refuse", ties="first")
EVERY_ROUND = [
    replace(DEFAULT, deck_king=deck_king, ties=ties, kings_shown=kings_shown)
    for deck_king, ties, kings_shown in product(
        ("keep", "refuse"), ("all", "first", "safe"), ("on_block", "at_deal")
    )
]


def rules_id(value: object) -> str:
    if isinstance(value, SynRules):
        return f"{value.deck_king}-{value.ties}-{value.kings_shown}"
    return str(value)
