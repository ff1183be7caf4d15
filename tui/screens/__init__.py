"""The screens that every game shares: the menu, the table and the result."""
