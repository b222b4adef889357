"""Moves as stored text: `place:134 mark:262,268 restart:`, where 134 is row 1, column 3, digit 4."""

from collections.abc import Iterable
from functools import lru_cache

from sudoku_tui.core.geometry import DIGITS, cell_at, column_of, row_of
from sudoku_tui.game.moves import Action, Move


def write_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(_write_move, moves))


def read_moves(text: str) -> list[Move]:
    """Raises ValueError for anything that `write_moves` could not have written."""
    moves = []
    for word in text.split():
        action, targets = word.split(":")
        moves.append(Move.of(Action(action), map(_read_target, filter(None, targets.split(",")))))
    return moves


@lru_cache(maxsize=4096)  # the whole history is written at every move
def _write_move(move: Move) -> str:
    targets = (f"{row_of(cell) + 1}{column_of(cell) + 1}{digit}" for cell, digit in move.targets)
    return f"{move.action.value}:{','.join(targets)}"


def _read_target(text: str) -> tuple[int, int]:
    row, column, digit = map(int, text)
    if row not in DIGITS or column not in DIGITS:
        raise ValueError(f"{text} is not on the board")
    return cell_at(row - 1, column - 1), digit
