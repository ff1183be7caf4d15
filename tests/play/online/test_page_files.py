"""What the host serves to a browser. The page itself is tested in tests/browser."""

import gzip
import re
from threading import Event

import pytest

from screwball.play.online import finished_game
from screwball.play.online.messages import PROTOCOL
from screwball.play.online.page_files import FOLDER, compressed, page_response
from screwball.replays.reader import read_replay
from support.paths import FROZEN

URL = "http://192.168.1.20:7777/"


def get(target, url=URL):
    return page_response(target, url)


def all_that_the_page_loads():
    found, wanted = {}, ["index.html"]
    for name in wanted:
        found[name] = get(f"/{name}")
        named = re.findall(r'(?:src=|href=|^import .* from )"(.+?)"', text_of(found[name]), re.M)
        wanted += {each.removeprefix("./") for each in named} - set(wanted)
    return found


def text_of(response):
    return response.body.decode()


def test_the_page_loads_only_the_host_s_files_and_under_40_kb_travel():
    loaded = all_that_the_page_loads()
    assert {response.status_code for response in loaded.values()} == {200}
    assert {path.name for path in FOLDER.glob("*.js")} < set(loaded)
    assert sum(len(compressed(response).body) for response in loaded.values()) < 40_000


def test_a_compressed_file_is_the_same_file_under_the_same_policy():
    plain, packed = get("/main.js"), compressed(get("/main.js"))
    assert gzip.decompress(packed.body) == (FOLDER / "main.js").read_bytes()
    assert packed.headers["Content-Encoding"] == "gzip"
    assert packed.headers["Content-Length"] == str(len(packed.body))
    assert packed.headers["Content-Security-Policy"] == plain.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "target",
    ["/../server.py", "/%2e%2e/server.py", "//etc/passwd", "/jsconfig.json", "/main.js/", "/\0"],
)
def test_nothing_else_is_served(target):
    assert get(target).status_code == 404


@pytest.mark.parametrize("target", ["/", "/?from=chat", "/cards/"])
def test_a_proxy_may_keep_its_path_or_strip_it(target):
    assert "<title>Screwball" in text_of(get(target, "https://example.org/cards/"))


def test_an_address_without_its_last_slash_is_sent_on():
    response = get("/cards", "https://example.org/cards/")
    assert (response.status_code, response.headers["Location"]) == (302, "/cards/")


def test_the_policy_allows_nothing_inline_or_from_elsewhere():
    policy = get("/").headers["Content-Security-Policy"]
    sources = {source for rule in policy.split("; ") for source in rule.split()[1:]}
    assert policy.startswith("default-src 'none'")
    assert sources == {"'none'", "'self'", "'script'", "ws://192.168.1.20:7777"}


def test_the_last_game_s_page_is_made_once_and_nobody_waits_for_it(monkeypatch):
    def slow_page(*arguments):
        calls.append(arguments)
        assert may_finish.wait(10)
        return b"the page"

    calls = []
    may_finish = Event()
    monkeypatch.setattr(finished_game, "web_page", slow_page)
    game = finished_game.FinishedGame(read_replay(FROZEN / "syn.yaml"))
    address = f"/{game.told_to('Ann').page}"
    assert [page_response(address, URL, game).status_code for _ in range(2)] == [202, 202]
    may_finish.set()
    assert game._making.ends_within(10)
    assert page_response(address, URL, game).body == b"the page"
    assert len(calls) == 1
    another_game = finished_game.FinishedGame(read_replay(FROZEN / "ers.yaml"))
    assert page_response(address, URL, another_game).status_code == 404


def test_the_page_speaks_the_host_s_protocol():
    assert f"const PROTOCOL = {PROTOCOL};" in text_of(get("/link.js"))
