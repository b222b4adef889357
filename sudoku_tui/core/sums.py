"""The classroom test: every row and every column adds up to 45. It is necessary, and not sufficient."""

from sudoku_tui.core.grid import Grid

UNIT_SUM = 45


def row_sums(grid: Grid) -> list[int]:
    return [sum(grid.cells[start : start + 9]) for start in range(0, 81, 9)]


def column_sums(grid: Grid) -> list[int]:
    return [sum(grid.cells[start::9]) for start in range(9)]


def failed_rows(grid: Grid) -> tuple[int, ...]:
    """The rows, counted from 1, whose sum is not 45."""
    return _failing(row_sums(grid))


def failed_columns(grid: Grid) -> tuple[int, ...]:
    """The columns, counted from 1, whose sum is not 45."""
    return _failing(column_sums(grid))


def check_rows(grid: Grid) -> bool:
    """Whether every row adds up to 45."""
    return not failed_rows(grid)


def check_columns(grid: Grid) -> bool:
    """Whether every column adds up to 45."""
    return not failed_columns(grid)


def _failing(sums: list[int]) -> tuple[int, ...]:
    return tuple(number for number, total in enumerate(sums, 1) if total != UNIT_SUM)
