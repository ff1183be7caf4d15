from pathlib import Path

import pytest

from screwball.ai.syn.solver import store


@pytest.fixture(autouse=True)
def solver_cache(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """Where tables are cached. Each test starts with none there, and none in memory."""
    monkeypatch.setenv("SCREWBALL_HOME", str(tmp_path))
    monkeypatch.setattr(store, "_in_memory", {})
    return tmp_path / "cache" / "solver"
