"""Learning from mistakes, and the strategy chart."""

from datetime import UTC, date, datetime, timedelta

import pytest
from msgspec.structs import replace

from screwball.engine.cards import parse_cards
from screwball.engine.player import Person
from screwball.play.modes.training.drill_log import earlier_drills, new_result, save_drill
from screwball.play.modes.training.mistakes_due import Recall, mistakes_due
from screwball.play.table.plan import Plan
from screwball.replays.career.library import Library
from screwball.replays.review.mistakes import run_before
from screwball.settings.config import load_settings
from screwball.tui.shell import places
from support.driver import drive, playing, table
from support.games import codes, rules, started_later


def lose_by_keeping(deal="9C 2D QS", mode="game"):
    plan = Plan("syn", ("lives=1",), bots=("statue",), deal=deal, mode=mode)
    session = started_later(plan, load_settings())
    session.match.play_out()
    session.match.submit(1, "keep")
    session.match.play_out()
    session.close()
    return session.replay


def due(days=0):
    now = datetime.now().astimezone() + timedelta(days)
    return mistakes_due(Person("You"), Library(load_settings().replay_dir), now)


@playing(table("syn", "statue", changes=["lives=1"], deal="9C 2D QS"))
async def test_a_mistake_is_put_again_without_its_answer_and_then_explained(ui):
    await ui.wait(3)
    await ui.press("k")
    await ui.wait_for(lambda: ui.page == "Result")
    await ui.wait(2)
    await ui.click_on("learn from your mistakes")
    assert "You hold the 2♦" in ui.text
    assert "%" not in ui.text
    await ui.press("k")
    assert "blunder" in ui.text
    await ui.press("enter")
    assert "As the dealer you kept the 2♦. Better to cut." in ui.text
    assert "As the dealer, when nobody has tried to swap, cut a" in ui.text


def test_train_mistakes_asks_the_costliest_first_and_rests_one_that_was_answered_right():
    async def scenario(ui):
        assert "You hold the 2♦" in ui.text
        await ui.press("s", "enter")
        assert "You hold the 6♦" in ui.text
        await ui.press("k", "enter")
        assert ui.page == "DrillSummary"

    lose_by_keeping("9C 6D QS"), lose_by_keeping()
    drive(scenario, places.OldMistakes())
    assert len(due()) == 1
    assert len(due(days=1)) == 2


def test_the_waits_grow_until_a_mistake_is_learned():
    day = [datetime(2026, 1, 1) + timedelta(n) for n in range(100)]
    once = Recall().after(True, day[0])
    assert once.after(True, day[0]) == once
    twice = once.after(True, day[1])
    assert not twice.is_due(day[4])
    assert twice.is_due(day[5])
    assert twice.after(False, day[5]).is_due(day[5])
    assert not twice.after(True, day[5]).is_due(day[99])


@playing(places.OldMistakes())
async def test_with_nothing_due_it_says_what_to_do(ui):
    assert "No mistakes are due" in ui.text


@pytest.mark.parametrize(
    ("slaps", "pile", "run"),
    [
        (["double"], "2C 3C 4C 5C 6C 7C 8C 8D", "4C 5C 6C 7C 8C 8D"),
        (["double"], "2C 2D 4C 4D", "2D 4C 4D"),
        (["top_bottom"], "2C 3C 4C 5C 6C 7C 8C 2D", "2C 5C 6C 7C 8C 2D"),
    ],
)
def test_a_run_ends_as_the_pile_did_and_makes_no_pattern_sooner(slaps, pile, run):
    assert codes(run_before(parse_cards(pile), rules("ers", slaps=slaps).patterns)) == run


@pytest.mark.parametrize(
    ("slap", "words"), [(True, "Right. Double: 5 5"), (False, "You missed the double")]
)
def test_a_missed_pattern_is_dealt_again(slap, words):
    async def scenario(ui):
        await ui.wait_for(lambda: "Pile 2" in ui.text)
        await ui.wait(0.4)
        if slap:
            await ui.press("space")
        await ui.wait(5)
        assert words in ui.text
        await ui.press("enter")
        assert ui.page == "DrillSummary"

    plan = Plan("ers", ("time_limit=5",), bots=("statue",), deal="5C 2D 3D/5D 9C 8C")
    session = started_later(plan, load_settings())
    session.match.play_out()
    session.close()
    drive(scenario, places.OldMistakes())


def test_the_chart_is_one_key_from_a_hint_and_shows_the_player_s_habits():
    async def scenario(ui):
        await ui.wait(3)
        await ui.press("h", "c")
        assert "This decision: with the 3♦, it is best to cut." in ui.text
        assert "As the dealer you keep a 2 too often: 2 times in 2." in ui.text
        await ui.click_on("never")
        assert "when a swap leaves you a higher card, keep your card." in ui.text
        await ui.press("escape")
        assert ui.page == "SynTable"

    lose_by_keeping(), lose_by_keeping()
    drive(scenario, table("syn", "statue", deal="9C 3D QS"))


def test_a_name_typed_under_people_is_the_player_everywhere():
    async def name_sam(ui):
        await ui.press("p", *["backspace"] * 3, *"Sam", "enter")

    async def look_around(ui):
        assert "1 mistake to try again" in ui.text
        await ui.press("s")
        assert "Records: Sam" in ui.text

    drive(name_sam, places.Setup("syn"))
    assert lose_by_keeping().header.names[1] == "Sam"
    drive(look_around)


def test_each_answer_is_kept_as_it_is_given():
    async def scenario(ui):
        await ui.press("s", "enter", "s", "ctrl+c")

    for deal in ("9C 2D QS", "9C 3D QS", "9C 4D QS"):
        lose_by_keeping(deal)
    drive(scenario, places.OldMistakes())
    assert len(due()) == 1
    assert [drill.right for drill in earlier_drills("mistakes", Person("You"))] == [2]


def test_people_who_shared_a_game_each_get_their_own_answers():
    async def scenario(ui):
        assert "FOR YOU" in ui.text
        await ui.press("s", "enter")
        assert "FOR BO" in ui.text
        assert "Seat 2 kept" in ui.text
        await ui.press("k", "enter")
        assert "Bo's question: As the dealer" in ui.text

    session = started_later(Plan("syn", ("lives=1",), ("Bo", "You"), deal="2C 3D QS"))
    for seat in (2, 1):
        session.match.play_out()
        session.match.submit(seat, "keep")
    session.match.play_out()
    session.close()
    drive(scenario, places.GameMistakes(session.replay, (1, 2)))
    results = [earlier_drills("mistakes", Person(name))[0] for name in ("You", "Bo")]
    assert [(each.right, each.wrong) for each in results] == [(1, 0), (0, 1)]


def test_a_practice_games_mistakes_are_not_promised_to_come_back():
    async def scenario(ui):
        await ui.press("k", "enter")
        assert "will not ask these again" in ui.text
        assert "come back" not in ui.text

    drive(scenario, places.GameMistakes(lose_by_keeping(mode="practice"), (1,)))


@pytest.mark.parametrize("year", [date.today().year + 2, 9999])
def test_a_drill_that_is_dated_ahead_hides_no_mistake(year):
    lose_by_keeping()
    ((_, mistake),) = due()
    answered = new_result("mistakes", Person("You"), 1, 0, answers={mistake.key: True})
    save_drill(replace(answered, finished=datetime(year, 12, 31, 12, tzinfo=UTC)))
    assert len(due()) == 1
    save_drill(answered)
    assert due() == []
