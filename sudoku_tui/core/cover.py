"""Sudoku as exact cover, with all 324 constraints held in one integer.

A constraint is something that must happen exactly once: a cell takes a digit, or a digit takes a place in a row, a
column or a box. Nine candidates (a digit in a cell) can meet each constraint, and each candidate meets four.

Every constraint has a field of eleven bits, the 81 cells lowest, then rows, columns and boxes:

    bit 10    always 0: room for a carry, so that arithmetic never spills into the next field
    bit 9     OPEN: the constraint is still to be met
    bits 8-0  its candidates that are still possible

A met constraint is all zeros. Because fields cannot disturb each other, one addition or subtraction of whole integers
does the same small sum in all 324 at once:

    lowest = state & (CARRIES - state)     `x & -x`: the lowest set bit of every field
    lowest & OPEN                          open constraints with no candidate: a dead end
    rest = state ^ lowest                  every field less its lowest bit
    (rest + CANDIDATES) & OPEN             fields left with OPEN alone: they had exactly one candidate

Adding 511 takes an empty field to 511 and a lone OPEN to 1023, while any more carries into bit 10, so only a lone OPEN
leaves bit 9 set. One candidate in a cell's field is a naked single; in any other field it is a hidden single.

A bit is named by its `int.bit_length()`, which is the quickest way to find one.
"""

from functools import cache
from typing import NamedTuple

from sudoku_tui.core.geometry import CELLS, UNITS

WIDTH = 11
CONSTRAINTS = 324

_EVERY_FIELD = sum(1 << WIDTH * field for field in range(CONSTRAINTS))
CANDIDATES = _EVERY_FIELD * 511
OPEN = _EVERY_FIELD << 9
CARRIES = _EVERY_FIELD << 10
EMPTY_GRID = OPEN | CANDIDATES
CELL_CONSTRAINTS = (1 << WIDTH * len(CELLS)) - 1


class Tables(NamedTuple):
    """What each candidate bit means. Digit `d` of cell `c` is at `c * WIDTH + d`."""

    survivors: list[int]  # AND a state with this to place the candidate
    placement: list[tuple[int, int]]  # its cell and digit


@cache
def tables() -> Tables:
    """Built at the first solve, so that starting the game does not pay for them."""
    bits_of = {(cell, digit): [cell * WIDTH + digit - 1] for cell in CELLS for digit in range(1, 10)}
    for index, unit in enumerate(UNITS):
        for digit in range(1, 10):
            field = len(CELLS) + index * 9 + digit - 1
            for place, cell in enumerate(unit.cells):
                bits_of[cell, digit].append(field * WIDTH + place)

    # Meeting a constraint closes it, and removes each of its candidates from all four of that candidate's fields.
    removed = [1 << field * WIDTH + 9 for field in range(CONSTRAINTS)]
    for bits in bits_of.values():
        candidate = sum(1 << bit for bit in bits)
        for bit in bits:
            removed[bit // WIDTH] |= candidate

    size = CONSTRAINTS * WIDTH
    built = Tables([EMPTY_GRID] * size, [(0, 0)] * size)
    for placement, bits in bits_of.items():
        cell, row, column, box = (removed[bit // WIDTH] for bit in bits)
        survivors = EMPTY_GRID ^ (cell | row | column | box)
        for bit in bits:
            built.survivors[bit + 1] = survivors
            built.placement[bit + 1] = placement
    return built
