"""The disk: bounded reads, atomic writes and the database of games."""
