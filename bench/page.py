"""The page's stopwatch against an outside clock, in real Chromium."""

import time
from pathlib import Path
from random import Random
from statistics import median, quantiles

from measure import at_most
from relay import headless_host
from slaps import DEAL, PAIRS

from screwball.engine.ers.events import Slap
from screwball.replays.reader import read_replay
from support.browser import button, chromium, join, new_phone

GAMES = 2
NEXT_DOUBLE = """() => new Promise((resolve) => {
  const cards = document.getElementById("cards");
  const watcher = new MutationObserver(() => {
    if (cards.querySelectorAll(".card").length < 2) return;
    watcher.disconnect();
    // A message posted during a frame arrives once that frame has been painted.
    const channel = new MessageChannel();
    channel.port1.onmessage = () => resolve((performance.timeOrigin + performance.now()) / 1000);
    channel.port2.postMessage(null);
  });
  watcher.observe(cards, { childList: true });
})"""


def true_reactions(page, how: str, chance: Random) -> list[float]:
    """Slap each double after a known time. The browser is sent the input as a device's would be."""
    target, devtools = button(page, "Slap").bounding_box(), page.context.new_cdp_session(page)
    finger = [{"x": target["x"] + 50, "y": target["y"] + 50}]
    took = []
    for _ in PAIRS:
        button(page, "Flip").tap()
        painted = page.evaluate(NEXT_DOUBLE)
        time.sleep(max(0, painted + chance.uniform(0.25, 0.45) - time.time()))
        took.append((time.time() - painted) * 1000)
        if how == "key":
            page.keyboard.press("Space")
        else:
            devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
            devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.get_by_text("SLAP!").wait_for()
    return took


def errors_in_a_game(browser, how: str, chance: Random) -> list[float]:
    table = ["ers", "--guests", "1", "--bots", "statue", "--deal", DEAL]
    with headless_host(*table) as (_, invite), new_phone(browser) as phone:
        page = join(phone.new_page(), invite, "Ann")
        button(page, "Slap").wait_for()
        took = true_reactions(page, how, chance)
    path = max(Path("replays").iterdir(), key=lambda each: each.stat().st_mtime)
    slaps = [event for event in read_replay(path).events if isinstance(event, Slap)]
    return [abs(slap.reaction_ms - true) for slap, true in zip(slaps, took, strict=True)]


def run() -> None:
    chance = Random(1)
    with chromium() as browser:
        for how in ("key", "touch"):
            errors = [each for _ in range(GAMES) for each in errors_in_a_game(browser, how, chance)]
            detail = f"{len(errors)} slaps, 95th percentile {quantiles(errors, n=20)[-1]:.1f}"
            at_most(f"By {how}: median error, ms", median(errors), 5, detail)
