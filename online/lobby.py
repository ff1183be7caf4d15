"""The waiting room, as each member is told it."""

from collections.abc import Iterator

from ..table.lineup import name_players
from ..text.cells import clip
from ..text.words import count_of, listed
from .evening import Evening
from .members import Member
from .messages import Entry, Lobby, State


def lobby_for(member: Member, evening: Evening, now: float) -> Lobby:
    terms = evening.terms
    return Lobby(
        title=terms.preset.title,
        summary=terms.summary(evening.settings),
        rules=terms.rules_in_words(),
        entries=tuple(_entries(evening, now)),
        you=member.name,
        sitting_out=member.sitting_out,
        ready=member.ready,
        score=_score(evening),
        playing=evening.playing is not None,
        resuming=evening.unfinished is not None,
        news=_news(evening, member),
    )


def _entries(evening: Evening, now: float) -> Iterator[Entry]:
    if session := evening.playing or evening.unfinished:
        players = session.header.seats
    else:
        players = name_players(evening.terms.seating([m.name for m in evening.seated_guests]))
    unseated = {member.name: member for member in evening.members if member.name}
    for seat, player in enumerate(players, 1):
        if player.bot:
            yield Entry(name=player.name, kind="bot", seat=seat, state="ready")
        elif member := unseated.pop(player.name, None):
            yield _entry(member, seat, evening, now)
    for member in unseated.values():
        if not member.removed:
            yield _entry(member, None, evening, now)


def _entry(member: Member, seat: int | None, evening: Evening, now: float) -> Entry:
    return Entry(
        name=member.name,
        kind=member.device,
        seat=seat,
        state=_state(member, seat, now),
        # Nobody is looking at the waiting room during a game, and a ping is never the same twice.
        ping_ms=member.link.ping_ms if member.link and not evening.playing else None,
    )


def _state(member: Member, seat: int | None, now: float) -> State:
    if member.is_away(now):
        return "away"
    if seat is None:
        return "watching"
    return "ready" if member.ready else "not ready"


def _score(evening: Evening) -> str:
    if not evening.games:
        return ""
    wins = [f"{clip(name, 18)} {count}" for name, count in evening.wins.most_common(8) if count]
    return f"Wins after {count_of(evening.games, 'game')}: {', '.join(wins) or 'none'}"


def _news(evening: Evening, reader: Member) -> str:
    if evening.playing:
        return "A game is being played."
    if evening.dealing is not None:
        return "Dealing…"
    problem = f"{evening.problem} " if evening.problem else ""
    if evening.unfinished and (gone := [m.name for m in evening.seated_guests if not m.link]):
        return f"The saved game is waiting for {listed(gone)} to come back."
    if missing := evening.missing_guests:
        return f"{problem}Waiting for {count_of(missing, 'more player')}."
    late = evening.not_ready
    guests = ["you" if each is reader else each.name for each in late if not each.is_host]
    if guests:
        return f"{problem}Waiting for {listed(guests)} to be ready."
    if reader.is_host:
        if evening.unfinished:
            return f"{problem}Everyone is back for the saved game."
        return f"{problem}Deal when everyone is here."
    return f"{problem}Waiting for the host to deal." if late else f"{problem}Waiting for players."
