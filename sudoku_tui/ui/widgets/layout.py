"""The sizes of board, and the choice of the largest that fits beside or above a panel."""

from collections.abc import Sequence
from typing import NamedTuple

from sudoku_tui.ui.canvas import Area, TooSmallError

LABEL_WIDTH = 2
WIDEST_PANEL = 44


class BoardSize(NamedTuple):
    cell_height: int
    cell_width: int
    ruled: bool = True  # lines between cells, as well as between boxes

    def y_of(self, row: int) -> int:
        """Where a row's cells start, below the column labels. Row 9 is just past the bottom line."""
        return 2 + row * self.cell_height + (row if self.ruled else row // 3)

    def x_of(self, column: int) -> int:
        return LABEL_WIDTH + 1 + column * self.cell_width + (column if self.ruled else column // 3)

    @property
    def height(self) -> int:
        return self.y_of(9)

    @property
    def width(self) -> int:
        return self.x_of(9)


LARGE, NORMAL, NARROW, COMPACT = SIZES = BoardSize(3, 7), BoardSize(1, 5), BoardSize(1, 3), BoardSize(1, 3, ruled=False)


class Layout(NamedTuple):
    size: BoardSize
    board: Area
    panel: Area


def board_and_panel(
    area: Area, panel_width: int = 20, margin: tuple[int, int] = (0, 0), sizes: Sequence[BoardSize] = SIZES
) -> Layout:
    """`margin` is the rows and columns that the pane wants below and beside the board."""
    for size in sizes:
        height, width = size.height + margin[0], size.width + margin[1]
        # The smallest board is the last hope, so its panel is allowed to be cramped.
        least_rows, least_columns = (3, 18) if size is COMPACT else (9, panel_width)
        if area.height >= height and area.width >= width + 3 + least_columns:
            whole = area.centred(height, min(width + 2 + WIDEST_PANEL, area.width - 1))
            return Layout(size, whole.part(0, 0, width=width), whole.part(1, width + 2))
        if area.width > width and area.height >= height + least_rows:
            whole = area.part(0, (area.width - width) // 2, width=width + 1)
            return Layout(size, whole.part(0, 0, height), whole.part(height, 1))
    if area.width > width + 12:
        raise TooSmallError(height, width + 3 + least_columns)
    raise TooSmallError(height + least_rows, width + 1)
