"""The words of 81 cells to a record: givens, a player's entries and pencil marks."""

from collections.abc import Iterable, Sequence

from sudoku_tui.core.geometry import cell_name
from sudoku_tui.core.grid import Grid
from sudoku_tui.formats.errors import ReadError
from sudoku_tui.formats.record import Record
from sudoku_tui.formats.rows import Row
from sudoku_tui.formats.symbols import BLANKS, as_grid, digit_of, entry_of, marks_of, strays
from sudoku_tui.formats.text import quoted

# With fewer cells like it, `12` is a slip of the finger and not two pencil marks.
_FEWEST_MARKED_CELLS = 4


def not_a_cell(place: str, word: str) -> str:
    return f"{place} holds {quoted(word)}, expected a digit from 1 to 9, or 0 for a blank"


def pattern_fault(words: Iterable[str]) -> str | None:
    """Generators draw where the givens go with two signs, both of which would read as blanks."""
    signs = set(words)
    return "this is a pattern with no digits, not a puzzle" if len(signs) > 1 and signs <= set(BLANKS) else None


def read_cells(rows: Sequence[Row]) -> Record | ReadError:
    """The rows hold 81 cells between them."""
    words = [word for row in rows for word in row.cells]
    if cause := pattern_fault(words):
        return rows[0].fault(cause)
    symbols = "".join(words)
    if len(symbols) == 81 and all(words) and not strays(symbols):
        return Record(as_grid(symbols), line=rows[0].line)

    givens = [digit_of(word) for word in words]
    entries = [entry_of(word) for word in words]
    marks = [marks_of(word) for word in words]
    marked = sum(map(bool, marks))
    has_marks = marked and (any(entries) or marked >= max(_FEWEST_MARKED_CELLS, givens.count(0)))
    places = [(row, index) for row in rows for index in range(len(row.cells))]
    for cell, (row, index) in enumerate(places):
        if givens[cell] is None and not entries[cell] and not (has_marks and marks[cell]):
            return row.fault(not_a_cell(cell_name(cell), words[cell]), index)
    return Record(
        Grid(digit or 0 for digit in givens),
        line=rows[0].line,
        entries=Grid(digit or 0 for digit in entries) if any(entries) else None,
        marks=tuple(digits or frozenset() for digits in marks) if has_marks else None,
    )
