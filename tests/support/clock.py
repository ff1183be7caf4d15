import heapq
from itertools import count


class VirtualClock:
    """Moves only when it is told."""

    def __init__(self):
        self.time = 0.0
        self.pending = []
        self._order = count()

    def now(self):
        return self.time

    def read_at(self, event):
        return self.time

    def call_at(self, when, callback):
        heapq.heappush(self.pending, (when, next(self._order), callback))

    def ring_next(self, by=float("inf")):
        """Move on to the next alarm and ring it. False if there is none by then."""
        if not self.pending or self.pending[0][0] > by:
            return False
        when, _, callback = heapq.heappop(self.pending)
        self.time = max(self.time, when)
        callback()
        return True

    def run(self, seconds):
        end = self.time + seconds
        while self.ring_next(end):
            pass
        self.time = end
