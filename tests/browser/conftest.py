import subprocess
from contextlib import ExitStack, closing

import pytest

from support.browser import PHONE, chromium, new_phone
from support.webdriver.browsers import Browser
from support.wheel import build_wheel, copy_source, install


def pytest_addoption(parser):
    parser.addoption("--browser", choices=["chromium", "firefox", "webkit"], default="chromium")


def pytest_runtest_setup(item):
    if (mark := item.get_closest_marker("chromium_only")) and not _is_chromium(item.config):
        pytest.skip(f"only Playwright can {mark.kwargs['to']}")


def _is_chromium(config):
    return config.getoption("browser") == "chromium"


@pytest.fixture(scope="session")
def screwball(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    return install(build_wheel(copy_source(folder / "source"), folder / "dist"), folder / "env")


@pytest.fixture(scope="session")
def browser(pytestconfig, tmp_path_factory):
    name = pytestconfig.getoption("browser")
    if _is_chromium(pytestconfig):
        starting = chromium()
    else:
        starting = closing(Browser(name, lambda: tmp_path_factory.mktemp(name)))
    with starting as running:
        yield running


@pytest.fixture
def serve(screwball):
    """Runs a headless command on the loopback address. The process is given its `invite`."""
    with ExitStack() as stack:

        def start(*words):
            command = [screwball, *words, "--headless"]
            process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
            stack.enter_context(process)
            stack.callback(process.kill)
            process.invite = process.stdout.readline().strip()
            return process

        yield start


@pytest.fixture
def host(serve):
    return lambda *options: serve("host", "--bind", "127.0.0.1", "--port", "0", *options)


@pytest.fixture
def phone(browser):
    """Opens a page on a phone of its own. No page may raise an error, or break its policy."""
    contexts, faults = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text or "Trusted" in message.text:
            faults.append(message.text)

    def open_page(viewport=PHONE, **chromium_options):
        if isinstance(browser, Browser):
            context = browser.new_phone(viewport, faults)
        else:
            context = new_phone(browser, viewport=viewport, **chromium_options)
            context.on("weberror", lambda error: faults.append(error.error))
            context.on("console", note_breach)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
