"""Real Chromium, for the browser tests and the page's benchmark."""

import re
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from screwball.replays.reader import read_replay

PHONE = {"width": 360, "height": 680}
_NO_CALLING_HOME = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "Chromium is not on the PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_NO_CALLING_HOME)


def new_phone(browser, **options):
    touch = {"viewport": PHONE, "is_mobile": True, "has_touch": True}
    return browser.new_context(**{**touch, **options})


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
