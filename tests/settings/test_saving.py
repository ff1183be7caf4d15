"""Saving a bot changes no other byte of config.yaml."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from screwball.common.errors import InvalidInput
from screwball.common.files import lock
from screwball.common.files.yaml_edit import without_value
from screwball.settings.config import PACKAGED, load_settings, user_file
from screwball.settings.editing import change_bot, delete_bot, save_preset
from screwball.settings.saving import SCHEMA_FILE, NameTaken, NewBot, edit_config, save_bot
from support.platforms import WINDOWS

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
    "tabs before comments": "player: Sam\t# me\nbots:\t# mine\n  a: {}\t# a\n",
    "all in braces": "{player: Sam}",
    "bots in braces": "bots: {a: {}}\n",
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
    save_bot(bot, load_settings(), overwrite=True)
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
    new = saved(before + b"  mine:\r\n    ers: {miss_rate: 1}\r\n" + after)
    entry = b"  mine:\r\n    extends: otto\r\n    syn: {swap_at_or_below: 3}\r\n"
    assert new == before + entry + after


def test_a_bot_saved_over_itself_keeps_its_other_settings():
    text = b"bots:\n  mine:\n    extends: pip\n    syn: {whim_rate: 0.5}\n    talk: {won: [Ha]}\n"
    saved(text, MINE._replace(parent="mine"))
    bot = load_settings().bots["mine"]
    assert bot.syn.swap_at_or_below == 3
    assert bot.syn.whim_rate == 0.5
    assert bot.talk["won"] == ("Ha",)


def test_a_layout_that_cannot_be_edited_safely_is_left_alone():
    data = b"bots:\n  mine: &m {style: x}\n  b: *m\n"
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
    with suppress(OSError):
        user_file().symlink_to(real)
    if WINDOWS and not user_file().is_symlink():
        pytest.skip("Wine has no symbolic links, and Windows has them only in Developer Mode")
    mode = real.stat().st_mode
    save_bot(MINE, load_settings())
    assert "mine" in real.read_text()
    assert real.stat().st_mode == mode


def test_an_indented_comment_stays_with_the_bot_above_it():
    old = b"bots:\n  a:\n    style: odd\n    # pace: slow\n"
    assert saved(old).startswith(old)


COMMENTED = b"""\
bots:
  mine:  # my best
    extends: otto
    # Tuned on Sunday.
    syn:
      swap_at_or_below: 7   # was 8
      whim_rate: 5%
    ers: {miss_rate: .10, pattern_time: {Top-Bottom: 2}}

    # ---- Retired ----
    # old:
    #   extends: pip
  # b is next
  b: {}
"""


@pytest.mark.parametrize(
    ("changes", "old", "new"),
    [
        ({"syn": {"swap_at_or_below": 3, "whim_rate": 0.05}}, b": 7 ", b": 3 "),
        ({"ers": {"pattern_time": {"top_bottom": 1.5}}}, b"Bottom: 2", b"Bottom: 1.5"),
    ],
)
def test_changing_one_number_changes_only_that_number(changes, old, new):
    assert saved(COMMENTED, NewBot("mine", "mine", changes)) == COMMENTED.replace(old, new)


def test_overwriting_keeps_the_comments_in_and_after_the_bot():
    dropped = b"      whim_rate: 5%\n    ers: {miss_rate: .10, pattern_time: {Top-Bottom: 2}}\n"
    assert saved(COMMENTED) == COMMENTED.replace(dropped, b"").replace(b": 7 ", b": 3 ")


@pytest.mark.parametrize("name", ["mine", "Mine"])
def test_a_bot_that_was_added_meanwhile_is_not_overwritten(name):
    settings = load_settings()
    user_file().write_text(f"bots:\n  {name}: {{}}\n")
    with pytest.raises(NameTaken):
        save_bot(MINE, settings)
    assert user_file().read_text() == f"bots:\n  {name}: {{}}\n"


def test_changes_to_a_bot_that_was_deleted_meanwhile_do_not_make_another():
    with pytest.raises(InvalidInput, match="mine, which is not among its bots"):
        saved(b"player: Sam\n", MINE._replace(parent="mine"))


@pytest.mark.parametrize("parent", ["copy", "copy-of-copy"])
def test_a_copy_saved_as_its_original_gives_that_its_settings(parent):
    text = b"""\
bots:
  granny: {extends: pip, name: Granny, about: Knits., syn: {whim_rate: 0.5}}
  copy: {extends: granny, syn: {whim_rate: 0.25}, ers: {pattern_time: {jack: 2}}}
  copy-of-copy: {extends: copy}
"""
    saved(text, MINE._replace(name="granny", parent=parent))
    granny = load_settings().bots["granny"]
    assert (granny.name, granny.about, granny.style) == ("Granny", "Knits.", "smug")
    assert (granny.syn.whim_rate, granny.syn.swap_at_or_below) == (0.25, 3)
    assert granny.ers.pattern_time["jack"] == 2


def test_a_copy_of_a_packaged_bot_is_saved_as_that_bot():
    text = b"bots:\n  copy: {extends: otto, syn: {dealer_shift: 2.5}}\n"
    added = b"  otto:\n    syn: {dealer_shift: 2.5, swap_at_or_below: 3}\n"
    assert saved(text, MINE._replace(name="otto", parent="copy")) == text + added


def test_saves_at_the_same_moment_all_arrive_and_leave_no_lock_behind(monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE_SECONDS", 200)  # Eight turns are slow on a busy machine.
    settings = load_settings()
    names = [f"bot{number}" for number in range(8)]
    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(lambda name: save_bot(MINE._replace(name=name), settings), names))
    assert set(names) <= set(load_settings().bots)
    assert not list(user_file().parent.glob(".*"))


def test_a_save_does_not_wait_for_ever(monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE_SECONDS", 0.05)
    with lock.wait_for_lock(user_file()), pytest.raises(InvalidInput, match="still changing it"):
        save_bot(MINE, load_settings())


def test_an_edit_that_would_break_the_settings_is_not_written():
    text = "bots:\n  a: {}\n  b: {extends: a}\n"
    user_file().write_text(text)
    with pytest.raises(InvalidInput, match="extends 'a', which is unknown"):
        edit_config(lambda text, _: without_value(text, ("bots", "a")), load_settings())
    assert user_file().read_text() == text


def test_a_file_that_an_editor_writes_during_the_save_is_kept():
    def interrupted(text, _):
        user_file().write_text("player: Sam\n")
        return text

    with pytest.raises(InvalidInput, match="something else has just changed it"):
        edit_config(interrupted, load_settings())
    assert user_file().read_text() == "player: Sam\n"


def test_saving_over_a_bot_keeps_the_face_and_lines_that_it_was_given(home):
    (home / "config.yaml").write_text(
        "bots:\n  mine:\n    extends: otto\n    ers: {reaction_ms: 900}\n"
        "    face: {calm: (u_u)}\n    talk: {won: [Mine.]}\n"
    )
    again = NewBot("mine", "otto", {"syn": {"swap_at_or_below": 3}})
    save_bot(again, load_settings(), overwrite=True)
    mine = load_settings().bots["mine"]
    assert (mine.syn.swap_at_or_below, mine.ers.reaction_ms) == (3, 620)
    assert (mine.face.calm, mine.talk["won"]) == ("(u_u)", ("Mine.",))


def test_resetting_the_only_bot_leaves_a_section_to_type_in():
    user_file().write_text("bots:\n  otto:\n    ers: {reaction_ms: 900}\n")
    delete_bot("otto", load_settings())
    assert user_file().read_text() == "bots:\n"


@pytest.mark.parametrize(("key", "text"), [("otto", "bots:\n"), ("mine", "bots:\n  mine:\n")])
def test_hiding_and_showing_a_bot_leaves_nothing_behind(key, text):
    user_file().write_text(text)
    change_bot(key, {"hidden": True}, load_settings())
    assert user_file().read_text() == f"bots:\n  {key}:\n    hidden: true\n"
    change_bot(key, {"hidden": False}, load_settings())
    assert user_file().read_text() == text


def test_brackets_that_outgrow_their_line_become_a_block():
    user_file().write_text("bots:\n  otto: {hidden: yes, talk: {won: [Ha.]}}  # quiet\n")
    lines = ["Ha.", "a" * 50, "b" * 50]
    change_bot("otto", {"talk": {"won": lines}}, load_settings())
    head = "bots:\n  otto:  # quiet\n    hidden: yes\n    talk:\n      won:\n"
    assert user_file().read_text() == head + "".join(f"        - {line}\n" for line in lines)


def test_a_pattern_that_is_removed_from_a_saved_game_leaves_no_line():
    user_file().write_text("presets:\n  ours: {extends: ers, patterns: {step_up: x x+1}}\n")
    ours = load_settings().presets["ours"].with_changes({"patterns": {"step_up": "none"}})
    save_preset(ours, load_settings(), overwrite=True)
    assert "patterns" not in user_file().read_text()


def test_another_file_with_the_schema_s_name_is_kept():
    (theirs := user_file().with_name(SCHEMA_FILE)).write_text('{"title": "Mine"}')
    save_bot(MINE, load_settings())
    assert theirs.read_text() == '{"title": "Mine"}'
