"""When a full grid below a puzzle is its solution, and when it is a grid of its own."""

from sudoku_tui.core.grid import Grid
from sudoku_tui.core.rules import is_won

# This many blank lines keep two grids apart, even when the second solves the first.
PARTING_LINES = 3


def keeps_givens(puzzle: Grid, other: Grid) -> bool:
    return all(given in (0, digit) for given, digit in zip(puzzle, other, strict=True))


def solves(puzzle: Grid, other: Grid) -> bool:
    """Any finished grid completes the empty one, so that tells nothing and does not count."""
    return not other.blanks and 0 < puzzle.blanks < 81 and keeps_givens(puzzle, other) and is_won(other)
