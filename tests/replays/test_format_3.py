"""What a new replay looks like to someone who reads the file."""

import re
import shutil

import pytest
import yaml
from msgspec.structs import replace

from screwball.common.errors import InvalidInput
from screwball.common.files import flow_lines, schema, strict_yaml
from screwball.engine.ers.rules import with_slaps
from screwball.engine.events import Remark
from screwball.play.table.lineup import Lineup
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.replays.annotate import set_note
from screwball.replays.career.slap_evidence import calibration_for
from screwball.replays.reader import parse_replay, read_replay
from screwball.replays.sidenotes import Sidenote
from screwball.replays.skim import skim_times
from screwball.replays.writer import replay_text
from screwball.settings.config import default_settings
from support.games import DEFAULTS, bot_game
from support.paths import FROZEN

CHATTER = "It's a {long} story: " + "and then, # he said - {no}, " * 9 + "the end."


def text_of(session):
    return session.replay.path.read_text(encoding="utf-8")


def renamed(replay, *names):
    seats = (
        replace(each, name=name) for each, name in zip(replay.header.seats, names, strict=True)
    )
    return replace(replay.header, seats=tuple(seats))


def test_seats_have_names_and_rounds_have_headings():
    plan = Plan("syn", ("lives=2",), (), ("statue", "textbook"), deal="2C 9D 5H", seed=1)
    session = Session.start(plan, default_settings())
    session.match.play_out()
    session.close()
    lines = (
        re.sub(r" t: \d+,|, why: .*(?=})", "", text_of(session)).split("events:\n")[1].splitlines()
    )
    assert lines[:5] == [
        "# Round 1. Statue deals. Lives: Statue 2, Textbook 2",
        "- {do: deal, round: 1, dealer: Statue, cards: {Textbook: 2C, Statue: 9D}, deck: 5H}",
        "- {do: swap, seat: Textbook, target: Statue}",
        "- {do: keep, seat: Statue}",
        "- {do: reveal, cards: {Textbook: 9D, Statue: 2C}, losers: [Statue]}",
    ]
    assert lines[5] == "# Round 2. Textbook deals. Lives: Statue 1, Textbook 2"


def test_a_long_heading_keeps_each_name_with_its_score():
    text = text_of(bot_game("syn", ",".join(["statue"] * 12), "lives=1"))
    heading = text.split("events:\n")[1].split("\n- ")[0].splitlines()
    assert heading[0].endswith(" Statue 4 has 1, Statue 5 has 1,")
    assert heading[1] == "# " + ", ".join(f"Statue {n} has 1" for n in range(6, 13))


def test_each_pile_has_a_heading_with_the_cards_that_each_seat_holds():
    text = text_of(bot_game("ers", "mabel,otto", "max_flips=200"))
    headings = re.findall(
        r"^# Pile (\d+)\. (\w+) leads\. Cards: Mabel (\d+), Otto (\d+)\n(.*)", text, re.M
    )
    assert [int(each[0]) for each in headings] == list(range(1, text.count("do: take") + 1))
    for _, leader, mabel, otto, first_line in headings:
        assert int(mabel) + int(otto) == 52
        assert re.match(rf"- {{do: flip, .*seat: {leader},", first_line)


@pytest.mark.parametrize(
    ("game", "bots", "change"),
    [
        ("party", ",".join(["mabel", "otto", "dash"] * 4), "lives=2"),
        ("ers-full", "vera,dash,fizz,otto,bruno", "max_flips=200"),
        ("ers", "vera,shark", "decks=3"),
    ],
)
def test_no_line_is_long_and_any_reader_of_yaml_agrees(game, bots, change):
    replay = bot_game(game, bots, change).replay
    talk = {3: Sidenote((Remark(1, CHATTER), Remark(2, "Yes.")))}
    text = replay_text(replay.header, replay.events, talk)
    assert max(map(len, text.splitlines())) <= 120
    assert yaml.safe_load(text)["events"][3]["said"][0]["text"] == CHATTER
    again = parse_replay(text.encode())
    assert (again.events, again.sidenotes) == (replay.events, talk)


def test_a_replay_that_is_read_and_written_again_is_the_same_text():
    session = bot_game("ers", "mabel,otto", "max_flips=60")
    read = read_replay(session.replay.path)
    assert replay_text(read.header, read.events, read.sidenotes) == text_of(session)


def test_the_quick_reader_takes_headings_and_wrapped_events():
    lines = text_of(bot_game("ers", "vera,dash,otto", "max_flips=200")).partition("\nevents:\n")[2]
    assert "\n  " in lines
    assert flow_lines.parse(lines) == strict_yaml.parse(lines)


@pytest.mark.parametrize(
    "names",
    [
        ("2", "1", "3"),
        ("Ann", "Ann", "ann"),
        ("no", "null", "007"),
        ("a: [b}, #c", "李雷 😀", 'O\'Neil "Bo"'),
        ("W" * 100, "A very long name " * 5 + "indeed", "- {do: end}"),
    ],
)
@pytest.mark.parametrize("game", ["syn", "beggar"])
def test_any_names_are_read_back_as_their_own_seats(game, names):
    replay = bot_game(game, "mabel,otto,dash").replay
    again = parse_replay(replay_text(renamed(replay, *names), replay.events).encode())
    assert again.events == replay.events


def test_a_stranger_s_name_is_refused_with_its_line():
    text = text_of(bot_game("syn", "mabel,otto")).replace("seat: Otto", "seat: Ottto", 1)
    with pytest.raises(InvalidInput, match="did you mean 'Otto'") as refusal:
        parse_replay(text.encode())
    event = text.rindex("\n- {", 0, text.index("seat: Ottto"))
    assert refusal.value.line == text.count("\n", 0, event) + 2


def test_a_file_cut_anywhere_opens_to_its_last_whole_event():
    replay = bot_game("syn", "mabel,otto,dash", "lives=1").replay
    text = replay_text(replay.header, replay.events, {1: Sidenote((Remark(1, CHATTER),))})
    ends = [found.end() for found in re.finditer(r"\}(?=\n(?:[-#]|\Z))", text)]
    start = text.index("events:\n") + 8
    for size in range(start, len(text)):
        cut = parse_replay(text[:size].encode())
        assert cut.stored == sum(start < end <= size for end in ends), text[start:size]
        assert cut.events == replay.events[: len(cut.events)]


def test_a_game_that_was_cut_inside_a_wrapped_event_resumes():
    whole = bot_game("ers", "mabel,otto", "max_flips=60")
    path, text = whole.replay.path, text_of(whole)
    path.write_text(text[: text.index("\n  ", text.index("# Pile 1")) + 6], encoding="utf-8")
    session = Session.resume(path, default_settings())
    session.match.play_out()
    session.close()
    assert read_replay(path).events == session.match.game.log
    assert [each.name for each in path.parent.iterdir()] == [path.name]


@pytest.mark.parametrize("folder", ["format-1", "format-2"])
def test_an_earlier_format_resumes_as_itself_and_keeps_notes_and_comments(folder, home):
    path = shutil.copy(FROZEN.parent / folder / "syn.yaml", home / "old.yaml")
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    deal = lines.index("events:\n") + 1
    path.write_text("".join(lines[: deal + 1]) + "# What a hand!\n", encoding="utf-8")
    set_note(path, 0, read_replay(path).events[0], "Mine.")
    before = path.read_text(encoding="utf-8")
    session = Session.resume(path, default_settings())
    while not session.match.game.result:
        session.match.submit(session.match.game.turn, "keep")
        session.match.play_out()
    session.close()
    after = path.read_text(encoding="utf-8")
    assert after.startswith(before)
    assert re.search(r"do: stand, t: \d+, seat: \d", after[len(before) :])
    assert read_replay(path).sidenotes[0].note == "Mine."
    assert schema.plain(read_replay(path).result) == schema.plain(session.match.game.result)


def test_a_short_note_makes_no_line_too_long_and_leaves_no_trace():
    replay = bot_game("syn", "mabel,otto,dash").replay
    before = replay.path.read_text(encoding="utf-8")
    for index, event in enumerate(replay.events[:12]):
        set_note(replay.path, index, event, "That was a lucky one, I have to say.")
    assert max(map(len, replay.path.read_text(encoding="utf-8").splitlines())) <= 120
    for index, event in enumerate(replay.events[:12]):
        set_note(replay.path, index, event, "")
    assert replay.path.read_text(encoding="utf-8") == before


def test_a_skim_knows_a_finished_game_whose_last_event_is_wrapped(home):
    replay = bot_game("syn", "mabel,otto").replay
    talk = {len(replay.events) - 1: Sidenote((Remark(1, CHATTER),))}
    path = home / "game.yaml"
    path.write_text(replay_text(replay.header, replay.events, talk), encoding="utf-8")
    assert skim_times(path).played_on is None


@pytest.mark.parametrize("game", default_settings().presets)
@pytest.mark.parametrize("bots", ["mabel,otto,dash", "vera,bruno,fizz", "pip,doze,shark"])
def test_the_header_is_under_fifty_lines_for_three_packaged_bots(game, bots):
    lineup = Plan(game, people=("Ann",), bots=tuple(bots.split(",")), level="hard").lineup(DEFAULTS)
    text = replay_text(lineup.header(1), [])
    assert len(text.splitlines()) < 50
    assert ("reaction_ms" in text) != ("swap_at_or_below" in text)


@pytest.mark.parametrize("game", ["syn", "ers", "ers-full", "slapjack", "ers-homemade"])
def test_a_bot_that_has_left_config_yaml_plays_as_its_header_says(game):
    changes = () if game == "syn" else ("max_flips=300",)
    plan = Plan(game, changes, (), ("otto", "vera", "bruno", "mabel"), seed=4)
    lineup = plan.lineup(DEFAULTS)
    header = parse_replay(replay_text(lineup.header(4), []).encode()).header
    strangers = [replace(each, id="gone") for each in header.seats]
    again = Lineup.recorded(lineup.preset, strangers, header.gap_ms, DEFAULTS, frozenset())

    def moves(seated):
        session = Session.start(plan, DEFAULTS, seated)
        session.match.play_out()
        session.close()
        return [
            (type(event), event.t, getattr(event, "moods", ())) for event in session.replay.events
        ]

    assert moves(again) == moves(lineup)
    if rules := with_slaps(header.rules):
        key_of = calibration_for(rules).key_of
        for seat, bot in lineup.entrants.items():
            assert key_of(again.entrants[seat].personality) == key_of(bot.personality)
