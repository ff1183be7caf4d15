"""Small pages that any screen may open over itself: questions, progress bars and help."""
