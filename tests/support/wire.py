"""A seat connection whose every message is turned into JSON and back, as over a network."""

from screwball.engine.games import GAMES
from screwball.play.online.messages import decode, encode
from screwball.play.table.intents import Intent
from screwball.play.table.updates import TableInfo, Update


class JsonConnection:
    def __init__(self, local):
        self.received = []
        """All the bytes that have come from the host."""
        self._local = local
        self._listener = None
        kind = GAMES[local.table.rules.FAMILY]
        self._update_type = Update[kind.view, kind.events]
        self.table = self._receive(local.table, TableInfo[kind.rules])
        local.listen(self._deliver)

    def listen(self, listener):
        self._listener = listener
        if listener:
            listener(self.latest)

    def send(self, intent):
        self._local.send(decode(encode(intent), Intent))

    def _deliver(self, update):
        self.latest = self._receive(update, self._update_type)
        if self._listener:
            self._listener(self.latest)

    def _receive(self, message, kind):
        data = encode(message).encode()
        self.received.append(data)
        copy = decode(data, kind)
        assert copy == message
        return copy
