"""Fits a bot's settings to a person's slaps.

A pattern that went unslapped may have been missed. But the person may also have been on the way,
and have pulled back on seeing it go. So each possible speed, spread, miss rate and way of pulling
back is weighed by how likely it makes what happened, and the fit is their weighted mean.
"""

from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import groupby
from operator import itemgetter, mul
from typing import Final, NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from ...ai.ers.races import ReactionTime
from ...ai.ers.style import FASTEST_MS, ErsStyle
from ...engine.ers.patterns import PatternName, own_pattern
from ..review.slap_chances import SlapChance, SlapChances

Floats = NDArray[np.float64]
Weighted = Sequence[tuple[float, SlapChances]]
"""Each game's chances, with how much that game should count."""

TYPICAL_MS: Final = 600
_MEANS: Final = np.geomspace(FASTEST_MS, 1800, 150)
_SHAPES: Final = np.array([(0.04, 0.05), (0.06, 0.1), (0.08, 0.146), (0.11, 0.2), (0.2, 0.27)])
"""The spread and the tail, as shares of the mean."""
_SHAPE_ODDS: Final = np.array([0.5, 2, 4, 2, 1])
_MISSES: Final = np.array(
    [0.004, 0.02, 0.05, 0.08, 0.12, 0.16, 0.21, 0.27, 0.34, 0.43, 0.55, 0.75, 0.95]
)
_MISS_ODDS: Final = np.array([3, 3, 3, 3, 3, 3, 2.5, 2, 1.2, 0.7, 0.4, 0.2, 0.1])
_PULLING_BACK_ODDS: Final = np.array([3, 1, 0.5, 0.5])
_STRAYS: Final = 0.01 / 2000
"""The density of stray slaps: one in a hundred, so that a daydream does not drag the mean."""
_PATTERN_SPREAD: Final = 0.12
"""How much a person's time for one pattern may differ from what their other times suggest."""
_RATIOS: Final = np.linspace(0, 6, 1201)
_RATES: Final = np.geomspace(1e-5, 0.999, 400)
_NEGLIGIBLE: Final = -200
"""A score this far below the best counts for nothing. The exponential of a lower one is slow."""
_MOST_FACTORS: Final = 50
"""A product of more chances than this could be too small for a float."""
_ENDS: Final = (0.025, 0.975)


class Range(NamedTuple):
    low: float
    high: float


class Fit(NamedTuple):
    style: ErsStyle
    ranges: dict[str, Range]
    """For each fitted setting, where 95% of the weight lies."""


class _Odds(NamedTuple):
    """The chance of each shape, way of pulling back, mean and miss rate."""

    shapes: Floats
    pulls: Floats
    means: Floats
    misses: Floats

    def averages(self) -> tuple[float, Floats, float]:
        """The time for a pattern whose `times` is 1, the shape and the misses."""
        mean = np.exp(self.means @ np.log(_MEANS))
        return float(mean), self.shapes @ _SHAPES, float(self.misses @ _MISSES)


def fit_style(games: Weighted, base: ErsStyle) -> ErsStyle:
    """Fit a style. `base` gives each pattern's usual time, and whatever slaps cannot show."""
    return _fit(games, base)[0]


def _fit(games: Weighted, base: ErsStyle) -> tuple[ErsStyle, _Odds, float]:
    """The style, the odds behind it, and the time for a double as a multiple of their means."""
    chances = [(weight, chance) for weight, game in games for chance in game.patterns]
    own = (own_pattern(*each) for _, game in games for each in game.own_patterns.items())
    times = base.pattern_time | {pattern.name: base.time_for(pattern) for pattern in own}
    pulls = _ways_to_pull_back([chance for _, chance in chances])
    odds = _odds(chances, times, pulls)
    mean, shape, miss = odds.averages()
    pull = pulls[odds.pulls.argmax()]
    seen = {chance.pattern for _, chance in chances}
    if len(seen) > 1:
        for pattern in seen:
            its = [(weight, chance) for weight, chance in chances if chance.pattern == pattern]
            times[pattern] *= _pattern_speed(its, mean * times[pattern], shape, miss, pull)
        odds = _odds(chances, times, pulls)
        mean, shape, miss = odds.averages()
    double = times["double"]
    stray = _stray_rate(games)
    style = replace(
        base,
        reaction_ms=max(FASTEST_MS, round(mean * double)),
        spread_ms=round(mean * double * shape[0]),
        tail_ms=round(mean * double * shape[1]),
        pattern_time={name: round(min(max(t / double, 0.1), 5), 3) for name, t in times.items()},
        miss_rate=round(miss, 3),
        false_slap_rate=round(max(0, _share(games, "near_misses", 0.02, 20) - stray), 4),
        random_slap_rate=round(stray, 4),
    )
    return style, odds, double


def fit_with_ranges(games: Weighted, base: ErsStyle) -> Fit:
    style, odds, double = _fit(games, base)
    stray = _stray_rate(games)
    near_misses = _range_of_share(games, "near_misses")
    ranges = {
        "reaction_ms": _range(_MEANS * double, odds.means),
        "spread_ms": _range(_SHAPES[:, 0] * style.reaction_ms, odds.shapes),
        "tail_ms": _range(_SHAPES[:, 1] * style.reaction_ms, odds.shapes),
        "miss_rate": _range(_MISSES, odds.misses),
        "false_slap_rate": Range(*(max(0, end - stray) for end in near_misses)),
        "random_slap_rate": _range_of_share(games, "other_cards"),
    }
    return Fit(style, ranges)


def _range(values: Floats, odds: Floats) -> Range:
    """Where 95% of the weight lies. Each value stands for all those that are nearest to it."""
    edges = np.concatenate([values[:1], (values[:-1] + values[1:]) / 2, values[-1:]])
    below = np.concatenate([[0], odds.cumsum() / odds.sum()])
    return Range(*map(float, np.interp(_ENDS, below, edges)))


def _range_of_share(games: Weighted, cards: str) -> Range:
    """The likely range of a slap rate, by the counts alone, with Jeffreys's prior."""
    slapped, seen = _counts(games, cards)
    score = (slapped - 0.5) * np.log(_RATES) + (seen - slapped - 0.5) * np.log(1 - _RATES)
    return _range(_RATES, np.exp(score - score.max()) * np.gradient(_RATES))


def _ways_to_pull_back(chances: Sequence[SlapChance]) -> Floats:
    """For each, how many ms after a pattern has gone a hand can be stopped, and how often it is.

    The first is never. The second is always, from just after the latest slap on record.
    """
    late = [c.slapped_at - c.gone_at for c in chances if c.slapped_at and c.slapped_at > c.gone_at]
    middling, latest = np.percentile(late or [0], [70, 100])
    return np.array([(0, 0), (latest, 1), (middling, 0.8), (0, 0.5)])


def _stray_rate(games: Weighted) -> float:
    return _share(games, "other_cards", 0.001, 200)


def _share(games: Weighted, cards: str, usual: float, worth: int) -> float:
    """How often such cards were slapped. The `usual` share counts as `worth` cards."""
    slapped, seen = _counts(games, cards)
    return (slapped + usual * worth) / (seen + worth)


def _counts(games: Weighted, cards: str) -> tuple[float, float]:
    slapped = sum(weight * getattr(game, f"{cards}_slapped") for weight, game in games)
    seen = sum(weight * getattr(game, cards) for weight, game in games)
    return slapped, seen


def _odds(
    chances: Sequence[tuple[float, SlapChance]], times: dict[PatternName, float], pulls: Floats
) -> _Odds:
    means = np.outer(_MEANS, [times[chance.pattern] for _, chance in chances])
    score = _log_likelihood(chances, means, slice(None), _MISSES, pulls)
    score -= np.log(_MEANS / TYPICAL_MS) ** 2 / (2 * 0.4**2)
    odds = np.exp(np.maximum(score - score.max(), _NEGLIGIBLE))
    odds *= np.multiply.outer(np.outer(_SHAPE_ODDS, _PULLING_BACK_ODDS), _MISS_ODDS)[..., None]
    of_means, others = odds.sum((0, 1, 2)), odds.sum(3)
    others /= of_means.sum()
    return _Odds(
        others.sum((1, 2)), others.sum((0, 2)), of_means / of_means.sum(), others.sum((0, 1))
    )


def _pattern_speed(
    chances: Sequence[tuple[float, SlapChance]],
    mean: float,
    shape: Floats,
    miss: float,
    pull: Floats,
) -> float:
    """How many times as long as `mean` this one pattern takes."""
    changes = np.linspace(-0.6, 0.6, 81)
    means = np.outer(mean * np.exp(changes), np.ones(len(chances)))
    nearest = int(np.abs(_SHAPES - shape).sum(1).argmin())
    shapes = slice(nearest, nearest + 1)
    score = _log_likelihood(chances, means, shapes, np.array([miss]), np.array([pull])).ravel()
    score -= changes**2 / (2 * _PATTERN_SPREAD**2)
    odds = np.exp(score - score.max())
    return float(np.exp(odds @ changes / odds.sum()))


def _log_likelihood(
    chances: Sequence[tuple[float, SlapChance]],
    means: Floats,
    shapes: slice,
    misses: Floats,
    pulls: Floats,
) -> Floats:
    """Score each [shape, pulling back, miss rate, row of `means`]. Its columns are the chances."""
    rows = [(w, c.slapped_at or 0, c.gone_at, c.last_heard) for w, c in chances]
    weights, at, gone, last = np.array(rows, dtype=float).reshape(-1, 4).T
    hit = at > 0
    hit_means, other_means = means.T[hit], means.T[~hit]
    by, density = (curves[shapes] for curves in _curves())
    delays, stops = pulls.T[..., None]
    stoppable = gone + delays
    score = np.empty((len(by), len(pulls), len(misses), len(means)))

    timed = _read_off(density, at[hit, None] / hit_means) / hit_means + _STRAYS
    carried_on = np.where(at[hit] > stoppable[:, hit], 1 - stops, 1)
    of_slapping = np.add.outer(
        np.log(carried_on) @ weights[hit], np.log(1 - misses) * weights[hit].sum()
    )
    score[:] = of_slapping[..., None]
    score += _log_of_product(timed.swapaxes(0, 1)[:, :, None, None], weights[hit])

    at_all = _read_off(by, last[~hit, None] / other_means)[:, None]
    in_time = _read_off(by, np.minimum(stoppable, last)[:, ~hit, None] / other_means)
    heard = in_time + (at_all - in_time) * (1 - stops[..., None])
    noticing = (1 - misses)[:, None]
    unheard = (1 - noticing * heard[:, :, None, each] for each in range(len(other_means)))
    score += _log_of_product(unheard, weights[~hit])
    return score


def _log_of_product(factors: Iterable[Floats], weights: Floats) -> Floats | float:
    """The weighted sum of the factors' logarithms. Those of equal weight are multiplied first."""
    runs = [(weight, place // _MOST_FACTORS) for place, weight in enumerate(weights.tolist())]
    total: Floats | float = 0
    for (weight, _), run in groupby(zip(runs, factors, strict=True), key=itemgetter(0)):
        total += weight * np.log(reduce(mul, map(itemgetter(1), run)))
    return total


def _read_off(curves: Floats, ratios: Floats) -> Floats:
    """Each curve's value at these ratios. `np.interp` would search anew for each curve."""
    places = np.minimum(ratios / _RATIOS[1], len(_RATIOS) - 1)
    steps = places.astype(int)
    before, after = curves.take(steps, 1), curves.take(steps + 1, 1, mode="clip")
    values: Floats = before + (after - before) * (places - steps)
    return values


@cache
def _curves() -> tuple[Floats, Floats]:
    """For each shape, the chance of a slap by each of `_RATIOS` times the mean, and its slope."""
    times = (ReactionTime(1, 1000, spread, tail) for spread, tail in 1000 * _SHAPES)
    by = np.array([[time.by(1000 * ratio) for ratio in _RATIOS] for time in times]).clip(0, 1)
    return by, np.gradient(by, _RATIOS, axis=1).clip(0)
