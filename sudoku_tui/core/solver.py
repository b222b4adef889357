"""A backtracking solver that always proves whether a solution is the only one."""

from enum import Enum
from functools import cache
from typing import NamedTuple

from sudoku_tui.core.geometry import CELLS, box_of, column_of, row_of
from sudoku_tui.core.grid import Grid
from sudoku_tui.core.rules import repeats


class Status(str, Enum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    UNSOLVABLE = "unsolvable"
    CONFLICT = "conflict"

    def __str__(self) -> str:
        return self.value


class Result(NamedTuple):
    puzzle: Grid
    status: Status
    solution: Grid | None = None
    alternative: Grid | None = None


LOW = sum(1 << 10 * field for field in range(324))
GUARDS = LOW << 9
ALL = (1 << 3240) - 1


@cache
def _tables() -> tuple[list[int], list[tuple[int, int]]]:
    homes = {}
    for cell in CELLS:
        r, c, b = row_of(cell), column_of(cell), box_of(cell)
        for d in range(9):
            homes[cell, d + 1] = (
                cell * 10 + d,
                810 + (r * 9 + d) * 10 + c,
                1620 + (c * 9 + d) * 10 + r,
                2430 + (b * 9 + d) * 10 + r % 3 * 3 + c % 3,
            )
    rivals = [512 << 10 * f for f in range(324)]
    for bits in homes.values():
        mask = sum(1 << bit for bit in bits)
        for bit in bits:
            rivals[bit // 10] |= mask
    keep, move = [0] * 3241, [(0, 0)] * 3241
    for candidate, (a, b, c, d) in homes.items():
        mask = ALL ^ (rivals[a // 10] | rivals[b // 10] | rivals[c // 10] | rivals[d // 10])
        for bit in (a, b, c, d):
            keep[bit + 1], move[bit + 1] = mask, candidate
    return keep, move


def solve(grid: Grid) -> Result:
    keep, move = _tables()
    state = ALL
    for cell, digit in enumerate(grid):
        if digit:
            state &= keep[cell * 10 + digit]
    if (state & GUARDS).bit_count() != 4 * grid.blanks and repeats(grid):
        return Result(grid, Status.CONFLICT)
    cells = bytearray(grid.cells)
    found: list[Grid] = []

    def search(state: int) -> None:
        while True:
            if not state:
                found.append(Grid(bytes(cells)))
                return
            guards = state & GUARDS
            low = guards >> 9
            less = state & (state - low)
            if less & GUARDS != guards:
                return
            lesser = less & (less - low)
            single = guards ^ (lesser & GUARDS)
            if not single:
                break
            forced = state & (single - (single >> 9))
            while forced:
                bit = forced.bit_length()
                state &= keep[bit]
                forced &= keep[bit]
                cell, cells[cell] = move[bit]
        few = 0
        while not few:
            lesser &= lesser - low
            few = guards ^ (lesser & GUARDS)
        options = state & 511 << few.bit_length() - 10
        while options and len(found) < 2:
            bit = options.bit_length()
            options ^= 1 << bit - 1
            cell, cells[cell] = move[bit]
            search(state & keep[bit])

    search(state)
    return Result(grid, (Status.UNSOLVABLE, Status.UNIQUE, Status.MULTIPLE)[len(found)], *found)
