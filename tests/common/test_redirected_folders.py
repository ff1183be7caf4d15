"""A link stands in for the way that Windows redirects the Microsoft Store's Python."""

from types import SimpleNamespace

import pytest

from screwball.common.files import folders
from support.platforms import windows_has_no


@windows_has_no("links for an ordinary user")
@pytest.mark.parametrize("kind", ["config", "data", "cache"])
def test_a_folder_is_named_by_where_it_really_is(kind, home, monkeypatch):
    (private := home / "LocalCache").mkdir()
    (home / "AppData").symlink_to(private)
    monkeypatch.delenv("SCREWBALL_HOME")
    monkeypatch.setattr(folders, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(
        f"platformdirs.user_{kind}_path", lambda name, appauthor: home / "AppData" / name
    )
    folder = getattr(folders, f"{kind}_dir")()
    assert folder == private.resolve() / "screwball"
    assert folder.is_dir()
