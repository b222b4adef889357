"""A game as a puzzle plus its moves."""
