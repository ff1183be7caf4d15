from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
FROZEN = CHECKOUT / "tests" / "frozen" / "format-1"
