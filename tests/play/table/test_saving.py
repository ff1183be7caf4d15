import errno

import pytest
import yaml

from screwball.common.errors import InvalidInput
from screwball.engine.ers.events import Slap
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session, mark_peeked
from screwball.replays import store, writer
from screwball.replays.career.library import Library
from screwball.replays.reader import read_replay
from screwball.settings.config import default_settings, load_settings
from support.cleanup import closed_afterwards
from support.games import at, bot_game, events


def begun(game="syn", until=3000, **plan):
    session = closed_afterwards(
        Session.start(Plan(game, **{"seed": 5, **plan}), default_settings())
    )
    session.match.advance_to(until)
    session.save()
    return session


def finish(session):
    while not session.match.game.result:
        session.match.play_out()
        session.match.submit(1, "keep")
    session.close()
    return read_replay(session.recorder.path)


def test_the_file_is_plain_yaml_with_an_item_for_each_event():
    session = bot_game("syn", "otto,otto")
    text = session.recorder.path.read_text(encoding="utf-8")
    document = yaml.safe_load(text)
    assert text.startswith("format: 3\n")
    assert [seat["name"] for seat in document["seats"]] == ["Otto", "Otto 2"]
    assert text.count("\n- {do: ") == len(document["events"]) == len(session.match.game.log)


@pytest.mark.parametrize(
    "name", ["no", "007", "null", "[/]", "a: b #c", "李雷", "'", "1:30", "../x"]
)
def test_a_name_stays_text(name):
    session = begun(people=(name,))
    path = session.recorder.path
    assert read_replay(path).header.names[1] == name
    assert yaml.safe_load(path.read_text(encoding="utf-8"))["seats"][0]["name"] == name


def test_a_resumed_game_goes_as_it_would_have_whatever_config_says_now(home):
    def moves(replay):
        return [(type(event), getattr(event, "cards", None)) for event in replay.events]

    expected = finish(begun())
    left = begun()
    left.close()
    (home / "config.yaml").write_text(
        "bots: {otto: {syn: {swap_at_or_below: 0}}}\nrules: {syn: {lives: 9}}"
    )
    assert moves(finish(Session.resume(left.recorder.path, load_settings()))) == moves(expected)


@pytest.mark.parametrize(
    ("damage", "backups"),
    [
        (lambda text: text[:-9].encode(), 0),
        (lambda text: text.rstrip().encode(), 0),
        (lambda text: f"# my notes\n{text}".encode("utf-16"), 0),
        (lambda text: yaml.safe_dump(yaml.safe_load(text)).encode(), 0),
        (lambda text: yaml.safe_dump(yaml.safe_load(text), default_flow_style=True).encode(), 1),
    ],
)
def test_a_cut_or_resaved_file_can_be_continued_and_nothing_is_lost(damage, backups):
    left = begun()
    left.close()
    path = left.recorder.path
    path.write_bytes(damaged := damage(path.read_text(encoding="utf-8")))
    assert finish(Session.resume(path, default_settings())).result
    assert [each.read_bytes() for each in path.parent.glob("*.bak")] == [damaged] * backups


def test_being_killed_with_a_pattern_on_does_not_save_it_from_the_bots():
    session = begun("ers", 0, bots=("textbook",), deal="5C 2C/5D 3C")
    at(session.match, 0, 1, "flip")
    session.match.advance_to(950)
    session.save()
    session.recorder.close()
    resumed = closed_afterwards(Session.resume(session.recorder.path, default_settings()))
    assert [(slap.seat, slap.outcome) for slap in events(resumed.match.game, Slap)] == [(2, "won")]


def test_two_copies_never_write_to_one_file():
    first, second = begun(), begun()
    assert first.recorder.path != second.recorder.path
    for attempt in (
        mark_peeked,
        store.delete,
        lambda path: Session.resume(path, default_settings()),
    ):
        with pytest.raises(InvalidInput, match="open in another"):
            attempt(first.recorder.path)


def test_after_the_disk_fills_play_goes_on_and_can_be_saved_elsewhere(home, monkeypatch):
    def full(file, data):
        file.write(data[:5])
        raise OSError(errno.ENOSPC, "No space left on device")

    session = begun(until=1)
    with monkeypatch.context() as patch:
        patch.setattr(writer, "write_all", full)
        session.match.advance_to(3000)
        session.save()
    assert "No space left" in session.recorder.problem
    assert read_replay(session.recorder.path).cut_off
    session.recorder.start_in(home / "elsewhere", session.match.game.log)
    assert finish(session).events == session.match.game.log


def test_taking_over_names_its_origin_and_leaves_it_untouched():
    path = bot_game("syn", "otto,dash,pip").recorder.path
    before, original = path.read_bytes(), read_replay(path)
    session = Session.take_over(original, 6, 1, default_settings())
    copy = finish(session)
    assert closed_afterwards(session.rematch(default_settings())).header.mode == "game"
    assert copy.header.origin.file == path.name
    assert copy.header.people == (1,)
    assert not copy.in_records
    assert copy.events[:6] == original.events[:6]
    assert path.read_bytes() == before


def test_a_rematch_starts_clean_and_the_winner_leads():
    first = bot_game("ers", "coin,otto,textbook", seed=3)
    assert first.match.game.result.winners == (3,)
    assert any(first.match.game.discipline.strikes.values())
    game = closed_afterwards(first.rematch(default_settings())).match.game
    assert game.turn == 3
    assert len(game.log) == 1
    assert game.burned == ()
    assert game.discipline.strikes == {1: 0, 2: 0, 3: 0}
    assert game.discipline.out == set()
    assert game.view().counts == {1: 18, 2: 17, 3: 17}


@pytest.mark.parametrize(
    ("plan", "seats"),
    [
        (Plan("syn"), 4),
        (Plan("syn", people=("Ann", "Bo"), deal="2C 3C"), 2),
        (Plan("ers", people=("Ann", "Bo"), deal="2C/3C/4C/5C/6C"), 5),
        (Plan("beggar", people=()), 2),
    ],
)
def test_how_many_sit_down_when_no_bots_are_named(plan, seats):
    assert len(plan.lineup(default_settings()).players) == seats


def test_the_index_is_only_a_cache(home):
    folder, path = home / "replays", bot_game("syn", "otto,dash").recorder.path
    (folder / "bad.yaml").write_text("format: 1\nevents: [")
    listed = Library(folder).summaries()
    assert listed[path.name].names == ("Otto", "Dash")
    assert "not valid YAML" in listed["bad.yaml"]
    path.write_text(path.read_text().replace("Dash", "Dasher"))
    assert Library(folder).summaries()[path.name].names == ("Otto", "Dasher")
    for cache in (home / "cache" / "index").iterdir():
        cache.write_bytes(b"\xc1 nonsense")
    assert Library(folder).summaries()[path.name].names == ("Otto", "Dasher")


def test_a_resumed_bot_does_not_repeat_its_first_reactions():
    session = begun("ers", 0, people=(), bots=("textbook", "statue"), changes=("slaps=double",))
    firsts = []
    for _ in range(3):
        earlier = len(events(session.match.game, Slap))
        while len(events(session.match.game, Slap)) == earlier:
            session.match.advance_to(session.match.now + 100)
        firsts.append(events(session.match.game, Slap)[earlier].reaction_ms)
        session.close()
        session = closed_afterwards(Session.resume(session.recorder.path, default_settings()))
    assert len(set(firsts)) == 3
