"""Saving a bot changes no other byte of config.yaml."""

import pytest

from screwball.engine.errors import InvalidInput
from screwball.settings.config import PACKAGED, load_settings, user_file
from screwball.settings.saving import NewBot, save_bot

MINE = NewBot("mine", "otto", {"syn": {"swap_at_or_below": 3}})
LAYOUTS = {
    "empty": "",
    "only comments": "# soon\n",
    "no last line end": "player: Sam  # me",
    "an empty section": "bots:  # none yet\n\n# the end\nplayer: Sam\n",
    "four spaces": "bots:\n    a:\n        style: odd\n\n    # b is next\npace: fast\n",
    "a block of text": "bots:\n  a:\n    about: |\n      One.\n      Two.\npace: fast\n",
    "markers": "---\nbots:\n  a: {style: 李}\n...\n",
    "anchors": "bots:\n  a: &base {style: odd}\n  b: *base\n",
    "indented": "  player: Sam\n  bots:\n   a: {}\n",
    "a whole copy": PACKAGED.read_text(encoding="utf-8"),
}
SAVED_AS = {
    "unix": lambda text: text.encode(),
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
}
ENCODINGS = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


def saved(data, bot=MINE):
    user_file().parent.mkdir(exist_ok=True)
    user_file().write_bytes(data)
    save_bot(bot, load_settings())
    return user_file().read_bytes()


@pytest.mark.parametrize("encode", SAVED_AS.values(), ids=SAVED_AS)
@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_a_new_bot_is_one_insertion(text, encode):
    old = encode(text)
    new = saved(old)
    same = next((n for n in range(len(old)) if old[n] != new[n]), len(old))
    assert new.endswith(old[same:])
    assert load_settings().bots["mine"].syn.swap_at_or_below == 3
    assert load_settings().bots["mine"].syn.dealer_shift == 1


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\N{BYTE ORDER MARK}"], ids=["unmarked", "marked"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_the_file_keeps_its_encoding_and_its_line_ends(encoding, mark, line_end):
    def written(text):
        return (mark + text).replace("\n", line_end).encode(encoding)

    old = "player: Zoë 😀\n"
    added = "bots:\n  mine:\n    extends: otto\n    syn: {swap_at_or_below: 3}\n"
    assert saved(written(old)) == written(old + added)


def test_overwriting_replaces_only_that_bot_s_lines():
    before, after = b"bots:\r\n  # mine\r\n", b"\r\n  # b\r\n  b: {}\r\n"
    new = saved(before + b"  mine:\r\n    style: old\r\n" + after)
    entry = b"  mine:\r\n    extends: otto\r\n    syn: {swap_at_or_below: 3}\r\n"
    assert new == before + entry + after


def test_a_bot_saved_over_itself_keeps_its_other_settings():
    text = b"bots:\n  mine:\n    extends: pip\n    syn: {whim_rate: 0.5}\n    talk: {won: [Ha]}\n"
    saved(text, MINE._replace(parent="mine"))
    bot = load_settings().bots["mine"]
    assert bot.syn.swap_at_or_below == 3
    assert bot.syn.whim_rate == 0.5
    assert bot.talk["won"] == ("Ha",)


@pytest.mark.parametrize(
    "data",
    [b"{player: Sam}", b"bots: {a: {}}\n", b"bots:\n  mine: &m {style: x}\n  b: *m\n"],
)
def test_a_layout_that_cannot_be_edited_safely_is_left_alone(data):
    with pytest.raises(InvalidInput, match="cannot be edited safely"):
        saved(data)
    assert user_file().read_bytes() == data


def test_a_missing_file_is_created():
    save_bot(MINE, load_settings())
    assert "mine" in load_settings().bots


def test_a_link_and_its_permissions_are_kept(home):
    real = home / "dotfile.yaml"
    real.touch(0o600)
    user_file().parent.mkdir(exist_ok=True)
    user_file().symlink_to(real)
    save_bot(MINE, load_settings())
    assert "mine" in real.read_text()
    assert real.stat().st_mode & 0o777 == 0o600


def test_an_indented_comment_stays_with_the_bot_above_it():
    old = b"bots:\n  a:\n    style: odd\n    # pace: slow\n"
    assert saved(old).startswith(old)
