"""The immutable grid."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

_VALUES = bytes(range(10))
_FROM_TEXT = bytes.maketrans(b"0123456789.", _VALUES + b"\0")
_TO_TEXT = bytes.maketrans(_VALUES, b"0123456789")


class Grid:
    """81 digits in reading order, with 0 for a blank. Digits may clash: judging them is for the rules."""

    __slots__ = ("_cells",)

    def __init__(self, cells: Iterable[int] = bytes(81)) -> None:
        try:
            self._cells = cells if isinstance(cells, bytes) else bytes(iter(cells))
        except (TypeError, ValueError):
            raise ValueError("a cell is a whole number from 0 to 9") from None
        if self._cells.translate(None, _VALUES):
            raise ValueError("a cell is a whole number from 0 to 9")
        if len(self._cells) != 81:
            raise ValueError(f"a grid has 81 cells, not {len(self._cells)}")

    @classmethod
    def parse(cls, text: str) -> Grid:
        """Read 81 digits, with `0` or `.` for a blank. White space is ignored."""
        symbols = "".join(text.split())
        if stray := symbols.lstrip("0123456789."):
            raise ValueError(f"{stray[0]!r} is not a digit or a dot")
        return cls(symbols.encode().translate(_FROM_TEXT))

    @classmethod
    def from_list(cls, rows: Iterable[Iterable[int]]) -> Grid:
        table = [list(row) for row in rows]
        if [len(row) for row in table] != [9] * 9:
            raise ValueError("a grid is nine rows of nine cells")
        return cls(digit for row in table for digit in row)

    def to_list(self) -> list[list[int]]:
        return [list(self._cells[start : start + 9]) for start in range(0, 81, 9)]

    @property
    def cells(self) -> bytes:
        """The 81 values, as an immutable sequence of integers."""
        return self._cells

    @property
    def blanks(self) -> int:
        return self._cells.count(0)

    def with_digit(self, cell: int, digit: int) -> Grid:
        """A copy with one cell changed, whatever the rules say."""
        cells = list(self._cells)
        cells[cell] = digit
        return Grid(cells)

    def __getitem__(self, cell: int) -> int:
        return self._cells[cell]

    def __iter__(self) -> Iterator[int]:
        return iter(self._cells)

    def __eq__(self, other: object) -> bool:
        return self._cells == other._cells if isinstance(other, Grid) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._cells)

    def __reduce__(self) -> tuple[type[Grid], tuple[bytes]]:
        return Grid, (self._cells,)

    def __str__(self) -> str:
        return self._cells.translate(_TO_TEXT).decode()

    def __repr__(self) -> str:
        return f"Grid.parse({str(self)!r})"
