from itertools import product
from random import Random

import pytest

from screwball.ai.conditions import parse_condition
from screwball.ai.facts import FACTS
from screwball.common.errors import InvalidInput


def holds(when, **facts):
    return parse_condition(when).case_that_holds(facts.get) is not None


def test_and_binds_more_tightly_than_or():
    for a, b, c in product([False, True], repeat=3):
        facts = {"leading": a, "dealing": b, "rematch": c}
        assert holds("leading or dealing and not rematch", **facts) == (a or (b and not c))


def test_letter_case_and_spacing_do_not_matter():
    assert holds("Other IS  Otto AND Lives<2", other="otto", lives=1)
    assert holds("other is granny", other="Granny")
    assert not holds("other is not Otto", other="otto")


def test_a_fact_of_the_other_game_is_not_in_play():
    assert holds("lives is 1 or cards < 8", cards=3)
    assert not holds("lives is not 1", cards=3)
    assert not holds("not dealing", cards=3)


@pytest.mark.parametrize(
    ("when", "cause"),
    [
        ("lives > 9", "lives is never over 9"),
        ("round < 1", "round is never under 1"),
        ("leading or cards < 0", "cards is never under 0"),
        ("lives > 2 and lives < 3", "lives cannot be all of that at once"),
        ("other is otto and other is pip", "other cannot be all of that at once"),
        ("leading and not leading", "leading cannot be all of that at once"),
        ("leading and trailing", "leading and trailing never go together"),
        ("lives is 1 and cards < 8", "lives and cards are not of one game"),
        ("game is ers and dealing", "game and dealing are not of one game"),
        ("(leading or dealing) and rematch", "no brackets"),
        ("lives is 1 or", "is not a condition"),
        ("other is otto && times > 1", "with the word `and` or `or`"),
        ("cue is tea || leading", "with the word `and` or `or`"),
        ("other is not otto, pip", "with the word `and` or `or`"),
        ("livs is 1", "did you mean 'lives'"),
        (" or ".join(["leading"] * 21), "at most 20 parts, not 21"),
        ("other is " + "x" * 492, "at most 500 characters, not 501"),
    ],
)
def test_what_cannot_be_read_or_can_never_hold_is_refused_with_the_cause(when, cause):
    with pytest.raises(InvalidInput, match=cause):
        parse_condition(when).check()


def test_a_condition_on_numbers_is_refused_just_when_no_table_meets_it():
    random = Random(1)
    signs = {"is": "==", "is not": "!=", "<": "<", "<=": "<=", ">": ">", ">=": ">="}
    for _ in range(500):
        tests = [(random.choice([*signs]), random.randint(-1, 11)) for _ in range(3)]
        as_python = " and ".join(f"lives {signs[sign]} {number}" for sign, number in tests)
        meet = [lives for lives in range(10) if eval(as_python, {"lives": lives})]
        when = " and ".join(f"lives {sign} {number}" for sign, number in tests)
        assert [lives for lives in range(10) if holds(when, lives=lives)] == meet
        if meet:
            parse_condition(when).check()
        else:
            with pytest.raises(InvalidInput, match="can never hold"):
                parse_condition(when).check()


def test_any_jumble_is_read_or_refused_and_nothing_else():
    random = Random(2)
    glue = "and or not is is < >= ( ) - 0 1 99999999999 ٣ ² ß syn {x} [/] \0".split()
    read = 0
    for _ in range(20_000):
        words = [
            random.choice(random.choice([glue, [*FACTS]])) for _ in range(random.randint(1, 5))
        ]
        try:
            condition = parse_condition(" ".join(words))
            condition.check()
        except InvalidInput:
            continue
        read += 1
        assert condition.case_that_holds({}.get) is None
    assert read > 100
