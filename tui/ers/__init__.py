"""The pile games on screen: their table, their viewer and the slap drill."""
