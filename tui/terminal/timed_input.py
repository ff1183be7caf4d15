"""The one way in which input goes round Textual's bindings."""


class TimedInput:
    """Gets first refusal of a page's keys and clicks, with the moment that each was read.

    A slap must be timed from the terminal, in the order read, however busy the app is. A binding's
    action is told neither the time nor the order.
    """

    def take_key(self, key: str, read_at: float) -> bool:
        """True if the key has been dealt with."""
        raise NotImplementedError

    def take_click(self, key: str, read_at: float) -> bool:
        """The same, for a press of the mouse on something that stands for `key`."""
        return False

    def frame_drawn(self) -> None:
        """A frame has just been written to the terminal."""
