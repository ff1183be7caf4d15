"""The one way in which input goes round Textual's bindings."""


class TimedInput:
    """Gets first refusal of a page's keys and clicks, with the moment that each was read.

    A slap must be timed from the terminal, in the order read, however busy the app is. A binding's
    action is told neither the time nor the order.
    """

    def take_key(self, key: str, read_at: float) -> bool:
        """Offer it a key. True if it has dealt with the key."""
        raise NotImplementedError

    def take_click(self, key: str, read_at: float) -> bool:
        """Offer it a click on something that stands for `key`. True if it has dealt with it."""
        return False

    def frame_drawn(self) -> None:
        """Tell it that a frame has just been written to the terminal."""
