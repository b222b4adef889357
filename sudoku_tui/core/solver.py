"""A backtracking solver that always proves whether a solution is the only one.

It places every single, then branches on the constraint that has most often been a dead end, for each candidate it
has. That steers the search to where the grid is tight. A first guess made in ignorance can still lead into a large
barren subtree, so a search that runs long starts again with what it has learned and twice the allowance.
`cover` explains the bit arithmetic.
"""

from enum import Enum
from typing import NamedTuple

from sudoku_tui.core.cover import CANDIDATES, CARRIES, CELL_CONSTRAINTS, EMPTY_GRID, OPEN, WIDTH, tables
from sudoku_tui.core.grid import Grid

FIRST_ALLOWANCE = 500  # branches; most of the hardest known puzzles need fewer


class Status(str, Enum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    UNSOLVABLE = "unsolvable"
    CONFLICT = "conflict"

    @property
    def is_solvable(self) -> bool:
        return self in (Status.UNIQUE, Status.MULTIPLE)

    def __str__(self) -> str:
        return self.value


class Result(NamedTuple):
    puzzle: Grid
    status: Status
    solution: Grid | None = None
    alternative: Grid | None = None  # a second solution, where there are several


def solve(grid: Grid) -> Result:
    """Find a solution, and a second one or the proof that there is none."""
    survivors = tables().survivors
    state = EMPTY_GRID
    for cell, digit in enumerate(grid.cells):
        if digit:
            state &= survivors[cell * WIDTH + digit]
    # Each given meets four constraints of its own, unless two of them clash.
    if (state & OPEN).bit_count() != 4 * grid.blanks:
        return Result(grid, Status.CONFLICT)
    solutions = _Search(grid).run(state)
    return Result(grid, (Status.UNSOLVABLE, Status.UNIQUE, Status.MULTIPLE)[len(solutions)], *solutions)


class _Search:
    def __init__(self, grid: Grid) -> None:
        self.survivors, self.placement = tables()
        self.cells = bytearray(grid.cells)  # never undone: a path to a solution writes every blank afresh
        self.solutions: list[Grid] = []
        self.failures: list[int] = []  # a binary counter for each constraint; item k holds bit k of them all
        self.branches_left = 0
        self.sizes_compared = 2  # looking beyond pairs and triples repays its cost only on stubborn grids

    def run(self, state: int) -> list[Grid]:
        allowance = FIRST_ALLOWANCE
        while True:
            self.branches_left = allowance
            if self.explore(state) or len(self.solutions) == 2:
                return self.solutions
            allowance *= 2
            self.sizes_compared = 8

    def explore(self, state: int) -> bool:
        """Search below a state. False means stopped early, by a second solution or by the allowance."""
        survivors, placement, cells = self.survivors, self.placement, self.cells
        while state:
            lowest = state & (CARRIES - state)
            if dead_ends := lowest & OPEN:
                self.count_failure(dead_ends)
                return True
            rest = state ^ lowest
            singles = (rest + CANDIDATES) & OPEN
            if not singles:
                return self.branch(state, self.choose(rest))
            forced = state & (singles - (singles >> 9))
            while forced:
                bit = forced.bit_length()
                state &= survivors[bit]
                forced &= survivors[bit]
                cell, cells[cell] = placement[bit]
        solution = Grid(bytes(cells))
        if solution not in self.solutions:  # a restart finds the first one again
            self.solutions.append(solution)
        return len(self.solutions) < 2

    def branch(self, state: int, constraints: int) -> bool:
        """Try each candidate of one of these constraints, a cell's if possible."""
        self.branches_left -= 1
        if self.branches_left < 0:
            return False
        field_start = (constraints & CELL_CONSTRAINTS or constraints).bit_length() - 10
        options = state >> field_start & 511
        while options:
            option = options.bit_length()
            options ^= 1 << option - 1
            cell, self.cells[cell] = self.placement[field_start + option]
            if not self.explore(state & self.survivors[field_start + option]):
                return False
        return True

    def choose(self, rest: int) -> int:
        """The constraints with the most failures for each candidate, given the state less one candidate of each."""
        best, best_score, sizes_left = 0, 0.0, self.sizes_compared
        for size in range(2, 10):
            rest ^= rest & (CARRIES - rest)
            if constraints := (rest + CANDIDATES) & OPEN:
                constraints, failures = self.most_failed(constraints)
                if (score := (failures + 1) / size) > best_score:
                    best, best_score = constraints, score
                sizes_left -= 1
                if not (sizes_left and self.failures):
                    break
        return best

    def most_failed(self, constraints: int) -> tuple[int, int]:
        """Those of the constraints whose count is highest, and that count."""
        count = 0
        for place in reversed(self.failures):
            count *= 2
            if leaders := constraints & place:
                constraints = leaders
                count += 1
        return constraints, count

    def count_failure(self, constraints: int) -> None:
        carry = constraints
        for index, place in enumerate(self.failures):
            self.failures[index] = place ^ carry
            carry &= place
            if not carry:
                return
        self.failures.append(carry)
