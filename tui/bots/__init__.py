"""The Bots page, and the editor, the lab and the mimic that it leads to."""
