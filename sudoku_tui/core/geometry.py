"""Where things are. A cell is an index from 0 to 80, in reading order; people count from 1."""

from typing import NamedTuple

CELLS = range(81)
DIGITS = range(1, 10)


class Unit(NamedTuple):
    """Nine cells that must hold nine different digits."""

    kind: str
    number: int
    cells: tuple[int, ...]

    def __str__(self) -> str:
        return f"{self.kind} {self.number}"


def cell_at(row: int, column: int) -> int:
    return row * 9 + column


def row_of(cell: int) -> int:
    return cell // 9


def column_of(cell: int) -> int:
    return cell % 9


def box_of(cell: int) -> int:
    return cell // 27 * 3 + cell % 9 // 3


def cell_name(cell: int) -> str:
    return f"r{row_of(cell) + 1}c{column_of(cell) + 1}"


ROWS, COLUMNS, BOXES = (
    tuple(Unit(kind, index + 1, tuple(cell for cell in CELLS if index_of(cell) == index)) for index in range(9))
    for kind, index_of in (("row", row_of), ("column", column_of), ("box", box_of))
)
UNITS = ROWS + COLUMNS + BOXES
UNITS_OF = tuple((ROWS[row_of(cell)], COLUMNS[column_of(cell)], BOXES[box_of(cell)]) for cell in CELLS)
PEERS = tuple(frozenset(peer for unit in UNITS_OF[cell] for peer in unit.cells) - {cell} for cell in CELLS)
