"""The invite in the host's waiting room: its address, its QR code, and copying it."""

import asyncio
import signal

import pytest

from screwball.play.online import hosting
from screwball.play.online.hosting import serve_headless
from screwball.play.online.listening import Address, open_port
from screwball.play.online.table_setup import TableSetup
from screwball.play.online.tickets import stopped_room
from screwball.play.table.plan import Plan
from screwball.tui.shell import places
from support.driver import drive
from support.games import DEFAULTS
from support.processes import heeding_signals

PLAN = Plan("syn", people=("Sam",))


@pytest.fixture
def two_networks(monkeypatch):
    def opened(address):
        port = open_port(address)
        port.hosts = {"10.0.0.23": "en0", "192.168.64.1": "bridge100"}
        return port

    monkeypatch.setattr(hosting, "open_port", opened)


def test_the_host_chooses_another_address_and_a_reopened_room_keeps_it(two_networks):
    async def choose(ui):
        assert "http://10.0.0.23:" in ui.text
        await ui.press("a")
        assert "bridge100" in ui.text
        await ui.press("down", "enter")
        assert "http://192.168.64.1:" in ui.text

    async def come_back(ui):
        assert str(first.game.invite) in ui.text

    first = drive(choose, places.HostTable(PLAN))
    drive(come_back, places.HostTable(PLAN, stopped_room().reopened_at(Address())))


def test_a_headless_host_is_told_its_other_addresses(two_networks):
    def open_table(clock):
        setup = TableSetup.of(Plan("syn", people=()), DEFAULTS, None)
        return hosting.Hosting.opening(setup, DEFAULTS, Address(), clock)

    def advise(line):
        advice.append(line)
        signal.raise_signal(signal.SIGINT)

    advice = []
    with heeding_signals():
        asyncio.run(serve_headless(open_table, None, print, advise))
    assert "--bind another address: 10.0.0.23 (en0), 192.168.64.1 (bridge100)" in advice[0]


@pytest.mark.parametrize(
    ("url", "size", "border"),
    [
        ("http://192.168.100.200:7777", (80, 24), 4),
        ("https://a-rather-long-name.example.org/cards", (80, 24), 2),
        ("https://a-rather-long-name.example.org/cards", (100, 30), 4),
    ],
)
def test_the_code_has_the_standard_border_wherever_that_fits(url, size, border):
    async def scenario(ui):
        # A corner's square has a dark edge of seven modules, and the ink is the light part.
        lines = [line.lstrip() for line in ui.text.splitlines() if "█ ▄▄▄▄▄ █" in line]
        assert lines[0].startswith("█" * border + " ▄▄▄▄▄ ")

    drive(scenario, places.HostTable(PLAN, Address(public_url=url)), size)
