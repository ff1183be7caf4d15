"""The bots' portraits and speech bubbles, the hearts and the stacks, on a phone."""

import json

from support.browser import button, expect, join

SMALL = {"width": 320, "height": 568}
ONE_ROUND = ("--set", "lives=1", "--deal", "2H 9C 5S", "--pace", "fast")
SPEECH = "Well now, that was a pile worth having, and I shall tell my whole family about it."
CORNER = "(canvas) => [...canvas.getContext('2d').getImageData(0, 0, 1, 1).data]"
IS_ON_SCREEN = """(bubble) => {
  const { left, top, right } = bubble.getBoundingClientRect();
  return left >= 0 && top >= 0 && right <= innerWidth && bubble.scrollHeight <= bubble.clientHeight;
}"""
TALK_AT_EACH_MOMENT = """async (moments) => {
  const talk = new (await import("./talk.js")).Talk();
  return moments.map(([now, pile, text]) => {
    performance.now = () => now;
    return talk.toShow({ pile, said: text ? [{ text }] : [] })[0]?.text ?? "";
  });
}"""


def test_a_portrait_shows_from_the_waiting_room_to_the_result(host, phone):
    invite = host("syn", "--guests", "1", "--bots", "mabel", *ONE_ROUND).invite
    other = join(phone(), host("syn", "--guests", "2", "--bots", "mabel").invite, "Ann")
    expect(other.locator("#entries .portrait")).to_have_count(1)
    page = join(phone(), invite, "Ann")
    expect(page.locator("#seats .portrait")).to_have_attribute("aria-hidden", "true")
    button(page, "Keep").tap()
    expect(page.locator("#placings .portrait")).to_be_visible()
    page.reload()
    expect(page.locator("#placings .portrait")).to_be_visible()


def test_a_bot_s_own_grid_shows_and_one_with_its_own_text_face_keeps_it(host, phone, home):
    bots = {
        "dot": {"face": {"colors": {"h": "#102030"}, "pixels": {"calm": ["hh", "hh"]}}},
        "ink": {"face": {"calm": "[o_o]"}},
    }
    (home / "config.yaml").write_text(json.dumps({"bots": bots}))
    page = join(phone(), host("ers", "--guests", "1", "--bots", "dot,ink").invite, "Ann")
    expect(page.locator("#seats .portrait")).to_have_count(1)
    assert page.locator("#seats .portrait").evaluate(CORNER) == [16, 32, 48, 255]
    expect(page.locator("#seats .face").last).to_have_text("[o_o]")


def test_a_lost_life_is_a_hollow_heart(host, phone):
    deal = ("--set", "lives=3", "--deal", "9C 2H 5S")
    page = join(phone(), host("syn", "--guests", "1", "--bots", "statue", *deal).invite, "Ann")
    expect(page.locator("#own .lives")).to_have_text("♥\ufe0e" * 3)
    button(page, "Keep").tap()
    expect(page.locator("#own .breaking")).to_have_text("♡")
    expect(page.locator("#own .lives")).to_have_text("♥\ufe0e" * 2 + "♡")


def test_stacks_are_as_thick_as_they_are(host, phone):
    deal = ("--deal", "7C / 9D 3C / 2S 4S 6S 8S 2D 4D 6D 8D")
    page = join(phone(), host("ers", "--guests", "1", "--bots", "statue,statue", *deal).invite, "A")
    expect(page.locator("#seats .stack")).to_have_count(2)
    thin, thick = (each.bounding_box()["width"] for each in page.locator("#seats .stack").all())
    assert round(thick / thin) == 4


def test_a_long_speech_is_whole_on_a_small_phone_and_covers_no_card(host, phone):
    table = host("ers", "--guests", "1", "--bots", "statue,statue,statue")
    page = join(phone(viewport=SMALL), table.invite, "Ann")
    expect(button(page, "Flip")).to_be_enabled()
    felt = page.locator("#middle").bounding_box()
    said = [{"seat": 4, "name": "Statue 3", "text": SPEECH}]
    page.evaluate("async (said) => (await import('./bubbles.js')).drawBubbles(said)", said)
    bubble = page.locator(".bubble")
    assert bubble.evaluate(IS_ON_SCREEN)
    assert bubble.bounding_box()["y"] + bubble.bounding_box()["height"] <= felt["y"]
    assert page.locator("#middle").bounding_box() == felt
    assert bubble.evaluate("(each) => parseFloat(each.style.getPropertyValue('--at'))") > 67


def test_no_bubble_comes_or_goes_while_a_card_is_live(host, phone):
    page = phone()
    page.goto(host("ers").invite)
    moments = [
        (0, [], "Mine."),
        (9000, ["2H"], ""),
        (9500, ["2H", "3H"], "Hurry."),
        (10_000, [], ""),
        (11_000, [], ""),
        (15_000, [], ""),
    ]
    shown = page.evaluate(TALK_AT_EACH_MOMENT, moments)
    assert shown == ["Mine.", "Mine.", "Mine.", "Hurry.", "Hurry.", ""]


def test_a_remark_waits_until_the_one_before_has_been_read(host, phone):
    page = join(phone(), host("syn", "--guests", "2", "--bots", "mabel").invite, "Ann")
    moments = [(0, None, "Mine."), (500, None, "Hurry."), (2400, None, ""), (2600, None, "")]
    assert page.evaluate(TALK_AT_EACH_MOMENT, moments) == ["Mine.", "Mine.", "Mine.", "Hurry."]
