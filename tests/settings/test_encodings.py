"""The config.yaml of the working folder, as editors save it."""

from pathlib import Path

import pytest

from screwball.common.errors import InvalidInput
from screwball.settings.config import load_settings

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def opened(data):
    Path("config.yaml").write_bytes(data)
    return load_settings()


@pytest.mark.parametrize("encoding", UNICODE)
def test_any_unicode_opens(encoding):
    assert opened("screwball: 1\r\nplayer: José".encode(encoding)).preferences.player == "José"


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_broken_file_of_ours_is_reported(encoding):
    with pytest.raises(InvalidInput, match=r"config\.yaml:2: this is not valid YAML"):
        opened("screwball: 1\nplayer: [".encode(encoding))


@pytest.mark.parametrize(
    "data",
    [
        b"screwball: 1\nplayer: Jos\xe9\n",
        b"screwball: 1\nplayer: Jos\xe9",
        b"\xef\xbb\xbfscrewball: 1\n#\xe9\n",
        b"{screwball: 1,\nplayer: Jos\xe9}",
    ],
)
def test_another_encoding_is_refused_with_its_line(data):
    with pytest.raises(InvalidInput, match=r"config\.yaml:2: .* save it as UTF-8"):
        opened(data)


def test_another_programs_file_is_passed_over_whatever_its_encoding():
    assert opened(b"database: caf\xe9\n").path is None
