"""A host whose address is probably out of friends' reach is told so."""

import pytest

from screwball.play.online import hosting
from screwball.play.online.listening import Address, open_port
from screwball.play.table.plan import Plan
from screwball.tui.shell import places
from support.driver import drive


@pytest.fixture
def behind_nat(monkeypatch):
    def opened(address):
        port = open_port(address)
        port.hosts = {"172.22.5.9": "eth0"}
        return port

    monkeypatch.setattr(hosting, "open_port", opened)


@pytest.mark.parametrize(
    ("kernel", "public_url", "is_warned"),
    [
        ("5.15.167.4-microsoft-standard-WSL2", None, True),
        ("5.15.167.4-microsoft-standard-WSL2", "https://example.org", False),
        ("4.4.0-19041-Microsoft", None, False),
        ("6.8.0-generic", None, False),
    ],
)
def test_a_host_under_wsl_2_is_warned(behind_nat, monkeypatch, kernel, public_url, is_warned):
    async def scenario(ui):
        assert ("networkingMode=mirrored" in ui.text) == is_warned

    monkeypatch.setattr("platform.release", lambda: kernel)
    drive(scenario, places.HostTable(Plan("syn", people=("Sam",)), Address(public_url=public_url)))
