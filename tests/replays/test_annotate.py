import json
import os

import pytest
import yaml

from screwball.common.errors import InvalidInput
from screwball.common.files import atomic
from screwball.common.files.lock import Lock
from screwball.play.online.finished_game import FinishedGame
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.replays.annotate import set_label, set_note, set_star
from screwball.replays.annotations import Annotations
from screwball.replays.career.library import Library
from screwball.replays.reader import parse_replay, read_replay
from screwball.replays.store import SAMPLES
from screwball.settings.config import default_settings
from support.cleanup import closed_afterwards
from support.commands import screwball
from support.games import bot_game
from support.paths import FROZEN

SYN = (FROZEN / "syn.yaml").read_text(encoding="utf-8")
STAND = "- {do: stand, t: 9300, seat: 1"


def commented(text):
    return "# mine\n" + text.replace("events:\n", "events:  # also mine\n") + "# the end\n"


def as_block(text):
    return yaml.safe_dump(yaml.safe_load(text), sort_keys=False)


def indented(text):
    header, events = text.split("events:\n")
    return header + "events:\n" + "".join("  " + line for line in events.splitlines(True))


LAYOUTS = {
    "as written": lambda text: text.encode(),
    "comments": lambda text: commented(text).encode(),
    "CRLF and a BOM": lambda text: commented(text).replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: commented(text).encode("utf-16"),
    "block": lambda text: commented(as_block(text)).encode(),
    "sorted keys": lambda text: commented(yaml.safe_dump(yaml.safe_load(text))).encode(),
    "indented": lambda text: commented(indented(text)).encode(),
    "cut off": lambda text: commented(text).encode() + b"- {do: swap, why: caf\xc3",
    "JSON": lambda text: json.dumps(yaml.safe_load(text)).encode(),
    "indented JSON": lambda text: json.dumps(yaml.safe_load(text), indent=2).encode(),
}


def saved(home, data):
    path = home / "game.yaml"
    path.write_bytes(data)
    return path


def note(path, index, text):
    return set_note(path, index, read_replay(path).events[index], text)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_writing_and_then_deleting_leaves_every_byte_as_it_was(home, layout):
    path = saved(home, original := LAYOUTS[layout](SYN))
    text = 'no: "[/]", {é} # 😀\n\n  - and more'
    set_star(path, True)
    set_label(path, "007")
    note(path, 1, "first")
    note(path, 1, text)
    note(path, 12, "42")
    replay = read_replay(path)
    assert Annotations.of(replay) == ("007", True, {1: text, 12: "42"})
    assert replay.header.format == 1
    assert replay.events == parse_replay(original).events
    if "JSON" in layout:
        assert json.loads(path.read_bytes())["events"][12]["note"] == "42"
    set_star(path, False)
    set_label(path, " ")
    note(path, 1, "")
    note(path, 12, "")
    assert path.read_bytes() == original


def test_only_the_value_is_added(home):
    path = saved(home, SYN.encode())
    set_label(path, "Close")
    note(path, 8, "Why?!")
    expected = SYN.replace("game: syn", "label: Close\ngame: syn")
    assert path.read_text() == expected.replace(STAND, STAND + ", note: 'Why?!'")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_note_on_an_event_that_only_follows_from_the_last_stored_one(home, layout):
    path = saved(home, LAYOUTS[layout](SYN[: SYN.index("- {do: out, t: 10450")]))
    note(path, 12, "Over")
    assert Annotations.of(read_replay(path)).notes == {12: "Over"}
    assert read_replay(path).events == parse_replay(SYN.encode()).events


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("42", "42"), ("no", "no"), ("", None), ("'[/]'", "[/]"), ("one\n  two", "one two")],
)
def test_a_typed_note_reads_as_it_was_meant(typed, meant):
    replay = parse_replay(SYN.replace(STAND, f"{STAND}, note: {typed}").encode())
    assert Annotations.of(replay).notes.get(8) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("[/]", "in quotes"), ("well, no", "comma"), ('"\\e[2J"', "control"), (":-{", "not valid")],
)
def test_a_mistyped_note_is_refused_with_its_line(typed, cause):
    with pytest.raises(InvalidInput, match=cause) as refusal:
        parse_replay(f"{SYN[:-2]}, note: {typed}}}\n".encode())
    assert refusal.value.line == SYN.count("\n")


def test_check_reports_what_was_typed(home):
    text = as_block(SYN) + "  note: |\n    One\n    Two\nstarred: yes\nlabel:\n"
    [report] = json.loads(screwball("check", saved(home, text.encode()), "--json").stdout)
    assert (report["label"], report["starred"]) == ("", True)
    assert report["notes"] == [{"event": 13, "text": "One\nTwo"}]


def test_what_cannot_be_written_is_left_whole_and_says_why(home, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    path = saved(home, SYN.encode())
    held = Lock(path)
    with pytest.raises(InvalidInput, match="open in another"):
        set_star(path, True)
    held.release()
    with pytest.raises(InvalidInput, match="does not hold this move"):
        set_note(path, 1, read_replay(path).events[2], "Hm")
    with pytest.raises(InvalidInput, match="sample"):
        set_star(SAMPLES / "le-her.yaml", False)
    monkeypatch.setattr(atomic, "patiently", refuse)
    with pytest.raises(InvalidInput, match="cannot be written: Permission denied"):
        set_star(path, True)
    assert path.read_text() == SYN
    assert not list(home.glob(".game*"))


def test_writing_moves_no_game_in_the_records_or_under_continue(home):
    def order():
        library = Library(home)
        left = [replay.path.name for replay in library.unfinished()]
        return left, [part.file for part in library.parts(lambda _: True)]

    for seed, name in enumerate(["g.yaml", "g-2.yaml"]):
        (home / name).write_text(SYN[: SYN.index(STAND)].replace("seed: 3", f"seed: {seed}"))
        os.utime(home / name, (seed, seed))
    before = order()
    set_label(home / "g.yaml", "Mine")
    assert order() == before
    os.utime(home / "g.yaml")  # As an editor would.
    assert order()[1] == before[1]


def left_unfinished():
    session = Session.start(
        Plan("syn", people=(), bots=("otto", "pip"), seed=5), default_settings()
    )
    session.match.advance_to(9000)
    session.save()
    return closed_afterwards(session)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_unfinished_game_resumes_with_its_notes_and_comments(layout):
    session = left_unfinished()
    session.close()
    path = session.replay.path
    path.write_bytes(LAYOUTS[layout](path.read_text()))
    written = set_label(path, "Mine")._replace(notes=note(path, 1, "Hm").notes)
    session = Session.resume(path, default_settings())
    session.match.play_out()
    session.close()
    assert read_replay(path).result
    assert Annotations.of(read_replay(path)) == written
    if layout not in ("as written", "JSON", "indented JSON"):
        text = path.read_text(encoding="utf-16" if layout == "UTF-16" else "utf-8")
        assert all(words in text for words in ("# mine", "# also mine", "# the end"))
    assert "Mine" not in FinishedGame(session.replay).told_to("").replay
    assert "Hm" not in FinishedGame(session.replay).told_to("").replay


def test_a_note_typed_during_play_stays_in_the_replay():
    session = left_unfinished()
    path = session.replay.path
    in_the_editor = path.read_text().replace("{do: deal,", "{note: Early, do: deal,", 1)
    session.match.advance_to(15_000)
    session.save()
    path.write_text(in_the_editor + "label: Late  # mine\n")
    session.match.advance_to(20_000)
    session.save()
    path.unlink()
    session.match.play_out()
    session.close()
    assert read_replay(path).events == session.match.game.log
    assert Annotations.of(read_replay(path)) == ("Late", False, {0: "Early"})
    assert "# mine" in path.read_text()


def test_a_take_over_inherits_nothing():
    path = bot_game("syn", "otto,pip").recorder.path
    set_star(path, True)
    note(path, 0, "Hm")
    session = Session.take_over(read_replay(path), 1, 1, default_settings())
    session.close()
    assert Annotations.of(read_replay(session.replay.path)) == Annotations()


@pytest.mark.parametrize("number", [0, -1, 14])
def test_opening_at_an_event_that_is_not_there(number):
    assert "has events 1 to 13" in screwball("replay", FROZEN / "syn.yaml", "--at", number).stderr
