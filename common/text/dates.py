"""Local time, and dates in words."""

from datetime import datetime


def local_now() -> datetime:
    """The time as files keep it: to the second, and with its zone."""
    return datetime.now().astimezone().replace(microsecond=0)


def day_of(moment: datetime) -> str:
    return f"{moment.day} {moment:%b %Y}"


def date_marks(first: float, last: float, count: int) -> dict[float, str]:
    """Evenly spaced timestamps for an axis. A label leaves out what the one before it has said."""
    start, end = datetime.fromtimestamp(first), datetime.fromtimestamp(last)
    if last - first < 60:
        return {first: day_of(start)}
    days = (end.date() - start.date()).days
    count = min(count, 1 + (days or int(last - first) // 60))
    marks: dict[float, str] = {}
    before = None
    for step in range(count):
        stamp = first + (last - first) * step / (count - 1)
        moment = datetime.fromtimestamp(stamp)
        day = f"{moment.day} {moment:%b}"
        if not days:
            marks[stamp] = f"{moment:%H:%M}" if before else f"{day} {moment:%H:%M}"
        elif not before or before.year != moment.year:
            marks[stamp] = day_of(moment)
        elif before.date() != moment.date():
            marks[stamp] = day
        before = moment
    return marks
