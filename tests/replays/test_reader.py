import json
import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from screwball.common.errors import InvalidInput, ScrewballError
from screwball.common.files import strict_yaml
from screwball.replays.cursor import Cursor
from screwball.replays.reader import parse_replay, read_replay
from screwball.replays.store import SAMPLES
from support.paths import FROZEN

SYN = (FROZEN / "syn.yaml").read_text(encoding="utf-8")
ERS = (FROZEN / "ers.yaml").read_text(encoding="utf-8")


def parsed(text):
    return parse_replay(text.encode())


def line_with(text, words):
    return text[: text.index(words)].count("\n") + 1


RESAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": lambda text: text.encode("utf-16-be"),
    "comments": lambda text: text.replace("}\n", "}  # ouch {\n\n").encode(),
    "lower-case cards": lambda text: re.sub(
        r"\b(\d+|[JQKA])[CDHS]\b", lambda m: m[0].lower(), text
    ).encode(),
    "sorted block style": lambda text: yaml.safe_dump(yaml.safe_load(text)).encode(),
    "canonical": lambda text: yaml.safe_dump(yaml.safe_load(text), canonical=True).encode(),
    "json": lambda text: json.dumps(yaml.safe_load(text)).encode(),
    "no last newline": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("resave", RESAVED)
@pytest.mark.parametrize("text", [SYN, ERS], ids=["syn", "ers"])
def test_a_resaved_file_is_the_same_game(text, resave):
    original, copy = parsed(text), parse_replay(RESAVED[resave](text))
    assert copy.events == original.events
    assert copy.header.names == original.header.names
    assert not copy.cut_off


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_at_any_byte_opens_up_to_its_last_whole_event(encoding):
    text = SYN.replace("why: ", "why: é", 1)
    data, whole = text.encode(encoding), parsed(text).events
    header = len(text[: text.index("events:\n") + 8].encode(encoding))
    for size in range(header, len(data), 1 if encoding == "utf-8" else 7):
        lines = data[:size].decode(encoding, "ignore").partition("events:\n")[2].splitlines()
        count = sum(line in text.splitlines() for line in lines)
        replay = parse_replay(data[:size])
        assert replay.stored == count
        assert replay.cut_off == (count < len(lines))
        assert replay.events == whole[: len(replay.events)]


@pytest.mark.parametrize(
    ("text", "old", "new", "cause"),
    [
        (ERS, "card: 5D", "card: 6D", "card is 6D, but by the rules it must be 5D"),
        (ERS, "card: 5D", "card: 5X", "'5X' is not a card"),
        (ERS, "number: 2, seat: 2", "number: 2, seat: 1", "it is seat 2's turn"),
        (ERS, "outcome: late", "outcome: won", "must be late"),
        (ERS, "reaction_ms: 400", "reaction_ms: 300", "must be 400"),
        (ERS, "do: take", "do: tkae", "did you mean 'take'"),
        (ERS, "t: 900", "t: -5", "time only runs forward"),
        (ERS, "[5C, ", "[5D, ", "more of 5D than the deck"),
        (SYN, "losers: [2]", "losers: [1]", r"must be \[2\]"),
        (SYN, "winners: [3]", "winners: [1]", r"must be \[3\]"),
        (SYN, "format: 1", "format: 4", "upgrade Screwball"),
        (SYN, "lives: 1", "lives: 0", "from 1 to 9"),
    ],
    ids=lambda value: value[:20].replace("\n", " "),
)
def test_what_could_not_have_happened_is_refused_with_its_line(text, old, new, cause):
    with pytest.raises(ScrewballError, match=cause) as refusal:
        parsed(text.replace(old, new, 1))
    assert refusal.value.line == line_with(text, old)


def test_a_broken_line_in_the_middle_is_not_skipped():
    with pytest.raises(InvalidInput, match="not valid YAML") as refusal:
        parsed(ERS.replace("pattern: double}", "pattern: double", 1))
    assert refusal.value.line == line_with(ERS, "pattern: double}")


def test_nothing_may_follow_the_end():
    with pytest.raises(ScrewballError, match="already over"):
        parsed(SYN + "- {do: stand, t: 999999, seat: 1}\n")


def test_an_oversized_file_is_refused(tmp_path):
    with (tmp_path / "big.yaml").open("wb") as file:
        file.truncate(strict_yaml.MAX_BYTES + 1)
    with pytest.raises(InvalidInput, match="over the limit of 32 MiB"):
        read_replay(tmp_path / "big.yaml")


SCRAPS = st.sampled_from(
    [*"{}[]:,-&*!#'\"\n ~0A", "null", "-1", "9" * 30, "JOKER", "[]", "{}", "1e99", "\ufeff"]
)


def mutations(text):
    """A good file after a few splices of YAML, of raw bytes or of itself."""
    data = text.encode()
    pieces = (
        SCRAPS.map(str.encode)
        | st.binary(max_size=3)
        | st.sampled_from(data.splitlines(keepends=True))
    )
    tokens = [m.span() for m in re.finditer(rb"\w+|\[.*?\]|.+\n", data)] + [
        m.span() for m in re.finditer(rb".+\n", data)
    ]
    spans = st.sampled_from(tokens) | st.integers(0, len(data)).map(lambda at: (at, at + 1))

    def splice(edits):
        result = data
        for (start, end), piece in edits:
            result = result[:start] + piece + result[end:]
        return result

    return st.lists(st.tuples(spans, pieces), min_size=1, max_size=2).map(splice)


@settings(max_examples=500)
@given(mutations(SYN) | mutations(ERS))
def test_any_mutation_loads_or_raises_our_own_error(data):
    try:
        replay = parse_replay(data)
    except ScrewballError as error:
        line = error.line
    else:
        line = Cursor(replay).last + 1
    assert line


@pytest.mark.parametrize("path", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_a_step_looks_the_same_however_it_is_reached(path):
    replay = read_replay(path)
    cursor = Cursor(replay)
    for step in reversed(cursor.steps):
        cursor.seek(step)
        assert cursor.game.open_view() == replay.game_after(cursor.events_through(step)).open_view()
    assert cursor.events_through(cursor.last) == len(replay.events)


def test_a_replay_dumped_as_json_keeps_an_emoji_in_a_name():
    document = yaml.safe_load(SYN)
    document["seats"][0]["name"] = "Ann 😀"
    assert parsed(json.dumps(document)).header.names[1] == "Ann 😀"


def test_a_guest_must_sit_where_a_person_does():
    text = SYN.replace("\nseats:", "\nguests: [9]\nseats:", 1)
    with pytest.raises(InvalidInput, match="guests names seat 9, where no person sits") as refusal:
        parsed(text)
    assert refusal.value.line == line_with(text, "guests:")


@pytest.mark.parametrize("folder", ["format-2", "format-3"])
def test_a_seat_that_was_seen_in_another_file_keeps_its_own_lines(folder):
    def lines_of(text):
        found = [
            each.settings["level"] for each in parse_replay(text.encode()).header.seats if each.bot
        ]
        return [level.lines["reaction"] for level in found]

    text = (FROZEN.parent / folder / "ers.yaml").read_text(encoding="utf-8")
    written = [number for number, line in enumerate(text.split("\n"), 1) if " reaction: " in line]
    assert written
    assert lines_of(text) == written
    assert lines_of("# Moved down.\n" + text) == [line + 1 for line in written]


@pytest.mark.parametrize("after", ["---", "...", "seats: []", "seed: 1"])
def test_what_follows_the_last_seat_is_not_overlooked(after):
    text = (FROZEN.parent / "format-3" / "syn.yaml").read_text(encoding="utf-8")
    with pytest.raises(InvalidInput):
        parse_replay(text.replace("\nevents:\n", f"\n{after}\nevents:\n").encode())
