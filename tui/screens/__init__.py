"""The screens that every game shares, one to a module."""
