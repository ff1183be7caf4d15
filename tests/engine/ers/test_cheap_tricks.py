"""`make bench ONLY=tricks` has these over many more games."""

import pytest

from support.tricks import KEY_RATES_MS, win_rate


@pytest.mark.parametrize("trick", [*KEY_RATES_MS, "pause to think"])
def test_a_trick_with_the_slap_key_loses_to_an_equal_bot(trick):
    assert win_rate(trick, 60) < 0.35 < win_rate("honest", 60)


@pytest.mark.parametrize("trick", ["flip fast to cover", "stall when ahead"])
def test_a_trick_with_the_flip_key_gains_nothing_clear(trick):
    assert win_rate(trick, 300, timed=True) < win_rate("honest", 300, timed=True) + 0.04
