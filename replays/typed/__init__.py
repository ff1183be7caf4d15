"""Games that a person typed in from a real table, leaving out what the referee can work out."""
