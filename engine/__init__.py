"""Cards, rules and the match loop. Nothing here reads a clock, a file or a screen."""
