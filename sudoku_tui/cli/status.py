"""Exit statuses, and messages for standard error."""

import sys

from sudoku_tui.formats.text import printable

SUCCESS = 0
GRID_FAILED = 1
WRONG_CALL = 2  # or a file that cannot be read or written
BUG = 70
BY_SIGNAL = 128  # plus its number, as shells count


class UsageError(Exception):
    """The command cannot go on, for a reason that the user can mend."""


def tell(message: str) -> None:
    print(printable(message), file=sys.stderr)
