import pytest

from screwball.common.errors import InvalidInput
from screwball.common.files import schema


def test_a_key_with_a_line_break_is_named_on_one_line():
    with pytest.raises(InvalidInput, match=r"^missed\.a b must be a whole number"):
        schema.check({"a\nb": "x"}, dict[str, int], "missed")
