"""Getting one game played: who sits where, the host, and each seat's connection to it."""
