"""A game put into words and scenes, for any screen to draw."""
