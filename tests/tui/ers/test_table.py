from itertools import pairwise

import pytest

from screwball.engine.ers.events import Flip, Slap
from screwball.replays.reader import read_replay
from screwball.tui.shell import places
from support.driver import drive, playing, table
from support.games import events

STEADY = "bots: {steady: {name: Steady, ers: {reaction_ms: 612, spread_ms: 0, tail_ms: 0}}}"
DOUBLE = "5C 9H 2C/5D 3C 8S"


def slaps(ui):
    return [(slap.seat, slap.reaction_ms, slap.outcome) for slap in events(ui.game, Slap)]


def cells(ui):
    return [list(row) for row in ui.app.screen._compositor.render_strips()]


async def flip_until(ui, number):
    while ui.game.flips < number:
        flips = ui.game.flips
        await ui.press("f")
        await ui.wait_for(lambda flips=flips: ui.game.flips > flips)


@playing(table("ers", "statue", deal="5C 7H JD/5D 7C 2S"))
async def test_a_game_played_to_the_end_by_keys_and_its_replay(ui):
    await ui.wait(1.9)
    await flip_until(ui, 2)
    assert "5♦" in ui.text
    await ui.wait(0.4)
    await ui.press("j")
    while not ui.game.result:
        await ui.press("f")
        await ui.wait(1)
    await ui.wait(0.1)
    await ui.press("space", "enter", "r")
    assert ui.app.screen.headline == "You win!"
    assert "New personal best: 400 ms" in ui.text
    assert read_replay(ui.app.game.session.recorder.path).result.winners == (1,)
    await ui.wait(1)
    await ui.press("v", "]")
    assert "400 ms won" in ui.text


def test_a_lost_race_is_explained_to_the_millisecond(home):
    async def scenario(ui):
        await flip_until(ui, 2)
        await ui.wait(0.647)
        await ui.press("space")
        await ui.wait(0.01)
        assert "Double 5 5: Steady 612 ms. You were 35 ms late" in ui.text

    (home / "config.yaml").write_text(STEADY)
    drive(scenario, table("ers", "steady", deal=DOUBLE))


def test_a_lost_race_is_told_once_under_the_table_and_then_as_the_previous_pile(home):
    async def scenario(ui):
        await flip_until(ui, 2)
        await ui.wait(0.644)
        await ui.press("space")
        await ui.wait(0.01)
        news, buttons, _ = (line.strip() for line in ui.text.splitlines()[-3:])
        assert news == "Double 5 5: Steady 612 ms. You were 32 ms late"
        assert buttons.split() == ["[f]", "Flip", "[Space]", "Slap"]
        assert ui.text.count("ms late") == 1
        await ui.wait_for(lambda: ui.game.flips == 3)
        assert "Q♠" in ui.text
        assert ui.text.splitlines()[-3].strip() == f"Previous pile: {news}"

    (home / "config.yaml").write_text(STEADY)
    drive(scenario, table("ers", "steady", deal="5C 9H 2C/5D QS 8S"))


@pytest.mark.parametrize(("bot", "reaction"), [("steady", 600), ("statue", 1400)])
def test_after_a_stall_the_earlier_slap_wins_and_no_undrawn_card_covers_it(home, bot, reaction):
    async def scenario(ui):
        await flip_until(ui, 2)
        drawn = ui.clock.time
        await ui.press("f")
        ui.clock.time += 5  # No timer ran, though the bot's slap and the next card are long due.
        ui.app.screen.timed_input.take_key("space", drawn + reaction / 1000)
        await ui.wait(0.01)
        assert slaps(ui)[0] == (1, reaction, "won")

    (home / "config.yaml").write_text(STEADY)
    drive(scenario, table("ers", bot, deal=DOUBLE))


@playing(table("ers", "statue", deal=DOUBLE))
async def test_a_reaction_runs_from_the_draw_however_slow_that_is(ui):
    await flip_until(ui, 1)
    while ui.game.flips < 2:
        ui.clock.time, _, callback = min(ui.clock.pending)
        ui.clock.pending.remove(min(ui.clock.pending))
        callback()
    ui.clock.time += 0.08
    await ui.settle()
    await ui.wait(0.3)
    await ui.click_on("5♦")
    await ui.wait(0.01)
    assert slaps(ui) == [(1, 300, "won")]


@playing(table("ers", "statue", deal="7C 4H 2C/9D 3C"))
async def test_a_false_slap_is_explained(ui):
    await flip_until(ui, 2)
    await ui.press("space")
    await ui.wait(0.01)
    assert "7 9 is no match: burned one card (4♥)" in ui.text


@playing(table("ers", "statue", deal="7C 4H 2C 6H 8H/9D 3C 5S KS"))
async def test_a_verdict_outlasts_the_next_cards_and_leaves_only_with_one(ui):
    await flip_until(ui, 2)
    await ui.press("space")
    await flip_until(ui, 4)
    await ui.wait(5)
    assert "7 9 is no match" in ui.text
    assert "Previous pile" not in ui.text
    await flip_until(ui, 5)
    assert "no match" not in ui.text


@playing(table("ers", "statue", deal="7C 4H 2C/JD 3C"))
async def test_your_verdict_outlasts_the_end_of_the_trick(ui):
    await flip_until(ui, 3)
    await ui.wait(0.9)
    await ui.press("space")
    await ui.wait(1)
    assert "Statue +4" in ui.text
    assert "J 4 is no match" in ui.text


@playing(table("ers", "statue", deal="5C 9H/5D", changes=["last_chance=0"]))
async def test_the_slap_that_ends_a_game_can_be_read_before_the_result(ui):
    await flip_until(ui, 2)
    await ui.wait(0.4)
    await ui.press("space")
    await ui.wait(2.8)
    assert "Double 5 5: you 400 ms" in ui.text
    await ui.wait(0.4)
    assert ui.page == "Result"


@pytest.mark.parametrize("bots", ["statue", "statue,statue,statue"])
def test_a_swept_pile_covers_no_words(bots):
    async def scenario(ui):
        await flip_until(ui, 2)
        await ui.wait(0.4)
        await ui.press("space")
        frames = set()
        for _ in range(8):
            await ui.wait(0.04)
            frames.add(ui.text)
            assert "SLAP! You +2" in ui.text
            assert "Double 5 5: you 400 ms" in ui.text
        assert len(frames) > 2

    others = "/2H 3H/4S 6S" if "," in bots else ""
    drive(scenario, table("ers", bots, deal=DOUBLE + others))


@playing(table("ers", "statue", changes=["time_limit=60"], deal=DOUBLE))
async def test_the_clock_runs_while_nothing_happens(ui):
    await ui.press("enter")
    await ui.wait(0.5)
    for left in ("1:00 left", "0:59 left", "0:58 left"):
        assert left in ui.text
        await ui.wait(1)


@playing(table("ers", "statue", changes=["time_limit=60"], deal=DOUBLE))
async def test_the_clock_keeps_still_for_a_second_after_a_card_lands(ui):
    await ui.press("enter")
    await flip_until(ui, 2)
    landed = ui.text
    await ui.wait(0.85)
    assert ui.text == landed
    await ui.wait(0.3)
    assert ui.text != landed


@playing(table("ers", "statue", deal="KC 4H/9D 3C 2S"))
async def test_a_challenge_shows_who_owes_what_to_whom(ui):
    await flip_until(ui, 2)
    assert "Statue owes you 2" in ui.text


@playing(table("ers", "statue", changes=["time_limit=60"], deal=DOUBLE))
async def test_pausing_hides_the_pile_kills_the_card_and_stops_the_clock(ui):
    await flip_until(ui, 2)
    await ui.press("p")
    await ui.wait(600)
    assert "5♦" not in ui.text
    await ui.press("p")
    await ui.wait(1.7)
    assert "5♦" not in ui.text
    await ui.wait(0.4)
    await ui.press("space")
    await ui.wait(0.01)
    assert "5♦" in ui.text
    assert slaps(ui) == []
    assert ui.app.game.session.match.now < 2000


def test_nothing_on_screen_betrays_a_pattern_except_in_practice():
    def colors(deal, mode):
        async def scenario(ui):
            await flip_until(ui, 2)
            strips = ui.app.screen._compositor.render_strips()
            seen.append(
                [[(s.cell_length, s.style.color, s.style.bgcolor) for s in row] for row in strips]
            )

        seen = []
        drive(scenario, table("ers", "statue", deal=deal, mode=mode))
        return seen

    assert colors("5C 9H/5D 3C", "game") == colors("6C 9H/5D 3C", "game")
    assert colors("5C 9H/5D 3C", "practice") != colors("6C 9H/5D 3C", "practice")


@playing(table("ers", people=("Ann", "Bo"), joiner="Cy", deal=DOUBLE))
async def test_people_sharing_a_keyboard_each_have_their_own_keys(ui):
    await ui.press("enter", ",", "f", "z")
    await ui.wait(0.1)
    await ui.press("z", ",")
    await ui.wait_for(lambda: ui.game.flips == 2)
    for key in ("space", "2", "X"):
        await ui.wait(0.15)
        await ui.press(key)
    await ui.wait(0.01)
    assert slaps(ui) == [(3, 300, "won"), (1, 450, "late")]


def test_rebound_keys_replace_the_old_and_show_in_the_footer(home):
    async def scenario(ui):
        await ui.press("enter", "f")
        await ui.wait(1)
        assert "[a] Flip" in ui.text
        assert events(ui.game, Flip) == []
        await ui.press("A")
        await ui.wait(0.1)
        assert ui.game.flips == 1

    (home / "config.yaml").write_text("keys: {flip: a}")
    drive(scenario, table("ers", "statue", deal=DOUBLE))


@pytest.mark.parametrize("mute", ["", "m"])
def test_no_bubble_comes_or_goes_while_a_card_is_live_and_bots_can_be_muted(home, mute):
    async def scenario(ui):
        await ui.press("enter", *mute)
        for _ in range(120):
            await ui.wait(0.15)
            seen.append((ui.game.tricks if ui.game.pile else None, ui.bubbles))

    (home / "config.yaml").write_text("talk_rate: 1")
    seen = []
    drive(scenario, table("ers", "otto,dash,pip", people=(), seed=1))
    heard = {remark for _, bubbles in seen for remark in bubbles}
    assert not heard if mute else heard > set(seen[0][1])
    for (trick, bubbles), (next_trick, next_bubbles) in pairwise(seen):
        assert trick is None or trick != next_trick or bubbles == next_bubbles


def test_without_pixels_a_slap_is_shouted_once(monkeypatch):
    async def scenario(ui):
        await flip_until(ui, 2)
        await ui.wait(0.4)
        await ui.press("space")
        await ui.wait(0.5)
        assert "You +2" in ui.text
        assert "SLAP! You" not in ui.text

    monkeypatch.setenv("NO_COLOR", "1")
    drive(scenario, table("ers", "statue", deal=DOUBLE))


def test_with_a_bubble_up_no_cell_changes_while_a_card_is_live(home):
    async def scenario(ui):
        await flip_until(ui, 2)
        assert ui.app.look.pixels
        assert ui.bubbles
        landed = cells(ui)
        for _ in range(120):  # Longer than a bubble stays, in steps shorter than a blink.
            await ui.wait(0.1)
            assert cells(ui) == landed

    (home / "config.yaml").write_text("talk_rate: 1\nbots: {otto: {ers: {false_slap_rate: 0}}}")
    drive(scenario, table("ers", "otto", deal="7C 4H 2C/9D 3C", seed=1))


async def waits_on(ui, words, key):
    await ui.wait_for(lambda: words in ui.text)
    await ui.wait(60)
    assert words in ui.text
    await ui.press(key)


async def follow_the_guide_from_the_sandwich(ui):
    await waits_on(ui, "5 9 5 is a sandwich", "space")
    await waits_on(ui, "You took the pile", "f")
    await waits_on(ui, "Doze must lay a J, Q, K or A within 2 flips", "enter")
    await waits_on(ui, "the pile goes to you", "enter")
    await ui.wait_for(lambda: ui.page == "Result")
    assert ui.app.screen.headline == "You win!"


@playing(places.Guide("ers"))
async def test_the_guided_round_waits_at_each_idea_and_outlasts_a_false_slap_and_a_break(ui):
    await waits_on(ui, "Win all the cards", "f")
    await waits_on(ui, "A double is the same rank twice", "enter")
    await waits_on(ui, "7 7 is a double", "space")
    await waits_on(ui, "You took the pile", "f")
    await waits_on(ui, "A sandwich is the same rank", "enter")
    await waits_on(ui, "5 9 is no match", "space")
    await ui.wait_for(lambda: "a false slap costs a card" in ui.text)
    replay = ui.app.game.session.replay
    ui.app.game.session.close()
    ui.app.call_later(ui.app.leave, lambda: ui.app.go(places.Resume(replay)))
    await ui.settle()
    await ui.wait(3)
    await ui.press("f")
    await follow_the_guide_from_the_sandwich(ui)
    await ui.wait(2)
    await ui.press("enter")
    assert ui.page == "ErsTable"
    assert ui.app.game.session.replay.in_records
