import subprocess
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from support.browser import chromium, new_phone
from support.wheel import build_wheel, copy_source, install

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def screwball(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    return install(build_wheel(copy_source(folder / "source"), folder / "dist"), folder / "env")


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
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

    def open_page(**options):
        contexts.append(context := new_phone(browser, **options))
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", note_breach)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
