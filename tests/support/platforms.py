"""For tests of what only some systems have."""

import sys

import pytest

WINDOWS = sys.platform == "win32"


def windows_has_no(thing):
    return pytest.mark.skipif(WINDOWS, reason=f"Windows has no {thing}")


def only_windows_has(thing):
    return pytest.mark.skipif(not WINDOWS, reason=f"only Windows has {thing}")
