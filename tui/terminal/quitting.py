"""The app can do nothing, not even quit, while a plug-in keeps it waiting."""

from textual.driver import Driver
from textual.events import Key
from textual.message import Message

from .keyboards import QUIT_KEYS, KeyNamer


def stop_waiting_for_plugins() -> None:
    from ...ai.plugins.process import stop_waiting

    stop_waiting()


class QuitsAtOnce(Driver):
    """A driver reads keys on a thread of its own, so it can end the wait."""

    def process_message(self, message: Message) -> None:
        if isinstance(message, Key) and KeyNamer().key_pressed(message) in QUIT_KEYS:
            stop_waiting_for_plugins()
        super().process_message(message)
