"""What every other package may use: errors, declarations, files and text."""
