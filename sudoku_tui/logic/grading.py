"""The logical path through a puzzle, and the rating that its hardest step earns."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sudoku_tui.core.grid import Grid
from sudoku_tui.core.solver import Result, Status, solve
from sudoku_tui.logic.candidates import Candidates
from sudoku_tui.logic.levels import LEVELS, level_of
from sudoku_tui.logic.step import Step
from sudoku_tui.logic.techniques import next_step

_FAULTS = {
    Status.MULTIPLE: "the puzzle has more than one solution",
    Status.UNSOLVABLE: "the puzzle has no solution",
    Status.CONFLICT: "the givens break the rules",
}


class Grade(NamedTuple):
    """How hard a puzzle is. Only a puzzle with one solution, which the techniques can reach, has a rating."""

    puzzle: Grid
    status: Status
    rating: float | None = None
    level: str | None = None
    hardest: str | None = None

    @property
    def summary(self) -> str:
        if self.rating is not None:
            return f"{self.rating:.1f} {self.level}, {self.hardest}"
        if self.level:
            return f"No rating: {self.level}, and beyond every technique that this program knows"
        return f"No rating: {_FAULTS.get(self.status, 'the grid is already full')}"


class Explanation(NamedTuple):
    """The steps that logic finds, and whether they fill the grid."""

    puzzle: Grid
    solved: bool
    steps: tuple[Step, ...]
    grade: Grade


def steps(grid: Grid) -> Iterator[Step]:
    """The easiest step, again and again, until the grid is full or no technique applies."""
    return _path(solve(grid))


def explain(grid: Grid) -> Explanation:
    """The whole path. With several solutions it holds only steps that are true of them all; with none it is empty."""
    return _explain(solve(grid))


def grade(grid: Grid) -> Grade:
    """Rate a puzzle on the scale of Sudoku Explainer."""
    result = solve(grid)
    return _explain(result).grade if result.status is Status.UNIQUE else Grade(grid, result.status)


def fills(path: Iterable[Step], grid: Grid) -> bool:
    """Whether the steps place a digit in every empty cell."""
    return sum(len(step.placements) for step in path) == grid.blanks


def _path(result: Result) -> Iterator[Step]:
    if result.solution is None:
        return
    candidates = Candidates.of(result.puzzle)
    while step := next_step(candidates, unique=result.status is Status.UNIQUE):
        yield step
        candidates = candidates.after(step)


def _explain(result: Result) -> Explanation:
    puzzle, path = result.puzzle, tuple(_path(result))
    unique = result.status is Status.UNIQUE
    solved = unique and fills(path, puzzle)
    verdict = Grade(puzzle, result.status)
    if solved and path:
        hardest = max(path, key=lambda step: step.rating)
        verdict = Grade(puzzle, result.status, hardest.rating, level_of(hardest.rating), hardest.technique)
    elif unique and not solved:
        verdict = Grade(puzzle, result.status, level=LEVELS[-1])
    return Explanation(puzzle, solved, path, verdict)
