from itertools import pairwise
from typing import Annotated, Literal

import pytest
from msgspec import Meta
from msgspec.structs import asdict, replace

from screwball.ai.ers.style import ErsStyle
from screwball.ai.syn.solver.table import table_name
from screwball.ai.syn.style import SynStyle
from screwball.common.declarations import Option, Rule, settings_of
from screwball.engine.ers.rules import ErsRules
from screwball.engine.rules import declared_rules
from screwball.engine.syn.rules import SynRules
from support.games import rules


class WithNewRules(SynRules, frozen=True):
    aces: Annotated[
        Literal["low", "high"],
        Rule(
            "Aces",
            "Where an Ace ranks.",
            topic="Showdown",
            options={"low": Option("low"), "high": Option("high", "Aces are high.")},
        ),
    ] = "low"
    cuts: Annotated[
        int, Meta(ge=1, le=3), Rule("Cuts", "How often the dealer may cut.", topic="The dealer")
    ] = 1


OLD = WithNewRules(**asdict(rules("syn")))


def test_a_new_rule_gets_solver_tables_of_its_own_and_leaves_the_old_ones_good():
    usual = "4-deck_king=keep-ties=all-kings_shown=on_block"
    assert table_name(4, OLD) == usual
    assert table_name(4, replace(OLD, lives=9, wipeout="share")) == usual
    assert table_name(4, replace(OLD, aces="high")) == f"{usual}-aces=high"
    assert table_name(4, replace(OLD, cuts=2)) == f"{usual}-cuts=2"


def test_a_new_rule_is_in_the_help():
    told = replace(OLD, aces="high", cuts=2).explain()
    assert told["Showdown"].endswith("loses a life. Aces are high.")
    assert told["The dealer"].endswith("instead. Cuts: 2.")


def test_a_new_rule_gives_a_form_its_values_and_its_range():
    *_, aces, cuts = settings_of(WithNewRules)
    assert aces.values == ["low", "high"]
    assert list(cuts.values) == [1, 2, 3]
    assert cuts.note == "How often the dealer may cut. From 1 to 3."


def test_a_rule_with_no_words_is_refused():
    class Wordless(SynRules, frozen=True):
        jokers: int = 0

    with pytest.raises(TypeError, match="jokers needs a label"):
        settings_of(Wordless)


@pytest.mark.parametrize("game", ["syn", "ers"])
def test_changing_any_rule_changes_the_help(game):
    house = rules(game)
    for setting, rule in declared_rules(type(house)):
        assert rule.topic in house.explain()
        if setting.key not in ("slaps", "chances", "max_flips"):
            helps = [replace(house, **{setting.key: v}).explain() for v in setting.values]
            assert all(one != other for one, other in pairwise(helps)), setting.key


@pytest.mark.parametrize("record", [SynRules, ErsRules, SynStyle, ErsStyle])
def test_labels_are_words_that_fit_a_form_and_options_are_the_values_allowed(record):
    for setting in settings_of(record):
        assert "_" not in setting.about.label
        assert len(setting.about.label) <= 20
        if setting.about.options and hasattr(setting.shape, "values"):
            assert set(setting.about.options) == set(setting.shape.values)
