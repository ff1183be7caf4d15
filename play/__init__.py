"""Getting games played, with no screen: at one table, in a mode, over a network or on a page."""
