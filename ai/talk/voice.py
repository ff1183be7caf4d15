"""The packaged voices. Each is a file in voices/, which is read when its bot first sits down."""

from functools import cache
from pathlib import Path
from typing import Final, Literal

from msgspec import Struct

from ...common.files import schema, strict_yaml
from ..face import Mannerisms
from .lines import Lines

FOLDER: Final = Path(__file__).with_name("voices")

VoiceName = Literal["mabel", "otto", "dash", "pip", "vera", "bruno", "fizz", "doze", "shark"]


class Voice(Struct, frozen=True):
    talk: Lines = {}
    mannerisms: Mannerisms = Mannerisms()


@cache
def voice_called(name: VoiceName | None) -> Voice:
    return schema.build(strict_yaml.load(FOLDER / f"{name}.yaml"), Voice) if name else Voice()
