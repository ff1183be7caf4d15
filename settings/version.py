"""The format of config.yaml, which bot files share."""

from typing import Final

from ..common.errors import InvalidInput
from ..common.files import schema
from ..common.files.strict_yaml import YamlMapping, line_of

VERSION: Final = 1


def check_version(document: YamlMapping) -> None:
    line = line_of(document, "screwball")
    version = schema.convert(document.get("screwball", VERSION), int, "screwball", line)
    if version != VERSION:
        advice = "upgrade Screwball" if version > VERSION else f"write `screwball: {VERSION}`"
        raise InvalidInput(f"this file has format {version}; {advice}", line=line)
