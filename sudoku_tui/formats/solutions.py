"""Which grid of a record Solve writes, and which one Validate judges."""

from sudoku_tui.core.grid import Grid
from sudoku_tui.core.solver import Result
from sudoku_tui.formats.record import Record


def solved_record(record: Record, result: Result) -> Record:
    """The solution. A puzzle without one stands for itself, so that it keeps its place in a collection."""
    if result.solution:
        return Record(result.solution, record.title)
    return Record(record.grid, f"{record.title} (no solution)" if record.title else "no solution")


def answer_in(record: Record) -> Grid:
    """The fullest answer that the file offers: its solution, or else the givens with the player's entries."""
    if record.solution:
        return record.solution
    return Grid(map(max, record.grid, record.entries)) if record.entries else record.grid
