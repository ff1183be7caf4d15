"""Whatever is done to its input, a parser gives the right result or a clear refusal."""

import pytest

from support.fuzz.oracles import says
from support.fuzz.targets import TARGETS, accepts, nth_input

INPUTS_PER_SHARE = 20


@pytest.mark.parametrize("name", TARGETS)
def test_the_undamaged_samples_are_read_rightly(name):
    assert all(accepts(name, sample) for sample in TARGETS[name].samples)


@pytest.mark.parametrize("name", TARGETS)
def test_a_damaged_input_is_read_rightly_or_refused(name):
    for number in range(TARGETS[name].share * INPUTS_PER_SHARE):
        given = nth_input(name, 0, number)
        try:
            accepts(name, given)
        except Exception as error:
            error.add_note(f"input {number}: {given!a}")
            raise


@pytest.mark.parametrize(
    ("written", "misread"),
    [("010", 8), ("no", True), ("5C", "5D"), ({"a": "1"}, {}), (["1", "2"], [1]), ("1", None)],
)
def test_the_oracle_notices_a_misreading(written, misread):
    assert not says(written, misread)
