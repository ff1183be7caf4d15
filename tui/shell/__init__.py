"""What every screen stands on: the app's state, pages, bindings and themes."""
