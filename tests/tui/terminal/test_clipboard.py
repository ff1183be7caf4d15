"""Copying, with a stand-in for the system's clipboard."""

import threading
from queue import SimpleQueue

import pyperclip
import pytest

from support.driver import drive, make_app


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
@pytest.mark.parametrize("has_clipboard", [True, False])
def test_the_system_gets_the_text_too_off_the_screens_thread(monkeypatch, has_clipboard):
    copies = SimpleQueue()

    def copy(text):
        copies.put((text, threading.current_thread()))
        if not has_clipboard:
            raise pyperclip.PyperclipException

    monkeypatch.setattr(pyperclip, "copy", copy)
    app = make_app()
    app.copy_to_clipboard("Zoë")
    text, thread = copies.get(timeout=30)
    assert thread is not threading.current_thread()
    thread.join()
    assert text == app.clipboard == "Zoë"


def test_an_app_with_no_terminal_leaves_the_systems_clipboard_alone(monkeypatch):
    started = []
    monkeypatch.setattr("screwball.tui.app.Thread", lambda **options: started.append(options))

    async def scenario(ui):
        ui.app.copy("Zoë")
        assert (ui.app.clipboard, started) == ("Zoë", [])

    drive(scenario)
