import os
import sys
import time

import pytest

from screwball.common.files.atomic import write_atomically


@pytest.fixture
def refusals(monkeypatch):
    """Windows, with the target open in another program for as long as this list has items."""

    def replace(source, target, real=os.replace):
        if left:
            raise left.pop()
        real(source, target)

    left = []
    monkeypatch.setattr(os, "replace", replace)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    return left


def test_a_target_that_is_open_for_a_moment_is_replaced(home, refusals):
    refusals += [PermissionError()] * 3
    write_atomically(home / "a", b"new")
    assert (home / "a").read_bytes() == b"new"


def test_a_target_that_stays_open_is_left_whole(home, refusals):
    (home / "a").write_bytes(b"old")
    refusals += [PermissionError()] * 100
    with pytest.raises(PermissionError):
        write_atomically(home / "a", b"new")
    assert (home / "a").read_bytes() == b"old"
    assert list(home.glob(".*")) == []
