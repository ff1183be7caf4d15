"""A setting and what moved it, in the few words that a bot's reason has room for."""

from functools import lru_cache


def rate_in_steps(key: str, usual: float, *steps: tuple[str, float]) -> str:
    """Such as `miss_rate 8%, +20% drowsy`. Each step is a cause, and the rate after it."""
    parts, before = [f"{key} {_as_typed(usual)}"], usual
    for cause, after in steps:
        if change := round(after - before, 3):
            parts.append(f"{'+' if change > 0 else ''}{_as_typed(change)} {cause}")
        before = after
    return ", ".join(parts)


@lru_cache(maxsize=256)
def rate_in_mood(key: str, usual: float, mood: str, now: float) -> str:
    return rate_in_steps(key, usual, (mood, now))


def _as_typed(rate: float) -> str:
    """A rate as config.yaml takes it, such as `8%` or `0.5%`."""
    return f"{round(100 * rate, 1):g}%"
