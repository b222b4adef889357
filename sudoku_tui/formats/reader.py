"""Text to records."""

from collections.abc import Iterator

from sudoku_tui.core.grid import Grid
from sudoku_tui.formats.errors import ReadError
from sudoku_tui.formats.record import Record


def read_text(text: str, source: str = "") -> Iterator[Record | ReadError]:
    symbols = "".join(text.split())
    if not symbols:
        raise ReadError("no Sudoku grid found", source)
    for start in range(0, len(symbols), 81):
        try:
            yield Record(Grid.parse(symbols[start : start + 81]))
        except ValueError as error:
            raise ReadError(str(error), source) from None
