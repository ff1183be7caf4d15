"""The page explains a slap, runs its clocks, and keeps the last result within reach."""

import re
import time

import pytest

from support.browser import button, card, download, expect, join

SMALL = {"width": 320, "height": 568}
ONE_ROUND = ("--set", "lives=1", "--deal", "2H 9C 5S", "--pace", "fast")
LOSE_THE_LINK_AT_READY = """() => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    if (JSON.parse(text).do !== "Ready") return send.call(this, text);
    WebSocket.prototype.send = send;
    this.close();
  };
}"""
SKEW_THE_STAMPS = """(ms) => {
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() + ms });
}"""
CAPTION_OF = """async ([pile_note, situation]) => {
  const { drawPicture } = await import("./table.js");
  drawPicture({ pile: ["5C"], pile_note, situation, seats: [], outcome: [], said: [] });
  return document.getElementById("caption").textContent;
}"""
IS_UNCOVERED = """(line) => {
  const box = line.getBoundingClientRect();
  const at = (y) => document.elementFromPoint(box.x + box.width / 2, y);
  return at(box.top + 2) === line && at(box.bottom - 2) === line;
}"""


def two_cards_down(host, phone, deal):
    table = host("ers", "--guests", "1", "--bots", "statue", "--deal", deal)
    page = join(phone(viewport=SMALL), table.invite, "Ann")
    button(page, "Flip").tap()
    expect(page.locator("#cards .card")).to_have_count(2)
    return page


def win_one_round(host, phone):
    invite = host("syn", "--guests", "1", "--bots", "statue", *ONE_ROUND).invite
    page = join(phone(), invite, "Ann")
    button(page, "Keep").tap()
    expect(page.locator("#outcome")).to_contain_text("Statue went out")
    return page


def test_a_false_slap_s_reason_outlasts_the_next_card_and_nothing_covers_it(host, phone):
    page = two_cards_down(host, phone, "7C 4H 2C 6H / 9D 3C 8S")
    page.keyboard.press("Space")
    page.keyboard.press("f")
    expect(card(page, "2 of clubs")).to_be_visible()
    page.keyboard.press("m")  # This fills the line of remarks.
    reason = page.locator("#outcome p")
    assert reason.inner_text() == "You slapped, but 7 9 is no match: burned one card (4♥)"
    assert reason.evaluate(IS_UNCOVERED)


def test_a_won_slap_shows_its_pattern_and_one_that_is_ignored_says_nothing(host, phone):
    page = two_cards_down(host, phone, "5C 4H 2C / 5D 3C 8S")
    button(page, "Slap").tap()
    expect(page.locator("#cards")).to_contain_text("SLAP! You +2")
    expect(card(page, "5 of")).to_have_count(2)
    told = page.locator("#story").inner_text()
    button(page, "Slap").tap()
    page.wait_for_timeout(300)
    assert page.locator("#story").inner_text() == told


@pytest.mark.parametrize("skew", [-60_000, -350])
def test_a_slap_is_timed_truly_when_the_browser_s_stamps_are_off(host, phone, skew):
    page = two_cards_down(host, phone, "5C 4H 2C / 5D 3C 8S")
    page.evaluate(SKEW_THE_STAMPS, skew)
    page.wait_for_timeout(400)
    button(page, "Slap").tap()
    expect(page.locator("#outcome")).to_contain_text("Double 5 5: you")
    assert 400 <= int(re.search(r"(\d+) ms", page.locator("#outcome").inner_text())[1]) < 20_000


def test_a_timed_game_s_clock_runs_while_nothing_happens(host, phone):
    table = host("ers", "--guests", "1", "--bots", "statue", "--set", "time_limit=60")
    page = join(phone(), table.invite, "Ann")
    page.wait_for_function("() => document.getElementById('clock').textContent === '0:58 left'")
    assert page.locator("#cards .card").count() == 0
    button(page, "Rules").tap()
    expect(page.get_by_role("dialog")).to_contain_text("your cards flip by themselves")


def test_reading_the_rules_on_your_turn_shows_a_count(host, phone):
    table = host("syn", "--guests", "1", "--bots", "statue")
    page = join(phone(viewport=SMALL), table.invite, "Ann")
    expect(button(page, "Keep")).to_be_enabled()
    button(page, "Rules").tap()
    button(page, "Leave the table").scroll_into_view_if_needed()
    warning = page.locator("#help-warning")
    expect(warning).to_have_text(re.compile(r"Your card is kept for you in 2[5-8] s\.$"))
    expect(warning).to_be_in_viewport()


def test_the_last_showdown_stays_longest_and_the_result_repeats_it_after_a_reload(host, phone):
    page = win_one_round(host, phone)
    shown_at = time.monotonic()
    expect(button(page, "Rematch")).to_be_visible()
    assert time.monotonic() - shown_at > 5.2 * 0.55
    page.reload()
    expect(page.locator("#result")).to_contain_text("Statue went out on the 2♥")
    expect(card(page, "2 of hearts")).to_be_visible()


def test_the_result_is_within_reach_in_the_next_game_even_after_a_reload(host, phone):
    page = win_one_round(host, phone)
    button(page, "Rematch").tap()
    expect(page.locator("#table")).to_be_visible()
    page.reload()
    expect(page.locator("#table")).to_be_visible()
    button(page, "Rules").tap()
    page.get_by_text("The last game and its replay").tap()
    expect(page.get_by_role("dialog")).to_contain_text("You win!")
    assert download(page).result.winners == (1,)


def test_a_rematch_tapped_on_a_dead_link_is_sent_on_the_next(host, phone):
    page = win_one_round(host, phone)
    expect(button(page, "Rematch")).to_be_visible()
    page.evaluate(LOSE_THE_LINK_AT_READY)
    button(page, "Rematch").tap()
    expect(button(page, "Telling the host")).to_be_visible()
    expect(page.locator("#table")).to_be_visible()


@pytest.mark.parametrize(
    ("note", "caption"),
    [
        ("3 in the pile, sandwich!", "3 in the pile, sandwich! Otto owes you 2"),
        ("3 in the pile", "3 in the pile. Otto owes you 2"),
    ],
)
def test_a_caption_gets_a_full_stop_only_where_it_has_no_mark(host, phone, note, caption):
    page = two_cards_down(host, phone, "5C 4H 2C / 5D 3C 8S")
    assert page.evaluate(CAPTION_OF, [note, "Otto owes you 2"]) == caption
