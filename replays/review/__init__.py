"""What one replay says: slaps, lost piles, turning points, finishing order, mistakes and habits."""
