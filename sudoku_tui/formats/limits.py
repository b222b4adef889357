"""How much is read before a file is refused. Each limit is far above any real puzzle file."""

LONGEST_TEXT = 16 * 1024 * 1024
DEEPEST_NESTING = 32
