"""What every screen stands on: the app's state, pages, input, layout and themes."""
