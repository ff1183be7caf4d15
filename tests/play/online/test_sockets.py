"""The guards on a real server and a real client, on the loopback address."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress
from functools import wraps
from types import SimpleNamespace

import pytest
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed, InvalidStatus

from screwball import __version__
from screwball.play.online import client, server, sockets
from screwball.play.online.guest import Guest
from screwball.play.online.hosting import Hosting
from screwball.play.online.invite import Invite
from screwball.play.online.listening import Address
from screwball.play.online.messages import Beat, Here, encode
from screwball.play.online.table_setup import TableSetup
from screwball.play.online.tickets import GuestsTicket
from screwball.play.table.plan import Plan
from screwball.settings.config import load_settings
from support.clock import VirtualClock
from support.network import SECRET, hello


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(server, "WRONG_GUESS_SECONDS", 0.01)
    monkeypatch.setattr(client, "FIRST_RETRY_SECONDS", 0.01)


@asynccontextmanager
async def running(work):
    task = asyncio.create_task(work)
    try:
        yield task
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


@asynccontextmanager
async def table(public_url=None, wanted=None):
    settings = load_settings()
    setup = TableSetup.of(Plan("syn", people=(), bots=("otto",)), settings, wanted)
    hosting = Hosting(setup, settings, Address("127.0.0.1", 0, public_url, SECRET), VirtualClock())
    hosting.url = f"ws://127.0.0.1:{hosting._port.address.port}/"
    async with running(hosting.serve()):
        yield hosting


def on_a_loop(test):
    @wraps(test)
    def run(**fixtures):
        asyncio.run(asyncio.wait_for(test(**fixtures), 60))

    return run


def call(hosting, **options):
    return connect(hosting.url, proxy=None, **options)


async def answer(socket, message):
    await socket.send(message if isinstance(message, str) else encode(message))
    return json.loads(await socket.recv())


async def is_dropped(socket):
    with suppress(ConnectionClosed):
        async for _ in socket:
            pass
    return socket.close_code is not None


async def until(happened):
    while not happened():
        await asyncio.sleep(0.005)


async def still_serves(hosting):
    async with call(hosting) as socket:
        return (await answer(socket, hello("Honest")))["do"] == "Welcome"


@on_a_loop
async def test_the_version_is_checked_first_and_both_are_named():
    async with table() as hosting, call(hosting) as socket:
        said = await answer(socket, '{"protocol": 99, "version": "7.1", "all else": "differs"}')
        assert said["reason"] == "version"
        assert "You have Screwball 7.1" in said["text"]
        assert f"the host has {__version__}" in said["text"]
        assert "The host should upgrade" in said["text"]


@on_a_loop
async def test_a_connection_that_shows_no_secret_is_dropped(monkeypatch):
    monkeypatch.setattr(server, "HELLO_SECONDS", 0.5)
    async with table() as hosting, call(hosting) as socket:
        assert await is_dropped(socket)


@on_a_loop
async def test_wrong_guesses_wait_and_take_up_places_but_ban_nobody(monkeypatch):
    monkeypatch.setattr(server, "MOST_WAITING", 2)
    verdicts, waiting = asyncio.Event(), []

    async def sleep(seconds):
        waiting.append(seconds)
        await verdicts.wait()

    monkeypatch.setattr(server, "sleep", sleep)
    async with table() as hosting:
        async with call(hosting) as first:
            await first.send(encode(hello("Eve", secret="wrong")))
            await until(lambda: waiting)
        async with call(hosting) as second:
            await second.send(encode(hello("Eve", secret="wrong")))
            await until(lambda: len(waiting) == 2)
            with pytest.raises((OSError, client.WebSocketException)):
                await call(hosting)
            verdicts.set()
            assert json.loads(await second.recv())["reason"] == "invite"
        assert await still_serves(hosting)


@on_a_loop
async def test_only_the_hosts_own_page_may_connect():
    async with table("https://cards.example/night") as hosting:
        own = hosting.url.replace("ws:", "http:").rstrip("/")
        for origin in (own, "https://cards.example"):
            async with call(hosting, origin=origin) as socket:
                assert (await answer(socket, hello("")))["reason"] == "name"
        for origin in ("https://evil.example", "null", "http://127.0.0.1:1", f"{own}.evil.example"):
            with pytest.raises(InvalidStatus, match="403"):
                await call(hosting, origin=origin)


@on_a_loop
async def test_junk_drops_its_sender_and_nobody_else():
    padded = '{"do": "Ready", "pad": "%s"}' % ("x" * 4096)
    # It is left open, because a newer Python can read this deep and would ignore the unknown key.
    nested = '{"do": "Ready", "pad": ' + "[" * 4000
    async with table() as hosting:
        token = ""
        for junk in (padded, nested, "", b"\xff", '{"do": "Slap", "on": 1, "ms": -5}'):
            async with call(hosting) as socket:
                token = (await answer(socket, hello("Eve", token)))["token"]
                await socket.send(junk)
                assert await is_dropped(socket)
            async with call(hosting) as socket:
                await socket.send(junk)
                assert await is_dropped(socket)
        assert await still_serves(hosting)


@on_a_loop
async def test_a_flood_drops_its_sender():
    async with table() as hosting, call(hosting) as socket:
        await answer(socket, hello("Eve"))
        with pytest.raises(ConnectionClosed):
            await flood(socket, encode(Here(True)))
        assert await still_serves(hosting)


async def flood(socket, text):
    while True:
        await socket.send(text)
        await asyncio.sleep(0)


def test_the_allowance_is_a_burst_of_400_and_then_100_a_second():
    rate_limit = sockets.RateLimit(0)
    assert all(rate_limit.spend(0) for _ in range(400))
    assert all(rate_limit.spend(1) for _ in range(100))
    assert not rate_limit.spend(1)


@on_a_loop
async def test_a_guest_who_stops_reading_is_cut_off():
    async with table() as hosting, call(hosting) as socket:
        await answer(socket, hello("Deaf"))
        socket.transport.pause_reading()
        member = hosting.room.members.called("Deaf")
        for _ in range(5000):
            if member.link:
                member.link.send("x" * 50_000)
                await asyncio.sleep(0)
        assert member.link is None
        socket.transport.abort()


@on_a_loop
async def test_a_guest_who_drops_comes_back_by_itself():
    async with table(wanted=1) as hosting:
        guest = Guest(VirtualClock(), None)
        async with running(client.stay_connected(guest, hosting.invite, "Ann")):
            await until(lambda: guest.connection)
            first = guest.connection
            hosting.room.members.called("Ann").link._socket.transport.abort()
            await until(lambda: guest.connection is not first)
            assert first.latest.status.lost
            assert guest.connection.seat == 1


@on_a_loop
async def test_a_second_window_with_the_same_name_does_not_take_the_seat():
    async with table() as hosting:
        first, second = Guest(VirtualClock(), None), Guest(VirtualClock(), None)
        async with running(client.stay_connected(first, hosting.invite, "Ann")):
            await until(lambda: first.lobby)
            await client.stay_connected(second, hosting.invite, "Ann")
            assert second.refused.reason == "name"
            assert not first.refused


@pytest.mark.parametrize("wanted", [None, 1], ids=["waiting", "playing"])
@on_a_loop
async def test_a_second_window_takes_the_seat_of_a_frozen_one_for_good(wanted):
    async with table(wanted=wanted) as hosting:
        frozen, second = Guest(VirtualClock(), None), Guest(VirtualClock(), None)
        async with running(client.stay_connected(frozen, hosting.invite, "Ann")) as first_window:
            await until(lambda: frozen.connection if wanted else frozen.lobby)
            ann = hosting.room.members.called("Ann")
            old_token = ann.token
            frozen.send(Here(looking=False))
            await until(lambda: ann.looked_away_at is not None)
            hosting.room._clock.run(3)  # That was its last word, as its own clock stands still.
            async with running(client.stay_connected(second, hosting.invite, "Ann")):
                await until(lambda: second.lobby or second.refused)
                assert not second.refused
                assert [each.name for each in second.lobby.entries if each.seat] == ["Ann", "Otto"]
                await first_window
                assert frozen.refused.reason == "replaced"
                ticket = GuestsTicket(hosting.invite, "Ann")
                ticket.release()
                assert (ticket.token or ticket.spare_token) == ann.token != old_token


async def visit(handler, **options):
    guest = Guest(VirtualClock(), None)
    async with serve(handler, "127.0.0.1", 0, logger=sockets.QUIET, **options) as other:
        invite = Invite(f"http://127.0.0.1:{other.sockets[0].getsockname()[1]}/", SECRET)
        await client.stay_connected(guest, invite, "Ann")
    return guest.refused.text, invite


@on_a_loop
async def test_a_guest_caps_what_a_host_may_send(monkeypatch):
    monkeypatch.setattr(client, "LARGEST_MESSAGE", 1000)
    text, _ = await visit(lambda socket: flood(socket, encode(Beat())))
    assert "sent far too much" in text
    text, _ = await visit(lambda socket: flood(socket, " " * 1001 + encode(Beat())))
    assert "is not a Screwball table" in text


@on_a_loop
async def test_a_guest_follows_no_redirect_and_says_when_nobody_listens():
    def redirect(socket, request):
        response = socket.respond(302, "")
        response.headers["Location"] = "/elsewhere"
        return response

    text, invite = await visit(None, process_request=redirect)
    assert "answered 302" in text
    with pytest.raises(client.Refusal, match="Nobody is listening"):
        await client.knock(invite)


@on_a_loop
async def test_a_slow_reader_gets_the_whole_page_and_a_silent_caller_is_dropped(monkeypatch):
    monkeypatch.setattr(server, "HELLO_SECONDS", 0.5)
    monkeypatch.setattr(server, "CLOSE_SECONDS", 0.01)
    page = b"x" * 20_000_000
    async with table() as hosting:
        hosting.room.last_game = SimpleNamespace(page_name="replay-1.html", page=lambda: page)
        address = "127.0.0.1", hosting._port.address.port
        slow, asking = await asyncio.open_connection(*address)
        asking.write(b"GET /replay-1.html HTTP/1.1\r\nHost: here\r\n\r\n")
        silent, idle = await asyncio.open_connection(*address)
        assert await silent.read() == b""
        assert (await slow.read()).count(b"x" * 1000) == 20_000
        asking.close()
        idle.close()
