"""What people write in config.yaml is read as they mean it, or refused with the cause."""

from itertools import islice, product

import pytest

from screwball.common.errors import InvalidInput
from screwball.common.files import strict_yaml
from screwball.settings.config import settings_from
from screwball.settings.inheritance import ancestors


def read(text):
    return settings_from(strict_yaml.parse(text), None)


def bot(text):
    return read(f"bots:\n  pal:\n    {text}\n").bots["pal"]


@pytest.mark.parametrize(("written", "rank"), [("J", 11), ("queen", 12), ("k", 13), ("A", 1)])
def test_a_swap_limit_may_be_a_cards_name(written, rank):
    assert bot(f"syn: {{swap_at_or_below: {written}}}").syn.swap_at_or_below == rank


@pytest.mark.parametrize("written", ["520ms", "520 ms", "520 MS"])
def test_a_time_may_have_its_unit(written):
    assert bot(f"ers: {{reaction_ms: {written}}}").ers.reaction_ms == 520


def test_extends_takes_a_name_in_any_case():
    assert bot("extends: Mabel") == bot("extends: mabel")
    assert read("presets: {a: {extends: Slapjack}}").presets["a"].rules.slaps == ("jack",)
    layer = strict_yaml.parse("{a: {extends: B}, b: {extends: c}, c: }")
    assert ancestors("a", [layer]) == ["b", "c"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("talk: {won: [“Manners, dear.”]}", "3: .*its quotes are curly"),
        ("mannerisms: {idle: [“hums, softly”]}", "3: .*its quotes are curly"),
        ("talk: {won: [{say: “Manners, dear.”}]}", "3: .*say ends at the comma.*straight quotes"),
        ("ers: {miss_rate: 0,5}", r"3: .*miss_rate ends at the comma.* 0\.5"),
        ("ers: {pattern_time: {double: 1,5}}", r"3: .*double ends at the comma.* 1\.5"),
        ("talk:\n      won:\n        - {other}, how rude", "5: .*put the text in quotes"),
        ("talk: {won: [How rude of {other}]}", "3: .*put the text in quotes"),
        ("talk:\n      won:\n        - {other}", "5: .*put text in quotes if it starts with {"),
        ("syn: {seat_shift: J}", "must be a number"),
        ("syn: {swap_at_or_below: 5ms}", "must be a whole number"),
    ],
)
def test_a_slip_is_refused_with_its_cause(text, cause):
    with pytest.raises(InvalidInput, match=cause):
        bot(text)


def test_whole_quotations_in_curly_quotes_are_lines():
    assert bot("talk: {won: [“Well.”, “Oh.”]}").talk["won"] == ("“Well.”", "“Oh.”")


def test_the_replay_folder_may_start_with_a_variable(monkeypatch, tmp_path):
    monkeypatch.setenv("CARDS", str(tmp_path))
    assert read("replay_dir: $CARDS/games").replay_dir == tmp_path / "games"
    monkeypatch.delenv("CARDS")
    with pytest.raises(InvalidInput, match=r"1: replay_dir: the variable \$CARDS is not set"):
        read("replay_dir: $CARDS/games")


def house_patterns(count):
    pairs = islice(product(range(2, 11), repeat=2), count)
    return "rules:\n  ers:\n    patterns:\n" + "".join(
        f"      p{a}_{b}: {a} {b}\n" for a, b in pairs
    )


def test_too_many_patterns_for_a_packaged_game_are_reported_in_the_users_file():
    assert len(read(house_patterns(47)).presets["ers-homemade"].rules.own_patterns) == 50
    with pytest.raises(InvalidInput, match=r"^3: .*ers-homemade.*at most 47.*not 48") as raised:
        read(house_patterns(48))
    assert not raised.value.others
