"""What every other package may use: errors, declarations, progress, files and text."""
