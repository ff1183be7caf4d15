"""Prints constraints that hold each dependency at the lowest version in pyproject.toml."""

import re
import tomllib
from pathlib import Path


def lowest(requirement: str) -> str:
    if not (found := re.fullmatch(r"([\w.-]+)>=([\d.]+)(,<[\d.]+)?", requirement)):
        raise SystemExit(
            f"pyproject.toml: write {requirement!r} as NAME>=LOWEST or NAME>=LOW,<HIGH"
        )
    return f"{found[1]}=={found[2]}"


if __name__ == "__main__":
    text = (Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8")
    print("\n".join(map(lowest, tomllib.loads(text)["project"]["dependencies"])))
