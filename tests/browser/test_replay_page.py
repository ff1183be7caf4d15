"""An exported page, opened from disk, and the same page on a guest's phone."""

import pytest

from screwball.engine.events import Remark
from screwball.replays.reader import parse_replay, read_replay
from screwball.replays.sidenotes import Sidenote
from screwball.replays.store import SAMPLES
from screwball.replays.writer import replay_bytes
from support.browser import button, card, download, expect, join
from support.pages import awkward_replay, exported
from support.paths import FROZEN

ONE_ROUND = ("--set", "lives=1", "--deal", "2H 9C 5S", "--pace", "fast")


@pytest.fixture
def opened(phone, home):
    def open_page(replay, *options, ending="", page=None):
        page = page or phone(offline=True)
        page.goto(exported(replay, home / "page.html", *options).as_uri() + ending)
        return page

    return open_page


def expect_move(page, number):
    expect(page.locator("#place")).to_contain_text(f"move {number}/")


def swipe(page, across, down=0):
    session = page.context.new_cdp_session(page)
    for kind, points in (
        ("touchStart", [{"x": 180, "y": 200}]),
        ("touchMove", [{"x": 180 + across, "y": 200 + down}]),
        ("touchEnd", []),
    ):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def saved_by(page, link):
    with page.expect_download() as saved:
        page.get_by_role("link", name=link).click()
    return saved.value.path().read_bytes()


def test_a_bubble_points_at_its_speaker_s_portrait_as_the_page_opens(opened, home):
    replay, path = read_replay(SAMPLES / "le-her.yaml"), home / "talk.yaml"
    talk = {1: Sidenote(said=(Remark(seat=2, text="Show your work."),))}
    path.write_bytes(replay_bytes(replay.header, replay.events, talk))
    page = opened(path, ending="#2")
    expect(page.locator("#seats .portrait")).to_have_count(2)
    page.wait_for_function("() => document.querySelector('.bubble').offsetLeft > innerWidth / 2")


def test_it_steps_by_button_and_key(opened):
    page = opened(FROZEN / "syn.yaml")
    for action, move in (
        (lambda: page.keyboard.press("ArrowRight"), 1),
        (button(page, "Next").tap, 2),
        (button(page, "Previous").tap, 1),
        (button(page, "Forward a round").click, 5),
        (lambda: page.keyboard.press("["), 4),
        (lambda: page.keyboard.press("End"), 8),
    ):
        action()
        expect_move(page, move)
    expect(page.locator("#finish")).to_contain_text("Shark wins!")
    assert page.url.endswith("#11")


@pytest.mark.chromium_only(to="swipe, and list requests")
def test_it_steps_by_swipe_and_fetches_nothing(opened, phone):
    page = phone()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    opened(FROZEN / "syn.yaml", ending="#2", page=page)
    expect_move(page, 1)
    for across, down, move in ((-120, 0, 2), (120, 0, 1), (-50, 150, 1)):
        swipe(page, across, down)
        expect_move(page, move)
    assert len(requests) == 1


def test_the_address_names_an_event_and_comes_before_at(opened):
    page = opened(FROZEN / "syn.yaml", "--at", "5")
    expect(page.locator("#outcome")).to_have_text("Ann cut the deck and drew the 9♥.")
    for ending, move in (("2", 1), ("7", 4), ("999", 8), ("0", 0), ("junk", 3), ("8", 5)):
        page.evaluate("(ending) => location.hash = ending", ending)
        expect_move(page, move)
    page.reload()
    expect_move(page, 5)


@pytest.mark.chromium_only(to="run the page on a virtual clock")
def test_it_plays_in_the_recorded_rhythm(opened, phone):
    page = phone()
    page.clock.install(time=0)
    opened(FROZEN / "ers.yaml", page=page)
    page.clock.pause_at(3600)
    button(page, "Play").tap()
    for ms, move in ((1000, 3), (1600, 5), (200, 6)):
        page.clock.run_for(ms)
        expect_move(page, move)
    page.get_by_label("Speed").select_option("8")
    page.clock.run_for(1100)
    expect(page.locator("#finish")).to_contain_text("wins!")
    expect(button(page, "Play")).to_be_visible()


def test_one_seat_s_view_leaves_no_trace_of_another_s_card(opened):
    page = opened(FROZEN / "syn.yaml", ending="#2")
    expect(page.locator("#comment")).to_contain_text("good move")
    expect(card(page, "2 of clubs").first).to_be_visible()
    page.get_by_label("Point of view").select_option("As Ann saw it")
    expect(card(page, "5 of diamonds")).to_be_visible()
    expect(card(page, "2 of clubs")).to_have_count(0)
    expect(page.locator("#chapters [aria-current]")).to_have_text("Otto swaps, but Shark had K♠")
    expect(page.locator("#review")).to_be_hidden()
    for secret in ("2♣", "good move", "at or below", "every decision"):
        assert secret not in page.locator("#show").text_content()


def test_awkward_words_stay_text_and_the_yaml_is_saved_without_its_comments(opened, home):
    path = awkward_replay(home)
    path.write_bytes(path.read_text("utf-8").replace("\n", " # mine\r\n").encode("utf-16"))
    replay = read_replay(path)
    page = opened(path)
    page.locator("#notes a").click()
    expect(page.locator("#note")).to_have_text(replay.sidenotes[1].note)
    expect(page.locator("#masthead h1")).to_have_text(replay.header.label)
    expect(page.locator("#remark")).to_contain_text(replay.sidenotes[1].said[0].text)
    expect(page.locator("#seats")).to_contain_text(replay.header.names[2])
    assert page.locator("#x").count() == 0
    saved = saved_by(page, "Save the YAML")
    assert b"# mine" not in saved
    assert parse_replay(saved).sidenotes == replay.sidenotes


@pytest.mark.parametrize("sample", ["six-neighbors", "ratscrew"])
def test_the_table_and_the_buttons_fit_every_screen(opened, sample):
    page = opened(SAMPLES / f"{sample}.yaml", ending="#20")
    for width, height in ((320, 568), (390, 844), (844, 390), (1280, 800)):
        page.set_viewport_size({"width": width, "height": height})
        expect(button(page, "Next")).to_be_in_viewport(ratio=1)
        expect(page.locator("#cards")).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("() => document.documentElement.scrollWidth") <= width


def test_a_guest_watches_the_last_game_and_stays_ready_for_the_next(host, phone):
    table = host("syn", "--guests", "2", *ONE_ROUND)
    ann = join(phone(), table.invite, "Ann")
    expect(ann.locator("#room")).to_be_visible()
    bo = join(phone(), table.invite, "Bo")
    for page in (bo, ann):
        button(page, "Keep").tap()
    button(ann, "Rematch").tap()
    button(ann, "Watch the game").tap()
    replay = ann.frame_locator("iframe")
    button(replay, "Next").tap()
    expect(replay.locator("#outcome")).to_have_text("Bo kept the 2♥.")
    expect(bo.locator("#entries")).to_contain_text("browser, ready")
    button(bo, "Rematch").tap()
    expect(button(ann, "Keep")).to_be_visible()
    expect(ann.locator("iframe")).to_have_count(0)


def test_a_guest_can_keep_the_page_even_after_the_host_has_gone(host, phone, home):
    table = host("syn", "--guests", "1", "--bots", "statue", *ONE_ROUND)
    page = join(phone(), table.invite, "Ann")
    button(page, "Keep").tap()
    expect(page.get_by_role("link", name="Keep it")).to_be_visible()
    place = button(page, "Watch the game").bounding_box()
    table.kill()
    expect(page.locator("#trouble")).to_contain_text("The host has gone")
    assert button(page, "Watch the game").bounding_box() == place
    button(page, "Watch the game").tap()
    expect(page.get_by_role("dialog")).to_contain_text("The host cannot show this game now")
    button(page, "Back to the table").tap()
    kept = home / "kept.html"
    kept.write_bytes(saved_by(page, "Keep it"))
    played = download(page)
    page.goto(f"{kept.as_uri()}#99")
    expect(page.locator("#finish")).to_contain_text("Ann wins!")
    assert saved_by(page, "Save the YAML") == played.path.read_bytes()


@pytest.mark.chromium_only(to="turn scripts off")
@pytest.mark.parametrize("width", [320, 390])
def test_with_scripts_off_the_whole_game_can_be_read(opened, phone, home, width):
    page = phone({"width": width, "height": 600}, java_script_enabled=False)
    path = awkward_replay(home)
    opened(path, page=page)
    expect(page.get_by_role("heading", name="Shark wins!")).to_be_visible()
    expect(page.locator("#standings li")).to_have_count(3)
    expect(page.locator("#notes bdi")).to_have_text(read_replay(path).sidenotes[1].note)
    first = page.locator("#chapters details").first
    expect(first.get_by_text("good move").first).to_be_hidden()
    first.get_by_text("Round 1").tap()
    expect(first.get_by_text("good move").first).to_be_visible()
    expect(first.get_by_text("Ann cuts 9♥")).to_be_visible()
    page.get_by_text("The coach's report").tap()
    expect(page.locator("#report table").first).to_be_visible()
    expect(page.locator("#show")).to_be_hidden()
    assert page.evaluate("() => document.documentElement.scrollWidth") <= width


def test_the_list_follows_the_table_and_a_tap_on_it_jumps(opened):
    page = opened(FROZEN / "syn.yaml", ending="#5")
    expect(page.locator("#chapters [aria-current]")).to_contain_text("Ann cuts 9♥")
    page.locator("#chapters summary").nth(1).click()
    expect_move(page, 5)
    expect(page.locator("#chapters [open] small")).to_have_text("Round 2")
    page.locator("#chapters [open] a").nth(1).click()
    expect_move(page, 6)
    page.keyboard.press("Home")
    expect(page.locator("#chapters [open] small")).to_have_text("Round 1")


def test_a_tap_on_a_note_brings_the_table_into_sight(opened):
    page = opened(SAMPLES / "six-neighbors.yaml")
    page.set_viewport_size({"width": 320, "height": 568})
    page.locator("#notes a").first.click()
    expect_move(page, 1)
    expect(page.locator("#cards")).to_be_in_viewport(ratio=0.99)


def test_the_legend_counts_the_cards_within_a_trick(opened):
    dealt = len(read_replay(FROZEN / "ers.yaml").events[0].hands[1])
    page = opened(FROZEN / "ers.yaml", ending="#3")
    expect(page.locator("#legend b").first).to_have_text(str(dealt - 1))


def test_a_bracket_may_be_typed_with_option_or_altgr(opened):
    page = opened(FROZEN / "syn.yaml", ending="#8")
    expect_move(page, 5)
    press = "(held) => dispatchEvent(new KeyboardEvent('keydown', {key: '[', ...held}))"
    page.evaluate(press, {"ctrlKey": True})
    expect_move(page, 5)
    page.evaluate(press, {"ctrlKey": True, "altKey": True})
    expect_move(page, 4)
