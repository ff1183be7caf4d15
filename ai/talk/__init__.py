"""Table talk. It hears only what an onlooker would, so it cannot give a card away."""
