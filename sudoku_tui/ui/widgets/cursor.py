"""Moving a cursor about a board."""

from sudoku_tui.core.geometry import cell_at, column_of, row_of

DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
DIRECTIONS |= {letter: DIRECTIONS[name] for letter, name in zip("kjhl", list(DIRECTIONS), strict=True)}


def moved(cell: int, key: str) -> int:
    """The cell that an arrow or one of `hjkl` leads to, going round at the edges."""
    down, across = DIRECTIONS[key]
    return cell_at((row_of(cell) + down) % 9, (column_of(cell) + across) % 9)
