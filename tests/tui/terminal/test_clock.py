import asyncio
from types import SimpleNamespace

import pytest

from screwball.tui.terminal import abilities
from screwball.tui.terminal.clock import RealClock
from support.clock import VirtualClock


def test_a_timer_that_fires_early_as_on_windows_goes_back_to_sleep(monkeypatch):
    def call_later(delay, callback, *arguments):
        early = min(0.0156, delay / 2) if delay > 0.001 else 0
        true_time.call_at(true_time.time + delay - early, lambda: callback(*arguments))

    true_time, called_at = VirtualClock(), []
    monkeypatch.setattr(asyncio, "get_running_loop", lambda: SimpleNamespace(call_later=call_later))
    clock = RealClock(SimpleNamespace(call_later=lambda callback: callback()))
    monkeypatch.setattr(clock, "now", true_time.now)
    clock.call_at(0.5, lambda: called_at.append(true_time.time))
    true_time.run(1)
    assert called_at == [pytest.approx(0.5015, abs=0.0015)]


@pytest.mark.parametrize(("platform", "found"), [("win32", True), ("linux", False)])
def test_the_stream_that_is_checked_is_the_one_that_is_drawn_on(monkeypatch, platform, found):
    tty, file = SimpleNamespace(isatty=lambda: True), SimpleNamespace(isatty=lambda: False)
    streams = SimpleNamespace(platform=platform, stdin=tty, __stdout__=tty, __stderr__=file)
    monkeypatch.setattr(abilities, "sys", streams)
    assert abilities.has_terminal() == found
