"""Brings a tournament's file up to date after a person has edited it, so their comments stay."""

from collections.abc import Iterator
from typing import Any

from ....common.errors import InvalidInput
from ....common.files import schema, strict_yaml
from ....common.files.yaml_edit import with_value
from ....common.files.yaml_layout import Key
from .bracket import Bracket
from .pods import Pod, Rounds


def with_rounds_of(bracket: Bracket, edited: bytes) -> bytes:
    """The file with the bracket's rounds. Raises InvalidInput if it cannot be edited safely."""
    text = strict_yaml.decode(edited)
    document = strict_yaml.as_mapping(strict_yaml.parse(text), "a tournament", 1)
    written = schema.convert(document.get("rounds"), Rounds, "rounds")
    if _seating(written) != _seating(bracket.rounds[: len(written)]):
        raise InvalidInput("its pods were drawn otherwise")
    for path, value in _changes(written, bracket.rounds):
        text = with_value(text, ("rounds", *path), value)
    return strict_yaml.encode_like(edited, text)


def _seating(rounds: Rounds) -> list[list[tuple[int, ...]]]:
    return [[pod.entrants for pod in pods] for pods in rounds]


def _changes(written: Rounds, now: Rounds) -> Iterator[tuple[tuple[Key, ...], Any]]:
    """Each value that differs and where it lies. Small changes leave comments where they were."""
    for number, pods in enumerate(now):
        if number >= len(written):
            yield (number,), schema.plain(pods)
            continue
        for place, (old, new) in enumerate(zip(written[number], pods, strict=True)):
            for key in Pod.__struct_fields__:
                if getattr(old, key) != getattr(new, key):
                    yield (number, place, key), schema.plain(getattr(new, key))
