"""A result speaks a player's words, and offers one next step."""

import re

import pytest

from screwball.play.narration.names import Names
from screwball.play.table.plan import Plan
from screwball.play.table.updates import TableInfo
from screwball.tui.shell import places
from screwball.tui.shell.games import Findings
from screwball.tui.shell.result_words import in_full, main_points
from support.driver import drive, playing, table
from support.games import DEFAULTS
from support.scenes import SCENES


async def to_the_result(ui, key):
    while ui.page != "Result":
        await ui.press(key)
        await ui.wait(0.5)
    await ui.wait(4)


@playing(table("syn", "mabel", changes=["lives=1"], deal="9C 2D QS"), pace="instant")
async def test_a_loss_is_put_in_words_and_the_figures_are_a_key_away(ui):
    await to_the_result(ui, "k")
    assert "The slip: you kept the 2♦ in round 1 and went out." in ui.text
    assert ui.text.count("2♦") == 1
    assert re.findall(r"\[\w+\] \w+", ui.text) == ["[Enter] Rematch"]
    assert "l learn from your mistakes" in ui.text
    assert "lives" not in ui.text
    await ui.press("f")
    assert "The slip: you kept the 2♦ in round 1 and went out. 0% accurate" in ui.text
    await ui.press("v")
    assert ui.page == "SynViewer"


@playing(table("syn", "mabel", changes=["lives=1"], deal="9C QD 2S"), pace="instant")
async def test_a_faultless_game_offers_its_replay(ui):
    await to_the_result(ui, "k")
    assert "Mabel went out in round 1 on the 9♣" in ui.text
    assert "Every choice was right." in ui.text
    assert "v replay" in ui.text
    assert "mistake" not in ui.text


@playing(pace="instant")
async def test_a_win_at_the_menus_game_offers_the_next_level(ui):
    ui.app.choices.bots["syn"] = ["statue"]
    ui.app.choices.house_rules["syn"] = ["lives=1"]
    ui.app.go(places.Setup("syn"))
    await ui.press("enter")
    while True:
        await to_the_result(ui, "k")
        if ui.app.screen.headline == "You win!":
            break
        assert "move up" not in ui.text
        await ui.press("r")
    await ui.click_on("move up to normal")
    assert ui.app.game.session.header.seats[0].level == "normal"


@playing(table("syn", "statue", changes=["lives=7"]), pace="instant")
async def test_a_first_game_says_once_what_a_rank_still_takes(ui):
    await to_the_result(ui, "k")
    assert "more close decision" in ui.text
    await ui.press("f")
    assert ui.text.count("No rank yet") == 1


@pytest.mark.parametrize(
    ("ascii_only", "first_row"), [(False, "▀▄ ▄▀ ▄▀▀▄ █  █"), (True, "You win!")]
)
def test_the_headline_is_in_block_letters_and_f_stops_being_the_flip(ascii_only, first_row):
    async def scenario(ui):
        await won.reach(ui)
        assert ui.text.splitlines()[1].strip().startswith(first_row)
        await ui.press("f")
        assert "Cards held, by flip" in ui.text

    won = SCENES["result-won"]
    drive(scenario, won.opening, ascii_only=ascii_only)


def names_of(*people):
    header = Plan("syn", people=people, bots=("otto",)).lineup(DEFAULTS).header(1)
    return Names(TableInfo.of(header), header.people)


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ({}, ["Decider.", "Verdict.", "Advice."]),
        ({"news": ["Rating.", "Best!"]}, ["Verdict.", "Rating.", "Best!"]),
        ({"news": ["Rating.", "Passed. Next."]}, ["Verdict.", "Passed. Next."]),
        ({"news": ["Streak."], "share": "oxo"}, ["Verdict.", "Streak.", "oxo"]),
    ],
)
def test_three_sentences_are_chosen_and_the_figures_leave_nothing_out(more, expected):
    names = names_of("Ann")
    (seat,) = names.people
    findings = Findings("Decider.", {seat: "Verdict. Advice. Tip."}, {seat: "50%."}, **more)
    assert [line.plain for line in main_points(findings, names)] == expected
    everything = ["Decider.", "Verdict. Advice. Tip. 50%.", *findings.news, findings.share]
    assert [line.plain for line in in_full(findings, names)] == [*filter(None, everything)]


def test_nobody_at_a_crowded_keyboard_is_left_without_a_verdict():
    people = ("Ann", "Bo", "Cy", "Di")
    names = names_of(*people)
    findings = Findings(verdicts=dict.fromkeys(names.people, "Good."))
    (line,) = main_points(findings, names)
    assert line.plain.startswith("Press f")
    assert [line.plain for line in in_full(findings, names)] == [f"{n}: Good." for n in people]
