"""The one error that reading raises."""

from sudoku_tui.formats.text import printable


class ReadError(ValueError):
    """Why something could not be read, and where. Lines and columns count from 1, and are 0 if unknown."""

    def __init__(self, cause: str, source: str = "", line: int = 0, column: int = 0) -> None:
        super().__init__(cause, source, line, column)
        self.cause = cause
        self.source = source
        self.line = line
        self.column = column

    def within(self, source: str) -> "ReadError":
        """The same fault, naming the file it was found in."""
        return ReadError(self.cause, source, self.line, self.column)

    def __str__(self) -> str:
        parts = (self.source, self.line and f"line {self.line}", self.column and f"column {self.column}")
        place = ", ".join(part for part in parts if part)
        return printable(f"{place}: {self.cause}" if place else self.cause)
