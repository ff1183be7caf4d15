"""Words, glyphs and text that fits its cells. Everything may use these."""
