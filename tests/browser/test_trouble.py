"""A phone keeps its seat through trouble, and every refusal is in plain words."""

from urllib.parse import urlsplit

import pytest

from support.browser import button, expect, join
from support.proxy import Proxy

TWO_FRIENDS = ("syn", "--guests", "2", "--deal", "4C 9H")
BLOCK_SOCKETS = """() => {
  window.WebSocket = class {
    constructor() { setTimeout(() => this.onclose?.()); }
    close() {}
  };
}"""
COUNT_WAKE_LOCKS = """() => {
  window.locks = 0;
  const request = async () => (window.locks++, { release: () => window.locks-- });
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}"""
STOP_THE_TIMERS = """() => {
  for (let timer = setTimeout(() => {}); timer; timer--) clearInterval(timer);
}"""
LOCK = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def seat_two(phone, invite, anns_invite=None):
    """Bo deals, so it is Ann's turn."""
    bo = join(phone(), invite, "Bo")
    expect(bo.get_by_text("Waiting for 1 more player.")).to_be_visible()
    ann = join(phone(), anns_invite or invite, "Ann")
    expect(button(ann, "Keep the 4♣")).to_be_enabled()
    return ann, bo


def has_her_seat(ann, bo):
    button(ann, "Swap with Bo").tap()
    expect(button(bo, "Keep the 4♣")).to_be_enabled()


def test_reloading_gives_the_seat_back(host, phone):
    ann, bo = seat_two(phone, host(*TWO_FRIENDS).invite)
    ann.reload()
    has_her_seat(ann, bo)


def test_a_locked_phone_is_away_until_it_is_unlocked(host, phone):
    ann, bo = seat_two(phone, host(*TWO_FRIENDS).invite)
    ann.evaluate(LOCK, True)
    expect(bo.locator("#seats")).to_contain_text("away")
    ann.evaluate(LOCK, False)
    expect(bo.locator("#seats")).not_to_contain_text("away")
    has_her_seat(ann, bo)


def test_a_page_whose_timers_have_stopped_keeps_its_place(host, phone):
    ann = join(phone(), host(*TWO_FRIENDS).invite, "Ann")
    expect(ann.locator("#entries")).to_contain_text("you, ready")
    ann.evaluate(STOP_THE_TIMERS)
    ann.wait_for_timeout(4000)  # Two seconds of silence are a dropped link.
    expect(ann.locator("#entries")).to_contain_text("you, ready")


def test_a_resumed_game_comes_before_the_result_of_the_one_before(host, serve, phone):
    rules = ("--set", "lives=1", "--deal", "2H 9C 5S", "--pace", "fast")
    table = host("syn", "--guests", "1", "--bots", "statue", *rules)
    ann = join(phone(), table.invite, "Ann")
    button(ann, "Keep").tap()
    button(ann, "Rematch").tap()
    expect(button(ann, "Keep")).to_be_enabled()
    table.kill()
    table.wait()
    serve("resume")
    expect(ann.locator("#room-news")).to_contain_text("A saved game continues")
    news, result = (ann.locator(each).bounding_box() for each in ("#room-news", "#result"))
    assert news["y"] < result["y"]


def test_an_unlocked_phone_is_back_in_before_the_next_card(host, phone):
    table = host("ers", "--guests", "1", "--bots", "statue", "--deal", "5C 4H 2C / 5D 3C 8S")
    ann = join(phone(), table.invite, "Ann")
    button(ann, "Flip").tap()
    expect(ann.locator("#cards .card")).to_have_count(2)
    ann.evaluate(LOCK, True)
    expect(ann.locator("#caption")).to_contain_text("until the host hears that you are back")
    ann.evaluate(LOCK, False)
    button(ann, "Slap").tap()
    expect(ann.locator("#cards")).to_contain_text("SLAP! You +2")


def test_wi_fi_that_goes_silent_is_noticed_and_the_seat_comes_back(host, phone):
    invite = host(*TWO_FRIENDS).invite
    with Proxy(urlsplit(invite).port) as wi_fi:
        ann, bo = seat_two(phone, invite, invite.replace(f":{wi_fi.to_port}/", f":{wi_fi.port}/"))
        wi_fi.silent = True
        expect(ann.get_by_text("Trying again for your seat")).to_be_visible()
        wi_fi.silent = False
        expect(ann.get_by_text("Trying again")).to_be_hidden()
        has_her_seat(ann, bo)


def test_a_second_tab_replaces_the_first_and_can_be_replaced_in_turn(host, phone):
    invite = host(*TWO_FRIENDS).invite
    ann, bo = seat_two(phone, invite)
    second = ann.context.new_page()
    second.goto(invite)
    expect(button(second, "Keep the 4♣")).to_be_enabled()
    expect(ann.get_by_text("another tab, which has your seat now")).to_be_visible()
    button(ann, "Play here").tap()
    expect(second.get_by_text("another tab")).to_be_visible()
    has_her_seat(ann, bo)


def test_a_killed_host_is_reported_and_its_resumed_game_is_rejoined(host, serve, phone):
    table = host(*TWO_FRIENDS)
    ann, bo = seat_two(phone, table.invite)
    table.kill()
    expect(ann.get_by_text("The host has gone")).to_be_visible()
    assert serve("resume").invite == table.invite
    for page in (ann, bo):
        button(page, "Ready").tap()
    expect(ann.get_by_text("The host has gone")).to_be_hidden()
    has_her_seat(ann, bo)


def test_a_host_that_closes_the_table_says_so_even_after_another_try(host, phone):
    table = host(*TWO_FRIENDS)
    ann, _ = seat_two(phone, table.invite)
    table.terminate()
    expect(ann.get_by_text("The host has closed the table.")).to_be_visible()
    button(ann, "Try again").tap()
    expect(ann.get_by_text("The host has gone")).to_be_visible()
    expect(ann.get_by_text("The host has closed the table.")).to_be_visible()


@pytest.mark.parametrize(
    ("ending", "words"), [("#wrong", "not for this table"), ("", "This link is cut short.")]
)
def test_a_wrong_link_is_refused_before_a_name_is_typed(host, phone, ending, words):
    page = phone()
    page.goto(host(*TWO_FRIENDS).invite.partition("#")[0] + ending)
    expect(page.get_by_text(words)).to_be_visible()
    expect(page.get_by_role("textbox")).to_be_hidden()


def test_a_full_table_says_so(host, phone):
    invite = host("ers", "--bots", ",".join(["otto"] * 7)).invite
    expect(button(join(phone(), invite, "Ann"), "Ready")).to_be_visible()
    expect(join(phone(), invite, "Bo").get_by_text("The table is full.")).to_be_visible()


def test_a_name_that_is_taken_is_asked_for_again(host, phone):
    invite = host(*TWO_FRIENDS).invite
    expect(join(phone(), invite, "Ann").get_by_text("Waiting for")).to_be_visible()
    other = join(phone(), invite, "ann")
    expect(other.get_by_text("already called Ann")).to_be_visible()
    other.get_by_role("textbox", name="Name").fill("Bo")
    other.keyboard.press("Enter")
    expect(other.get_by_role("img", name="4 of clubs")).to_be_visible()


def test_leaving_frees_the_place(host, phone):
    invite = host("syn", "--guests", "3").invite
    ann, bo = join(phone(), invite, "Ann"), join(phone(), invite, "Bo")
    expect(ann.get_by_text("Waiting for 1 more player.")).to_be_visible()
    button(bo, "Leave").tap()
    expect(ann.locator("#entries li")).to_have_count(1)
    bo.reload()
    expect(bo.get_by_role("textbox", name="Name")).to_have_value("Bo")


def test_a_socket_that_cannot_open_beside_a_page_that_can_suggests_private_relay(host, phone):
    table = host(*TWO_FRIENDS)
    page = phone()
    page.goto(table.invite)
    expect(button(page, "Join")).to_be_visible()
    page.evaluate(BLOCK_SOCKETS)
    expect(page.locator("#trouble")).to_contain_text("turn off iCloud Private Relay")
    table.kill()
    expect(page.locator("#trouble")).to_contain_text("The host has gone")


def test_the_screen_is_kept_on_while_the_guest_has_a_place(host, phone):
    page = join(phone(), host(*TWO_FRIENDS).invite, "Ann")
    button(page, "Leave").tap()
    page.evaluate(COUNT_WAKE_LOCKS)
    for step, held in (
        (button(page, "Join again").tap, 1),
        (lambda: page.evaluate(LOCK, True), 0),
        (lambda: page.evaluate(LOCK, False), 1),
        (button(page, "Leave").tap, 0),
    ):
        step()
        page.wait_for_function(f"() => window.locks === {held}")


@pytest.mark.chromium_only(to="run a script before the page's own")
def test_a_phone_that_cannot_be_kept_awake_is_told(host, phone):
    page = phone()
    page.add_init_script("delete Navigator.prototype.wakeLock")
    join(page, host(*TWO_FRIENDS).invite, "Ann")
    expect(page.get_by_text("cannot keep your screen on")).to_be_visible()


@pytest.mark.chromium_only(to="run a script before the page's own")
def test_an_old_browser_is_told_what_it_needs(host, phone):
    page = phone()
    page.add_init_script("CSS.supports = () => false")
    page.goto(host(*TWO_FRIENDS).invite)
    expect(page.get_by_text("iOS 16, Chrome 105")).to_have_css("opacity", "1")
    expect(button(page, "Join")).to_have_count(0)
