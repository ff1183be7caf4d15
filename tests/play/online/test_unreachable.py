"""A guest's own proxy and certificates are not blamed on the host. All is on loopback."""

import asyncio
import os
import socket
import ssl

import pytest

from screwball.play.online import client
from screwball.play.online.invite import Invite
from screwball.play.online.proxies import proxy_for
from screwball.play.online.unreachable import cannot_reach
from support.network import SECRET
from support.platforms import windows_has_no


@pytest.fixture
def invite(monkeypatch):
    """To a port that is held but does not listen, and that passes for a distant one."""
    for name in [each for each in os.environ if each.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(Invite, "is_nearby", False)
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield Invite(f"http://127.0.0.1:{held.getsockname()[1]}/", SECRET)


async def refusal(invite):
    with pytest.raises(client.Refusal) as raised:
        await client.knock(invite)
    return str(raised.value)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (b"HTTP/1.1 407 Who?\r\n\r\n", "answered 407 when asked for 127.0.0.1"),
        (b"HTTP/1.1 502 Gone\r\n\r\n", "answered 502 when asked for 127.0.0.1"),
        (b"Good morning\r\n\r\n", "does not answer as a proxy"),
    ],
)
def test_a_proxy_that_says_no_is_named_without_its_password(invite, monkeypatch, answer, cause):
    async def reply(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(answer)
        writer.close()

    async def join():
        async with await asyncio.start_server(reply, "127.0.0.1", 0) as proxy:
            place = f"127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
            monkeypatch.setenv("https_proxy", f"ann:hunter2@{place}")
            return place, await refusal(invite)

    place, said = asyncio.run(join())
    assert said.startswith(f"Your proxy, {place}, {cause}")
    assert "https_proxy" in said
    assert "hunter2" not in said


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("http://{held}", "cannot be reached"),
        ("http://127.0.0.1:eighty", "its address or port is not valid"),
        ("http://127.0.0.1:99999", "its address or port is not valid"),
        ("http://[::1", "its address or port is not valid"),
        ("ftp://{held}", "scheme ftp isn't supported"),
    ],
)
def test_a_proxy_that_cannot_be_used_is_named(invite, monkeypatch, url, cause):
    monkeypatch.setenv("http_proxy", url.format(held=invite.place))
    assert f"{cause}. Check http_proxy" in asyncio.run(refusal(invite))


def test_the_advice_for_going_without_the_proxy_works(invite, monkeypatch):
    monkeypatch.setenv("https_proxy", invite.place)
    assert asyncio.run(refusal(invite)).endswith(f"set no_proxy to {invite.place}.")
    monkeypatch.setenv("no_proxy", invite.place)
    assert proxy_for(invite) is None


@windows_has_no("file of root certificates")
@pytest.mark.parametrize(
    ("has_roots", "code", "words"),
    [(False, 20, "no root certificates"), (True, 20, "Ask the host"), (False, 18, "Ask the host")],
)
def test_a_python_without_roots_does_not_blame_the_host(
    invite, home, monkeypatch, has_roots, code, words
):
    if has_roots:
        (home / "roots.pem").touch()
    monkeypatch.setenv("SSL_CERT_FILE", str(home / "roots.pem"))
    monkeypatch.setenv("SSL_CERT_DIR", str(home / "nowhere"))
    error = ssl.SSLCertVerificationError()
    error.verify_code, error.verify_message = code, "no issuer"
    assert words in cannot_reach(invite, None, error)
