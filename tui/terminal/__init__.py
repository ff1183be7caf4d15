"""What real terminals send and can show: keys, clicks, time and glyphs."""
