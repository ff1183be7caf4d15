"""Whole games, played by two phones and a terminal."""

import re
import time

import pytest
import yaml

from screwball.engine.ers.events import Slap
from support.browser import button, card, download, expect, join
from support.paths import CHECKOUT
from support.terminal import Terminal

KEYS = yaml.safe_load((CHECKOUT / "config.yaml").read_text())["keys"]
FOUR_SEATS_THREE_TWOS = ("--set", "lives=1", "--deal", "2C 2H 2S 9D")


def test_faces_talk_tells_and_big_moments_reach_a_phone(host, phone):
    deal = ["--set", "lives=1", "--deal", "QD 3C 4S", "--seed", "1"]
    ann = join(phone(), host("syn", "--guests", "1", "--bots", "mabel", *deal).invite, "Ann")
    expect(ann.locator("#seats .portrait")).to_be_visible()
    expect(ann.locator("#seats .tell")).not_to_be_empty()
    expect(ann.locator("#lesson")).to_contain_text("That is a tell: it hints at a high card.")
    button(ann, "Keep the 3♣").tap()
    expect(ann.locator("#shout")).to_have_text("OUT!")
    expect(ann.locator("#remark")).to_contain_text("Mabel: ")


def test_the_lesson_on_tells_goes_with_its_card(host, phone):
    page = phone()
    page.goto(host("syn").invite)
    taught = page.evaluate("""async () => {
      const talk = new (await import(new URL("talk.js", location.href))).Talk();
      const lessons = ["Otto nods.", "Pip hums.", "", "Vera sighs."];
      return lessons.map((lesson) => talk.toTeach({ lesson }));
    }""")
    assert taught == ["Otto nods.", "Pip hums.", "", ""]


def test_screw_your_neighbor_from_the_door_to_the_rematch(host, phone, screwball):
    deal = ["--set", "lives=1", "--deal", "4C 9H KS 2D", "--pace", "fast"]
    invite = host("syn", "--guests", "3", *deal).invite
    with Terminal([screwball, "join", invite, "--name", "Cy"]) as cy:
        cy.until("Waiting for 2 more players.")
        ann = join(phone(), invite, "Ann")
        expect(ann.get_by_role("listitem").filter(has_text="Cy")).to_contain_text("terminal")
        bo = join(phone(), invite, "Bo")
        expect(card(ann, "4 of clubs")).to_be_visible()
        expect(card(ann, "face down")).to_have_count(2)
        expect(button(bo, "Keep")).to_be_disabled()
        button(ann, "Swap with Bo").tap()
        expect(card(bo, "4 of clubs")).to_be_visible()
        expect(bo.locator("[aria-live]")).to_contain_text("You hold the 4♣. Your move.")
        bo.keyboard.press(KEYS["keep"].upper())
        cy.until("Keep the K♠")
        cy.press("k")
        expect(card(ann, "King of spades")).to_be_visible()
        expect(ann.locator("#outcome")).to_contain_text("Bo went out on the 4♣")
        expect(bo.locator("#own")).to_contain_text("0 lives")
        play_out([ann], cy, "k", "Keep", watcher=bo)
        expect(bo.locator("#placings li").last).to_contain_text("3rdBo")
        assert download(bo).header.names == {1: "Cy", 2: "Ann", 3: "Bo"}
        button(ann, "Rematch").tap()
        bo.keyboard.press("r")
        expect(ann.get_by_text("Waiting for Cy to be ready.")).to_be_visible()
        cy.until("Rematch")
        cy.press("r")
        expect(bo.locator("#own")).to_contain_text("1 life")


def play_out(pages, terminal, key, words, watcher):
    deadline = time.monotonic() + 90
    while not watcher.locator("#replay").get_attribute("href"):
        assert time.monotonic() < deadline
        for page in pages:
            if button(page, words).count():
                page.keyboard.press(key)
        terminal.press(key)
        terminal.drain(0.05)
    expect(button(watcher, "Rematch")).to_be_visible()


def test_ratscrew_gives_the_pile_to_the_quicker_finger(host, phone, screwball):
    deal = ["--deal", "5C 9D 2H / 5D 8C 3H / 7S 4D 6C", "--set", "max_flips=8"]
    invite = host("ers", "--guests", "3", *deal).invite
    ann = join(phone(), invite, "Ann")
    expect(ann.get_by_text("Waiting for 2 more players.")).to_be_visible()
    bo = join(phone(), invite, "Bo")
    expect(ann.get_by_text("Waiting for 1 more player.")).to_be_visible()
    with Terminal([screwball, "join", invite, "--name", "Cy"]) as cy:
        button(ann, "Flip").tap()
        cy.until("5♣")
        button(bo, "Flip").tap()
        expect(card(bo, "5 of diamonds")).to_be_visible()
        bo.wait_for_timeout(150)  # Any sooner, his hand is still on his own card.
        button(bo, "Slap").tap()
        expect(ann.locator("[aria-live]")).to_contain_text("Bo won two cards by a slap.")
        expect(bo.locator("#outcome")).to_contain_text("Double 5 5: you")
        expect(ann.locator("#outcome")).to_contain_text("Double 5 5: Bo")
        expect(bo.locator("#own")).to_contain_text("4 cards")
        play_out([ann, bo], cy, "f", "Flip", watcher=ann)
    (slap,) = (event for event in download(ann).events if isinstance(event, Slap))
    assert (slap.seat, slap.outcome) == (2, "won")


@pytest.mark.parametrize("key", KEYS["slap"])
def test_the_keys_are_the_terminal_s_even_with_another_button_in_focus(host, phone, key):
    table = host("ers", "--guests", "1", "--bots", "statue", "--deal", "7C 4H 2C / 9D 3C")
    page = join(phone(), table.invite, "Ann")
    expect(button(page, "Flip")).to_be_enabled()
    button(page, "Rules").focus()
    page.keyboard.press(KEYS["flip"])
    expect(page.locator("#cards .card")).to_have_count(2)
    page.keyboard.press("Space" if key == "space" else key)
    expect(page.get_by_text("You slapped, but")).to_be_visible()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_screen_reader_s_click_flips(host, phone):
    deal = ["--set", "jokers=1", "--deal", "JOKER 2C / 9D 8C"]
    table = host("ers", "--guests", "1", "--bots", "doze", *deal)
    page = join(phone(), table.invite, "Ann")
    expect(button(page, "Flip")).to_be_enabled()
    button(page, "Flip").dispatch_event("click")
    expect(card(page, "Joker")).to_be_visible()


def test_the_rules_in_force_can_be_read_while_waiting(host, phone):
    page = join(phone(), host("syn", "--guests", "2", "--set", "lives=7").invite, "Ann")
    button(page, "Rules").tap()
    expect(page.get_by_role("dialog")).to_contain_text("7")
    button(page, "Close").tap()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_latecomer_watches_and_sees_no_card(host, phone):
    invite = host("syn", "--guests", "1", "--bots", "otto", "--deal", "4C 9H").invite
    expect(button(join(phone(), invite, "Ann"), "Keep")).to_be_enabled()
    late = join(phone(), invite, "Bo")
    expect(late.get_by_text("You are watching this game.")).to_be_visible()
    expect(card(late, "face down")).to_have_count(2)
    expect(button(late, "Keep")).to_have_count(0)


def test_a_name_stays_text(host, phone):
    name, invite = "<b id=x>&amp;</b>", host("syn", "--guests", "2").invite
    first = join(phone(), invite, name)
    expect(first.get_by_text(name)).to_be_visible()
    second = join(phone(), invite, "Bo")
    expect(second.locator("#seats")).to_contain_text(name)
    expect(second.locator("#x")).to_have_count(0)


def test_everyone_who_lost_is_told_and_the_result_outlasts_the_host(host, phone):
    table = host("syn", "--guests", "1", "--bots", "statue,statue,statue", *FOUR_SEATS_THREE_TWOS)
    page = join(phone(), table.invite, "Ann")
    button(page, "Keep").tap()
    expect(page.locator("[aria-live]")).to_contain_text("went out")
    assert page.locator("[aria-live]").inner_text().count("went out") == 3
    expect(button(page, "Rematch")).to_be_in_viewport()
    table.terminate()
    expect(page.get_by_text("The host has closed the table.")).to_be_visible()
    assert download(page).result.winners == (1,)


def test_a_host_with_a_screen_and_no_seat_pauses_the_phones(screwball, phone):
    options = ["--humans", "", "--guests", "1", "--bots", "doze", "--bind", "127.0.0.1"]
    with Terminal([screwball, "host", "slapjack", *options, "--port", "0"]) as host:
        host.until("Waiting for")
        page = join(phone(), re.search(r"http://\S+", host.text)[0], "Ann")
        host.until("TO FLIP")
        button(page, "Flip").tap()
        expect(page.locator("#cards .card").first).to_be_visible()
        host.press("p")
        host.until("PAUSED")
        expect(page.locator("[aria-live]")).to_contain_text("The game is paused.")
        expect(page.locator("#cards .card")).to_have_count(0)
        expect(button(page, "Slap")).to_be_disabled()
