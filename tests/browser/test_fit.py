"""The fullest tables fit every screen."""

import pytest

from support.browser import button, expect, join

SIZES = [(320, 520), (568, 280), (390, 750), (844, 350), (768, 1024), (1440, 900)]
BOTS = ["mabel", "otto", "dash", "vera", "bruno", "pip", "doze"]
CUT_OFF = """() => [...document.querySelectorAll("#table :is(button, .card, .seat, .mood, h1, p)")]
  .filter((each) => {
    const box = each.getBoundingClientRect();
    return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
  })
  .map((each) => each.outerHTML)"""
MOODS_IN_THE_WAY = """() => [...document.querySelectorAll(".mood")].filter((mood) => {
  const [tag, seat] = [mood, mood.closest(".seat")].map((each) => each.getBoundingClientRect());
  const words = mood.closest(".seat").querySelector(".words").getBoundingClientRect();
  const covers = tag.right > words.left + 1 && tag.bottom > words.top + 1;
  return covers || tag.left < seat.left - 1 || tag.right > seat.right + 1;
}).map((mood) => mood.textContent)"""
# One call finds and measures, since a bot's move redraws the seats at any moment.
NAMES_ALL_IN_SIGHT = """() => [...document.querySelectorAll("#seats bdi")].filter((words) => {
  const range = new Range();
  range.selectNodeContents(words);
  const { right, top, bottom } = range.getBoundingClientRect();
  return document.elementFromPoint(right - 2, (top + bottom) / 2) === words;
}).map((words) => words.textContent)"""


def at_each_size(page):
    """Resizes the page, and gives its area."""
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        yield width * height


def test_nothing_is_cut_off_and_the_slap_target_is_huge(host, phone):
    table = host("ers-full", "--guests", "1", "--bots", ",".join(BOTS), "--set", "time_limit=300")
    page = join(phone(), table.invite, "Wolfgang Amadeus")
    expect(button(page, "Flip")).to_be_enabled()
    for area in at_each_size(page):
        assert page.evaluate(CUT_OFF) == []
        slap = button(page, "Slap").bounding_box()
        assert page.locator("#cards").bounding_box()["height"] > 85
        assert slap["width"] * slap["height"] > area / 8
    expect(button(page, "Slap")).to_have_css("touch-action", "none")


@pytest.mark.parametrize("bots", [5, 11])
def test_a_full_table_of_screw_your_neighbor_fits(host, phone, bots):
    table = host("syn", "--guests", "1", "--bots", ",".join((BOTS * 2)[:bots]))
    page = join(phone(), table.invite, "Wolfgang Amadeus")
    expect(button(page, "Keep")).to_be_enabled()
    for _ in at_each_size(page):
        assert page.evaluate(CUT_OFF) == []
        last, story = (
            page.locator(each).last.bounding_box() for each in ("#seats .seat", "#story")
        )
        assert last["y"] + last["height"] <= story["y"]


@pytest.mark.chromium_only(to="ask for reduced motion")
@pytest.mark.parametrize(("motion", "animation"), [("reduce", "none"), (None, "turn-over")])
def test_reduced_motion_is_honored(host, phone, motion, animation):
    table = host("syn", "--guests", "1", "--bots", "otto")
    page = join(phone(reduced_motion=motion), table.invite, "Ann")
    expect(page.locator("#cards .card")).to_have_css("animation-name", animation)


def test_the_longest_pattern_of_ones_own_fits(host, phone):
    rules = ["--set", "patterns={the_long_way_round: 'x ? ? ? ? ? ? x'}"]
    rules += ["--set", "slaps=[the_long_way_round]", "--set", "chances={A: 9}"]
    deal = "AS 2S/4H 10C 5D 8H 9C 7D 3C 4S 2H 6H"
    table = host("ers", "--guests", "1", "--bots", "statue@brutal", "--deal", deal, *rules)
    page = join(phone(), table.invite, "Ann")
    expect(page.locator("#reminder")).to_have_text("Slap on: the-long-way-round")
    button(page, "Flip").click()
    expect(page.locator("#cards .card")).to_have_count(8)
    for _ in at_each_size(page):
        assert page.evaluate(CUT_OFF) == []


@pytest.mark.parametrize("game", ["syn", "ers"])
def test_a_small_phone_shows_each_bot_s_whole_name_and_its_face(host, phone, game):
    table = host(game, "--guests", "1", "--bots", "mabel,bruno,otto")
    page = join(phone(viewport={"width": 320, "height": 568}), table.invite, "Ann")
    expect(page.locator("#seats .seat")).to_have_count(3)
    assert page.evaluate(NAMES_ALL_IN_SIGHT) == ["Mabel", "Bruno", "Otto"]
    expect(page.locator("#seats .portrait")).to_have_count(3)


@pytest.mark.parametrize(
    ("game", "bots"), [("syn", 2), ("syn", 5), ("syn", 11), ("ers", 2), ("ers", 7)]
)
def test_the_longest_mood_fits_its_seat_and_is_in_the_help(host, phone, home, game, bots):
    moods = {"otto": "overwhelming, face: sore", "mabel": "smug"}
    entries = (
        f"{bot}: {{moods: [{{name: {mood}, when: players > 1, add: {{think_ms: 1}}}}]}}"
        for bot, mood in moods.items()
    )
    (home / "config.yaml").write_text(f"bots: {{{', '.join(entries)}}}")
    table = host(game, "--guests", "1", "--bots", ",".join((BOTS * 2)[:bots]))
    page = join(phone(), table.invite, "Ann")
    expect(page.locator("#seats .mood.sore").first).to_have_text("overwhelming")
    expect(page.locator("#rules")).to_contain_text("overwhelming (Otto")
    for _ in at_each_size(page):
        assert page.evaluate(CUT_OFF) == []
        assert page.evaluate(MOODS_IN_THE_WAY) == []
