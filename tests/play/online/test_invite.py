import errno
import socket
from types import SimpleNamespace

import pytest

from screwball.common.errors import InvalidInput
from screwball.play.online import listening
from screwball.play.online.invite import Invite, new_secret
from screwball.play.online.listening import Address, Port, open_port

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


@pytest.mark.parametrize(
    ("wifi", "virtual"),
    [
        ("wlan0", "docker0"),
        ("en0", "bridge100"),
        ("en0", "utun3"),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "VirtualBox Host-Only Ethernet Adapter"),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "Hyper-V Virtual Ethernet Adapter"),
        ("Realtek PCIe GbE Family Controller", "TAP-Windows Adapter V9"),
    ],
)
def test_the_invite_names_the_wifi_rather_than_a_virtual_network(monkeypatch, wifi, virtual):
    found = {"lo": "127.0.0.1", virtual: "192.168.56.1", wifi: "10.0.0.23", "eth1": "169.254.0.9"}
    adapters = [
        SimpleNamespace(name="{0A1B}", nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in found.items()
    ]
    monkeypatch.setattr(listening.ifaddr, "get_adapters", lambda: adapters)
    assert list(listening.own_addresses()) == ["10.0.0.23", "192.168.56.1", "169.254.0.9"]


def test_a_chosen_address_that_the_machine_has_lost_gives_way():
    port = Port(None, Address(port=7777, chosen="10.9.9.9"), {"10.0.0.23": "en0"})
    assert port.url == "http://10.0.0.23:7777/"


def test_an_address_that_is_not_this_machines_is_called_that():
    with pytest.raises(InvalidInput, match="this machine has no such address; give --bind"):
        open_port(Address("192.0.2.1", 0))


def test_a_port_that_the_system_keeps_is_named_and_the_usual_one_gives_way(monkeypatch):
    def create_server(address, real=socket.create_server, **options):
        if address[1] == 7777:
            raise PermissionError(errno.EACCES, "An attempt was made to access a socket")
        return real(address, **options)

    monkeypatch.setattr(socket, "create_server", create_server)
    monkeypatch.setattr(listening, "USUAL_PORT", 7777)
    open_port(Address("127.0.0.1")).listener.close()
    with pytest.raises(InvalidInput, match="port 7777: the system does not allow that port"):
        open_port(Address("127.0.0.1", 7777))
