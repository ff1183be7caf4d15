"""The most memorable thing about one seat's game. It needs no solver, and tells no hidden card."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import Any, NamedTuple

from ...common.text.words import article_for, count_of
from ...engine.cards import Card, a_rank, rank_word
from ...engine.ers import events as ers
from ...engine.events import Event, Out, Seat
from ...engine.syn import events as syn
from ...engine.syn.rules import SynRules
from ..replay import Replay
from .takeovers import copied_events


class _Moment(NamedTuple):
    share: float
    """Roughly how many games in a hundred have one as striking."""
    words: str


def highlight_of(replay: Replay[Any], seat: Seat) -> str:
    """The rarest true thing, as a phrase about that seat: "Lost a 31-card pile by 9 ms"."""
    moments = _swap_game if replay.header.family == "syn" else _pile_game
    return min(moments(replay, seat)).words


def _has_won(replay: Replay, seat: Seat) -> bool:
    return bool(replay.result and seat in replay.result.winners)


def _swap_game(replay: Replay[Any], seat: Seat) -> Iterator[_Moment]:
    lives = replay.header.rules.lives
    lost_in: list[int] = []
    rounds = 0
    start = 0
    for index, event in enumerate(replay.events):
        if isinstance(event, syn.Deal):
            start = index
        elif isinstance(event, syn.Reveal) and seat in event.cards:
            rounds += 1
            on_last_life = lives > 1 and len(lost_in) == lives - 1
            if start >= copied_events(replay):
                for share, words in _swap_round(replay, seat, start, index):
                    yield _Moment(share / 2 if on_last_life else share, words)
            if seat in event.losers:
                lost_in.append(rounds)
            lives += seat in event.bus
    length = count_of(rounds, "round")
    if not replay.result:
        lost = count_of(len(lost_in), "life", "lives") if lost_in else "no lives"
        yield _Moment(20, f"Lost {lost} in {length} so far" if rounds else "Only just begun")
    elif not _has_won(replay, seat):
        if lives > 2 and len(lost_in) >= lives and lost_in[-1] - lost_in[0] < len(lost_in):
            yield _Moment(12, f"Lost {len(lost_in)} lives in {len(lost_in)} rounds running")
        yield _Moment(100, f"Lasted {length}" if rounds else "Left before the first showdown")
    else:
        if not lost_in and lives > 1:
            yield _Moment(20 / max(1, rounds), f"A clean sheet over {length}")
        if lost_in and len(lost_in) >= lives - 1 and (held_on := rounds - lost_in[-1]) > 1:
            yield _Moment(20 / held_on, f"Hung on by one life for {held_on} rounds")
        yield _Moment(100, f"Outlasted everyone in {length}")


def _swap_round(replay: Replay[SynRules], seat: Seat, start: int, end: int) -> Iterator[_Moment]:
    """The moments of one round, from its deal at `start` to its showdown at `end`."""
    deal, *moves, reveal = replay.events[start : end + 1]
    assert isinstance(deal, syn.Deal)
    assert isinstance(reveal, syn.Reveal)
    names = replay.header.names
    height, blocker = replay.header.rules.height, replay.header.rules.ranks[-1]
    following = replay.events[end + 1 : end + 1 + len(names)]
    aftermath = takewhile(lambda each: isinstance(each, Out), following)
    out = {each.seat for each in aftermath if isinstance(each, Out)} & set(reveal.losers)
    lost = seat in reveal.losers
    fate = "went out" if seat in out else "lost a life"
    weight = 1 if seat in out else 3
    final = reveal.cards[seat]
    if reveal.wipeout:
        yield _Moment(3, f"A wipeout, holding {_a(final)}")
    if lost and any(
        isinstance(move, syn.Cut) and move.fined for move in moves if seat == deal.dealer
    ):
        yield _Moment(weight * 4, f"Cut {_a(final)} and {fate}")
        return
    if lost and (high := height(final.rank)) >= 9:
        yield _Moment(weight * 2 * (14 - high), f"{fate.capitalize()} holding {_a(final)}")
    held = dict(deal.cards)
    for move in moves:
        if not isinstance(move, syn.Keep | syn.Swap | syn.Cut):
            continue
        card = held[move.seat]
        match move:
            case syn.Swap(blocked=True) if move.target == seat and move.seat in reveal.losers:
                if not lost:
                    yield _Moment(
                        16, f"Saved by {a_rank(blocker)} from {names[move.seat]}'s {_name(card)}"
                    )
            case syn.Swap(blocked=True) if move.seat == seat and lost:
                yield _Moment(
                    weight * 10, f"Ran into {names[move.target]}'s {rank_word(blocker)} and {fate}"
                )
            case syn.Swap(blocked=False):
                held[move.seat] = held[move.target]
                held[move.target] = card
                if move.seat == seat and move.target in out and reveal.cards[move.target] is card:
                    yield _Moment(16, f"Put {names[move.target]} out with {_a(card)}")
                if move.target == seat and lost and final is card:
                    yield _Moment(weight * 24, f"Stuck with {names[move.seat]}'s {_name(card)}")
            case syn.Keep() if move.seat == seat and lost:
                yield _Moment(weight * (2 + 2 * height(card.rank)), f"Kept {_a(card)} and {fate}")
        if move.seat == seat and final is not card:
            verb = "Cut" if isinstance(move, syn.Cut) else "Swapped"
            if lost and height(final.rank) < height(card.rank):
                yield _Moment(weight * 22, f"{verb} {_a(card)} for {_a(final)} and {fate}")
            elif not lost and verb == "Cut" and height(final.rank) - height(card.rank) >= 10:
                yield _Moment(14, f"Cut from {_a(card)} to {_a(final)}")


def _name(card: Card) -> str:
    return rank_word(card.rank)


def _a(card: Card) -> str:
    return a_rank(card.rank)


def _pile_game(replay: Replay[Any], seat: Seat) -> Iterator[_Moment]:
    events = replay.events[copied_events(replay) :]
    yield from _piles(events, seat)
    slaps = [event for event in events if type(event) is ers.Slap]
    winners = [slap.seat for slap in slaps if slap.outcome == "won"]
    run = max((len(list(same)) for who, same in groupby(winners) if who == seat), default=0)
    if run == len(winners) > 3:
        yield _Moment(20 / run, f"Won all {run} slaps")
    elif run > 3:
        yield _Moment(600 / run**2, f"Won {run} slaps in a row")
    if (false := sum(slap.seat == seat and slap.outcome == "false" for slap in slaps)) > 2:
        yield _Moment(min(99, 500 / false), f"Slapped {false} times at nothing")
    *after_piles, at_the_end = _cards_held(replay, seat)
    flipped = len(replay.every(ers.Flip))
    flips = count_of(flipped, "flip")
    if not replay.result and not flipped:
        yield _Moment(20, "Only just begun")
    elif not replay.result:
        held = count_of(at_the_end, "card")
        yield _Moment(20, f"Holding {held} after {flips}")
    elif _has_won(replay, seat) and (least := min(after_piles, default=99)) <= 6:
        low = count_of(least, "card") if least else "no cards"
        yield _Moment(9 + 2 * least, f"Came back from {low} to win")
    elif not _has_won(replay, seat) and (most := max(after_piles, default=0)) >= 36:
        yield _Moment(max(2, 2 * (50 - most)), f"Held {most} cards, and let it slip")
    yield _Moment(100, f"Took no pile in {flips}")


def _piles(events: Sequence[Event], seat: Seat) -> Iterator[_Moment]:
    """Each pile that the seat took, or only just missed."""
    won: ers.Slap | None = None
    size = 0
    for event in events:
        if type(event) is ers.Take:
            size = event.count
            if event.seat != seat:
                continue
            how = {"slap": "with a slap", "challenge": "in a challenge"}.get(event.by, "unopposed")
            yield _Moment(min(99, 250_000 / max(1, size) ** 3), f"Took {_pile(size)} {how}")
            if event.by == "slap" and won and won.blind:
                yield _Moment(100 / size, f"Slapped blind, and won {_pile(size)}")
            elif event.by == "slap" and won and won.is_reaction:
                yield _Moment((won.reaction_ms / 140) ** 4, f"A slap in {won.reaction_ms} ms")
        elif type(event) is ers.Slap and event.outcome == "won":
            won = event
        elif type(event) is ers.Slap and won and event.aimed_at == won.aimed_at:
            margin = event.reaction_ms - won.reaction_ms
            is_timed = not (won.untimed or event.untimed)
            if is_timed and seat in (won.seat, event.seat) and 0 <= margin <= ers.PHOTO_FINISH_MS:
                verb = "Won" if won.seat == seat else "Lost"
                by = f"by {margin} ms" if margin else "in a dead heat"
                yield _Moment(17 * (margin + 2) / size, f"{verb} {_pile(size)} {by}")


def _pile(size: int) -> str:
    return f"{article_for(str(size))} {size}-card pile"


def _cards_held(replay: Replay, seat: Seat) -> Iterator[int]:
    """The seat's cards after each pile, and at the end. It is quicker than playing it through."""
    count = 0
    for event in replay.events:
        match event:
            case ers.Flip():
                count -= event.seat == seat
            case ers.Slap():
                count += len(event.cards) * ((event.to == seat) - (event.seat == seat))
            case ers.Take():
                count += event.count * (event.seat == seat)
                yield count
            case ers.Deal():
                count = len(event.hands[seat])
            case Out() if event.seat == seat:
                count = 0
    yield count
