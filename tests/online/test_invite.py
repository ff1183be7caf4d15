from types import SimpleNamespace

import pytest

from screwball.engine.errors import InvalidInput
from screwball.online import listening
from screwball.online.invite import Invite, new_secret
from screwball.online.listening import Address, open_port

LINK = "http://192.168.1.20:7777/#k3v9x2mq7h4tb"


@pytest.mark.parametrize(
    "pasted",
    [
        LINK,
        f'  "{LINK}"\n',
        f"“{LINK}”.",
        f"<{LINK}>",
        f"' {LINK} '",
        "http://192.168.1.20:7777/#k3v9x2\nmq7h4tb",
        "192.168.1.20:7777#K3V9X2MQ7H4TB",
        f"\u200b{LINK}",
    ],
)
def test_a_pasted_invite_is_tidied(pasted):
    assert str(Invite.parse(pasted)) == LINK


@pytest.mark.parametrize(
    "pasted",
    [
        "",
        "http://a:7777/",
        "ftp://a/#abc",
        "http://a:99999/#abc",
        "http://[/#abc",
        "http://u@a/#abc",
    ],
)
def test_what_is_no_invite_is_refused(pasted):
    with pytest.raises(InvalidInput, match="invite"):
        Invite.parse(pasted)


def test_an_https_invite_keeps_its_path():
    assert Invite.parse("https://a.example/cards#abc").socket_url == "wss://a.example/cards/"


@pytest.mark.parametrize(
    ("host", "nearby"),
    [("10.0.0.2", True), ("[::1]", True), ("sam.local", True), ("a.example", False)],
)
def test_only_a_distant_host_is_reached_through_a_proxy(host, nearby):
    assert Invite.parse(f"http://{host}:7777/#abc").is_nearby == nearby


def test_a_secret_has_at_least_64_bits():
    secrets = [new_secret() for _ in range(200)]
    assert len(set("".join(secrets))) ** len(secrets[0]) >= 2**64


def test_a_port_in_use_says_what_to_try():
    first = open_port(Address("127.0.0.1", 0))
    with first.listener, pytest.raises(InvalidInput, match="in use; choose another with --port"):
        open_port(first.address)


def test_the_usual_port_gives_way_when_it_is_taken(monkeypatch):
    first = open_port(Address("127.0.0.1", 0))
    monkeypatch.setattr(listening, "USUAL_PORT", first.address.port)
    with first.listener, (second := open_port(Address("127.0.0.1"))).listener:
        assert second.address.port != first.address.port


def test_the_invite_names_the_wifi_rather_than_a_virtual_network(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.1.2.3", "eth1": "169.254.0.9"}
    adapters = [SimpleNamespace(name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in found.items()]
    monkeypatch.setattr(listening.ifaddr, "get_adapters", lambda: adapters)
    assert listening.own_address() == "10.1.2.3"
