"""Commands and their printed output."""
