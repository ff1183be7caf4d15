"""On the narrowest phone, no text is cut off without an ellipsis, and every verdict is whole."""

import re

import pytest
import yaml

from support.browser import button, expect
from support.paths import CHECKOUT

SMALL = {"width": 320, "height": 568}
WATCH = (CHECKOUT / "tests/support/cut_text.js").read_text().split("\n", 1)[1]
GUEST = "Grandma Josephine " * 5 + "Montgomery"
BOTS = ["mabel", "otto", "dash", "vera", "bruno", "pip", "doze"]


@pytest.fixture
def visit(host, phone, home):
    """Opens the door of a table where everyone has a very long name, and watches its text."""
    bots = {bot: {"name": bot.title() + " Wolfgang" * 10} for bot in [*BOTS, "keeper"]}
    bots["keeper"]["extends"] = "statue"
    (home / "config.yaml").write_text(yaml.safe_dump({"bots": bots}))

    def open_door(game, bots, *options):
        page = phone(viewport=SMALL)
        page.goto(host(game, "--bots", ",".join(bots), *options).invite)
        page.evaluate(WATCH)
        page.get_by_role("textbox", name="Name").fill(GUEST)
        return page

    return open_door


def sit_down(page):
    button(page, "Join").tap()
    button(page, "Ready").tap()


def cut_text(page):
    return page.evaluate("() => window.cutText")


def test_the_watch_finds_a_bare_cut_and_a_shortened_verdict(visit):
    page = visit("syn", ["otto"])
    expect(page.locator("#door-title")).to_contain_text("Screw")
    page.evaluate("""() => {
      for (const [where, textOverflow, words] of [
        ["door", "clip", "A bare cut"],
        ["door", "ellipsis", "A careful cut"],
        ["door-primer", "ellipsis", "A text that must be whole"],
      ]) {
        const line = document.createElement("p");
        const narrow = { width: "2em", overflow: "hidden", whiteSpace: "nowrap", textOverflow };
        Object.assign(line.style, narrow);
        line.append(words);
        document.getElementById(where).append(line);
      }
    }""")
    assert sorted(cut_text(page)) == ["A bare cut", "A text that must be whole"]


@pytest.mark.parametrize("bots", [3, 5, 11])
def test_a_tie_with_the_bus(visit, bots):
    cards = ["2H", "2S", "2D", "2C", "5D", "5H", "6C", "6D", "6H", "7C", "7D"][:bots]
    rules = ["--set", "lives=1", "--set", "bus=true", "--deal", " ".join([*cards, "9C"])]
    page = visit("syn", ["keeper"] * bots, *rules, "--pace", "fast")
    expect(page.locator("#door-primer")).to_contain_text("the bus")
    sit_down(page)
    button(page, "Keep").tap()
    expect(page.locator("#outcome")).to_contain_text("got on the bus: one more life.")
    expect(page.locator("#heading")).to_contain_text("Round 2")
    assert cut_text(page) == []


def test_the_fullest_table_with_its_tells_and_talk(visit):
    page = visit("syn", (BOTS * 2)[:11], "--seed", "1", "--pace", "fast")
    sit_down(page)
    expect(page.locator("#lesson")).to_contain_text("That is a tell")
    expect(button(page, "Keep")).to_be_enabled()
    button(page, "Keep").tap()
    expect(page.locator("#heading")).to_contain_text("Round 2")
    assert cut_text(page) == []


def test_a_race_at_the_fullest_pile_and_the_result(visit):
    deal = "5C 2C/5D 3C/4D 6C/7D 8C/9D 2H/3H 4H/6H 7H/8H 9H"
    options = ["--deal", deal, "--seed", "1", "--set", "time_limit=10"]
    page = visit("ers", [f"{bot}@brutal" for bot in BOTS], *options)
    sit_down(page)
    button(page, "Flip").tap()
    expect(page.locator("#outcome")).to_contain_text(re.compile(r"Double 5 5: .* ms late"))
    page.wait_for_function("() => !document.getElementById('room').hidden")
    expect(page.locator("#placings li")).to_have_count(8)
    expect(button(page, "Rematch")).to_be_visible()
    expect(page.locator("#headline")).to_be_in_viewport()
    assert page.locator("#log").text_content().count("slapped the double") >= 3
    assert cut_text(page) == []
