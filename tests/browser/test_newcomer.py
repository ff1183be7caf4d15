"""Someone who has never seen the game learns it from the page, on the smallest phone."""

import re

import pytest

from support.browser import button, card, expect, join
from support.terminal import Terminal

SMALL = {"width": 320, "height": 568}


@pytest.mark.parametrize(
    ("game", "rule", "words"),
    [("syn", "lives=7", "You have 7 lives."), ("ers", "time_limit=120", "most cards after 2:00")],
)
def test_the_door_teaches_a_game_that_is_dealt_at_once(host, phone, game, rule, words):
    page = phone(viewport=SMALL)
    page.goto(host(game, "--guests", "1", "--bots", "otto", "--set", rule).invite)
    lesson = page.locator("#door-primer")
    expect(lesson).to_contain_text(words)
    expect(button(page, "Join")).to_be_in_viewport(ratio=0.99)
    box = lesson.bounding_box()
    assert box["y"] + box["height"] <= page.locator("#join").bounding_box()["y"]


def test_many_patterns_are_each_drawn_and_the_way_in_stays_in_sight(host, phone):
    page = phone(viewport=SMALL)
    page.goto(host("ers-full").invite)
    expect(page.locator("#door .hand")).to_have_count(7)
    expect(card(page, "Joker")).to_be_visible()
    expect(button(page, "Join")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("() => document.documentElement.scrollWidth") <= 320


def test_the_door_says_when_a_game_has_begun_and_keeps_what_was_typed(host, phone):
    invite = host("syn", "--guests", "1", "--bots", "otto").invite
    late = phone(viewport=SMALL)
    late.goto(invite)
    late.get_by_role("textbox", name="Name").fill("Bo")
    join(phone(), invite, "Ann")
    expect(late.locator("#door")).to_contain_text("A game is under way.")
    button(late, "Join").tap()
    button(late, "Rules").tap()
    expect(late.get_by_role("dialog")).to_contain_text("You get one secret card")


def test_a_change_of_game_is_taught_ahead_of_the_last_result(screwball, phone):
    options = ["--humans=", "--guests", "1", "--bots", "statue", "--bind", "127.0.0.1"]
    options += ["--port", "0", "--set", "lives=1", "--deal", "2H 9C 5S", "--pace", "fast"]
    with Terminal([screwball, "host", "syn", *options]) as host:
        host.until("Waiting for")
        page = join(phone(viewport=SMALL), re.search(r"http://\S+", host.text)[0], "Ann")
        host.until("Round 1")
        button(page, "Keep").tap()
        expect(button(page, "Rematch")).to_be_visible()
        expect(page.locator("#room-primer")).to_be_hidden()
        host.until("1st")
        host.press("\x1b")
        host.until("Waiting for")
        host.press("g")
        host.until("Slapjack")
        host.press("\x1b[B")
        host.press("\r")
        host.until("Slap on")
        expect(page.locator("#room-primer")).to_contain_text("Take turns to flip")
        expect(page.locator("#room-primer")).to_be_in_viewport(ratio=0.3)


def test_another_s_bad_luck_is_named_and_a_rematch_shows_who_is_awaited(host, phone):
    deal = ["--set", "lives=1", "--deal", "2H 9C 5S", "--pace", "fast"]
    invite = host("syn", "--guests", "2", *deal).invite
    ann = join(phone(viewport=SMALL), invite, "Ann")
    expect(ann.locator("#room-primer")).to_be_visible()
    bo = join(phone(), invite, "Bo")
    expect(ann.locator("#caption")).to_have_text("This is your card.")
    for page in (bo, ann):
        button(page, "Keep").tap()
    expect(ann.locator("#shout")).to_have_text("Bo: OUT!")
    expect(bo.locator("#shout")).to_have_text("OUT!")
    expect(button(ann, "Rematch")).to_be_in_viewport(ratio=0.99)
    button(ann, "Rematch").dispatch_event("click")
    expect(ann.get_by_text("Waiting for Bo to be ready.")).to_be_in_viewport(ratio=0.99)
