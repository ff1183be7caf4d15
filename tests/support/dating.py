"""Moves a saved game to another time."""

import re
from datetime import UTC, datetime


def started_at(text, seconds):
    when = datetime.fromtimestamp(int(seconds), UTC).isoformat()
    return re.sub(r"(?m)^started: .*", f"started: '{when}'", text)


def redate(path, seconds):
    path.write_text(started_at(path.read_text(encoding="utf-8"), seconds), encoding="utf-8")
