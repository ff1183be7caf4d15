"""What one replay says: slaps, lost piles, turning points, places, mistakes and habits."""
