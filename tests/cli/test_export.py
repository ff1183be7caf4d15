"""What an exported page holds. How it plays is tested in tests/browser."""

import json
import re
import shutil
from dataclasses import replace
from html.parser import HTMLParser

import pytest
from click.testing import CliRunner

from screwball.cli.main import main
from screwball.engine.ers.rules import ErsRules
from screwball.engine.syn.events import Deal
from screwball.play.export.web_page import web_page
from screwball.replays.reader import parse_replay, read_replay
from screwball.replays.sidenotes import Sidenote
from screwball.replays.store import SAMPLES
from support.commands import screwball
from support.games import DEFAULTS, bot_game
from support.pages import awkward_replay, exported, film_in, frames_in, unfinished_replay, unpacked
from support.paths import FROZEN

OLD_REPLAYS = [p for p in FROZEN.parent.glob("*/*.yaml") if p.stem in ("syn", "ers")]
PILE_GAMES = [key for key, game in DEFAULTS.presets.items() if isinstance(game.rules, ErsRules)]
ALL_CARDS, ANN, OTTO = range(3)
TYPED = {
    "syn": """rules: {lives: 1}
events:
- {do: deal, cards: {Ann: 9, Bo: 3}}
- {do: keep, seat: Bo, note: So close.}
- {do: keep, seat: Ann}
""",
    "ers": """events:
- {do: flip, seat: Ann, card: 7}
- {do: flip, seat: Bo, card: 7}
- {do: slap, seat: Bo}
- {do: slap, seat: Ann, note: So close.}
""",
}


@pytest.fixture
def page(home):
    return home / "page.html"


def cards_in(frame):
    return [seat["card"] for seat in frame["picture"]["seats"]]


@pytest.mark.parametrize("path", [*OLD_REPLAYS, SAMPLES / "le-her.yaml"], ids=str)
def test_a_replay_of_any_release_plays_to_its_winner_and_is_carried_whole(path, page):
    seats = frames_in(exported(path, page))[-1]["picture"]["seats"]
    winners = tuple(n for n, seat in enumerate(seats, 1) if "WINNER" in seat["status"])
    assert winners == read_replay(path).result.winners
    assert parse_replay(unpacked(page, "yaml")).events == read_replay(path).events


@pytest.mark.parametrize("game", PILE_GAMES)
def test_every_pile_game_has_its_hands_and_its_plot(game, page):
    session = bot_game(game, "otto,dash", "time_limit=20")
    exported(session.recorder.path, page)
    dealt = session.replay.events[0].hands.values()
    assert [hand.split() for hand in frames_in(page)[0]["comment"]["hands"]] == [
        [str(card) for card in hand] for hand in dealt
    ]
    assert frames_in(page, 1)[0]["comment"]["hands"] == []
    assert film_in(page)["plot"]["points"][0] == [0, [len(hand) for hand in dealt]]


def test_five_minutes_of_ratscrew_for_six_is_far_under_400_kb(page):
    session = bot_game("ers", "otto,dash,vera,bruno,pip,mabel", "time_limit=300", "decks=2")
    assert session.replay.events[-1].t >= 300_000
    assert exported(session.recorder.path, page).stat().st_size < 200_000


def test_a_race_has_every_time_and_a_false_slap_is_a_mistake(page):
    comments = [frame["comment"] for frame in frames_in(exported(FROZEN / "ers.yaml", page))]
    bars = [(bar["figure"], bar["percent"], bar["tone"]) for bar in comments[4]["bars"]]
    assert bars == [("400 ms", 76, "good"), ("528 ms", 100, "")]
    assert comments[7]["verdict"] == "a mistake"


def test_a_seat_sees_its_own_card_and_verdicts_and_no_hindsight(page):
    exported(FROZEN / "syn.yaml", page)
    everything, ann, otto = (frames_in(page, view) for view in (ALL_CARDS, ANN, OTTO))
    assert cards_in(everything[0]) == ["5D", "2C", "KS"]
    assert cards_in(ann[0]) == ["5D", "?", "?"]
    assert cards_in(ann[1]) == ["5D", "?", "KS"]
    assert everything[1]["comment"]["verdict"] == otto[1]["comment"]["verdict"] == "✓ good move"
    assert not any(ann[1]["comment"].values())
    assert "Hindsight" in str(everything)
    assert "Hindsight" not in str(ann + otto)


def test_no_seat_is_told_of_a_card_that_it_has_not_seen(page):
    session = bot_game("syn", "otto,dash,vera,shark", "lives=2")
    replay = session.replay
    starts = [step["event"] for step in film_in(exported(session.recorder.path, page))["steps"]]
    for seat in replay.header.names:
        for frame, next_start in zip(frames_in(page, seat), starts[1:], strict=False):
            game = replay.game_after(next_start - 1)
            deal = [event for event in game.log if isinstance(event, Deal)][-1]
            view = game.view(seat)
            if not view.history:
                seen = set()
            seen |= {*view.cards.values(), *view.shown}
            told = json.dumps(frame, ensure_ascii=False)
            for card in {*deal.cards.values(), deal.deck} - seen:
                assert str(card) not in told
                assert f'"{card.code}"' not in told


def test_words_that_look_like_markup_stay_text_and_nothing_is_fetched(home, page):
    def tags_in(path):
        tags = []
        parser = HTMLParser()
        parser.handle_starttag = lambda tag, attributes: tags.append(tag)
        parser.feed(path.read_text("utf-8"))
        return tags

    path = awkward_replay(home)
    note = read_replay(path).sidenotes[1].note
    exported(path, page)
    assert tags_in(page) == tags_in(exported(awkward_replay(home, "Plain"), home / "plain.html"))
    assert film_in(page)["steps"][1]["notes"] == [note]
    assert not re.search(r'^import |(src|href)="(?!data:)', page.read_text("utf-8"), re.M)


def test_a_line_separator_that_no_file_may_hold_would_stay_text_too(page):
    replay = replace(read_replay(FROZEN / "syn.yaml"), sidenotes={1: Sidenote(note="a\u2028b")})
    page.write_bytes(web_page(replay, b"", {}))
    scoresheet, _, scripts = page.read_text("utf-8").partition("<script")
    assert "<bdi>a\u2028b</bdi>" in scoresheet
    assert "\u2028" not in scripts
    assert film_in(page)["steps"][1]["notes"] == ["a\u2028b"]


def test_an_unfinished_game_is_exported_only_at_the_cost_of_its_place_in_the_records(home, page):
    path = unfinished_replay(home)
    command = ["export", str(path), "-o", str(page)]
    for answer in ("n\n", ""):
        refused = CliRunner().invoke(main, command, input=answer)
        assert refused.exit_code == 1
        assert "Seeing its hidden cards keeps it out of the records" in refused.stderr
    assert screwball("export", path, "-o", home / "no" / "page.html", "--yes").exit_code == 1
    assert read_replay(path).in_records
    assert not page.exists()
    assert CliRunner().invoke(main, command, input="y\n").exit_code == 0
    assert not read_replay(path).in_records
    assert parse_replay(unpacked(page, "yaml")).events == read_replay(path).events


@pytest.mark.parametrize("game", ["syn", "ers"])
def test_a_game_with_no_events_has_a_page(home, page, game):
    path = home / "empty.yaml"
    path.write_text((FROZEN / f"{game}.yaml").read_text("utf-8").split("- {do:")[0], "utf-8")
    assert film_in(exported(path, page, "--yes"))["headline"] == "The game is unfinished."


def test_a_game_that_friends_are_still_in_stays_sealed(home, page):
    path = unfinished_replay(home, "guests: [1]\n")
    before = path.read_bytes()
    result = screwball("export", path, "-o", page, "--yes")
    assert "friends are still in this game" in result.stderr
    assert path.read_bytes() == before
    assert not page.exists()


@pytest.mark.parametrize(
    ("options", "error"),
    [
        (["-o", "game"], "this is the replay itself"),
        (["-o", "../cwd/game"], "this is the replay itself"),
        (["-o", "other.yaml"], "that is a name for a replay"),
        (["-o", "."], "this is not a file"),
        (["-o", "missing/page.html"], "there is no folder missing"),
        (["-o", "x" * 300], "cannot be written"),
        (["-o", "page.html", "--at", "0"], "there is no event 0"),
        (["-o", "page.html", "--at", "14"], "this replay has events 1 to 13"),
    ],
)
def test_a_bad_request_says_why_and_writes_nothing(home, options, error):
    path = home / "cwd" / "game"
    shutil.copy(FROZEN / "syn.yaml", path)
    result = screwball("export", "game", *options)
    assert result.exit_code == 1
    assert error in result.stderr
    assert list(path.parent.iterdir()) == [path]
    assert path.read_bytes() == (FROZEN / "syn.yaml").read_bytes()


def test_a_crowd_s_page_says_which_rounds_are_not_graded(page):
    path = bot_game("syn", ",".join(["otto"] * 7), "lives=1").recorder.path
    frames = [str(frame) for frame in frames_in(exported(path, page))]
    first_move = next(frame for frame in frames if "Its reason" in frame)
    assert "does not grade a round of more than 6 players" in first_move
    assert any("good move" in frame for frame in frames)


@pytest.mark.parametrize("theirs", [b"PK thesis", b"<!doctype html><p>Mine", b""])
def test_only_an_earlier_page_is_replaced(page, theirs):
    page.write_bytes(theirs)
    result = screwball("export", FROZEN / "syn.yaml", "-o", page)
    assert (result.exit_code, page.read_bytes()) == (1, theirs)
    assert "not an exported page" in result.stderr
    page.unlink()
    exported(FROZEN / "syn.yaml", page)
    assert b"family: ers" in unpacked(exported(FROZEN / "ers.yaml", page), "yaml")


def test_a_file_that_appears_while_the_page_is_made_is_kept(page, monkeypatch):
    def make(*_):
        page.write_text("mine")
        return b"the page"

    monkeypatch.setattr("screwball.play.export.web_page.web_page", make)
    assert screwball("export", FROZEN / "syn.yaml", "-o", page).exit_code == 1
    assert page.read_text() == "mine"


@pytest.mark.parametrize(
    ("old", "new"),
    [("events:", "# private\nevents:"), ("{name: Ann}", "{name: Ann, id: private}")],
)
def test_a_page_carries_no_comment_and_no_players_id(home, page, old, new):
    path = home / "game.yaml"
    path.write_text((FROZEN / "syn.yaml").read_text("utf-8").replace(old, new), "utf-8")
    assert b"private" in path.read_bytes()
    assert b"private" not in unpacked(exported(path, page), "yaml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("path", [*OLD_REPLAYS, SAMPLES / "le-her.yaml"], ids=str)
def test_a_hand_edited_replay_of_any_format_gives_away_no_comment(home, page, path, encoding):
    edited = home / "private.yaml"
    text = path.read_text("utf-8").replace("\nevents:", "\n# private\nevents: # private")
    edited.write_text(text, encoding)
    exported(edited, page)
    assert b"private" not in unpacked(page, "yaml") + unpacked(page, "film") + page.read_bytes()


@pytest.mark.parametrize("game", TYPED)
def test_a_typed_game_is_exported_without_what_is_private_and_stays_typed(home, page, game):
    path = home / "typed.yaml"
    seats = "seats: [{name: Ann, id: private}, Bo]"
    path.write_text(f"game: {game} # private\n{seats}\n{TYPED[game]}", "utf-8")
    saved = unpacked(exported(path, page), "yaml")
    assert b"private" not in saved + unpacked(page, "film") + page.read_bytes()
    assert parse_replay(saved).events == read_replay(path).events
    assert parse_replay(saved).header.mode == "typed"
    assert "<time>undated</time>" in page.read_text("utf-8")
    assert "So close." in page.read_text("utf-8")


@pytest.mark.parametrize(
    ("typed", "written"), [("game", "game.html"), ("v1.2", "v1.2.html"), ("a.HTM", "a.HTM")]
)
def test_a_page_s_name_gets_its_ending(home, typed, written):
    assert f"Wrote {written}." in screwball("export", FROZEN / "syn.yaml", "-o", typed).output
    assert [path.name for path in (home / "cwd").iterdir()] == [written]
