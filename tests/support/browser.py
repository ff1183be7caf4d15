"""Real browsers, for the browser tests and the page's benchmark."""

import re
import shutil
from contextlib import contextmanager

from playwright import sync_api

from screwball.replays.reader import read_replay
from support.webdriver.locator import Expectation, Locator
from support.webdriver.waiting import PATIENCE_SECONDS

PHONE = {"width": 360, "height": 680}
_NO_CALLING_HOME = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

sync_api.expect.set_options(timeout=PATIENCE_SECONDS * 1000)


@contextmanager
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "Chromium is not on the PATH"
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_NO_CALLING_HOME)


def new_phone(browser, **options):
    touch = {"viewport": PHONE, "is_mobile": True, "has_touch": True}
    return browser.new_context(**{**touch, **options})


def expect(locator):
    return Expectation(locator) if isinstance(locator, Locator) else sync_api.expect(locator)


def button(page, words):
    return page.get_by_role("button", name=re.compile(f"^({words})"))


def card(page, name):
    return page.get_by_role("img", name=name)


def download(page):
    with page.expect_download() as saved:
        page.get_by_role("link", name="Download the replay").click()
    return read_replay(saved.value.path())


def join(page, invite, name):
    page.goto(invite)
    page.get_by_role("textbox", name="Name").fill(name)
    button(page, "Join").click()
    return page
