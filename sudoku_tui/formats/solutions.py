"""Which grid of a record Solve writes, and which one Validate judges."""

from sudoku_tui.core.grid import Grid
from sudoku_tui.core.solver import Result
from sudoku_tui.core.validation import Report, validate
from sudoku_tui.core.wording import cell_names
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


def validate_answer(record: Record, *, details: bool, sums_only: bool = False) -> Report:
    """The report on that answer, which must also keep the givens that it stands beside."""
    report = validate(answer_in(record), details=details, sums_only=sums_only)
    if sums_only or not record.solution:
        return report
    changed = [cell for cell, given in enumerate(record.grid) if given and given != report.grid[cell]]
    problems = [f"The solution changes the puzzle's givens, at {cell_names(changed)}"] if changed else []
    return report._replace(problems=(*report.problems, *problems))


def keeping_entries(record: Record, format: str) -> Record:
    """A format that cannot tell entries from givens gets them as givens, rather than losing them."""
    return record if format in ("sdk", "json") or not record.entries else Record(answer_in(record), record.title)
