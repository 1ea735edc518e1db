"""Where games are kept: a stack of steps with a cursor, in SQLite."""
