"""One puzzle, with all that a file says about it."""

from typing import NamedTuple

from sudoku_tui.core.grid import Grid


class Record(NamedTuple):
    """`grid` holds the givens and `entries` only what a player added. `line` counts from 1, and is 0 if unknown."""

    grid: Grid
    title: str = ""
    line: int = 0
    entries: Grid | None = None
    marks: tuple[frozenset[int], ...] | None = None
    solution: Grid | None = None

    @property
    def with_entries(self) -> Grid:
        """The givens and the player's entries, as one grid."""
        return Grid(map(max, self.grid, self.entries)) if self.entries else self.grid
