"""New puzzles: one solution, givens with half-turn symmetry, and the level that was asked for."""

import datetime
from collections.abc import Iterable, Iterator
from random import Random
from typing import TypeVar

from sudoku_tui.core.geometry import BOXES, CELLS, DIGITS
from sudoku_tui.core.grid import Grid
from sudoku_tui.core.solver import Status, solve
from sudoku_tui.core.wording import listed
from sudoku_tui.logic.grading import steps
from sudoku_tui.logic.levels import CEILINGS, LEVELS, level_of

DAILY_LEVEL = "medium"
EASY_GIVENS = 34
ATTEMPTS = 60

_Item = TypeVar("_Item")


def generate(level: str = "easy", seed: int | str | None = None) -> Grid:
    """A new puzzle. The same level and seed give the same puzzle on every supported Python."""
    return next(generate_many(level, seed))


def generate_many(level: str, seed: int | str | None = None) -> Iterator[Grid]:
    """Different puzzles without end."""
    if level not in LEVELS:
        raise ValueError(f"{level!r} is not a level: choose {listed(LEVELS, 'or')}")
    return _different_puzzles(level, Random(None if seed is None else f"{level} {seed}"))


def daily(day: datetime.date) -> Grid:
    """The puzzle that everyone gets on that date."""
    return generate(DAILY_LEVEL, f"daily {day.year}-{day.month}-{day.day}")


def _different_puzzles(level: str, random: Random) -> Iterator[Grid]:
    seen = set()
    while True:
        puzzle = _attempt(level, random)
        if puzzle and puzzle not in seen:
            seen.add(puzzle)
            yield puzzle


def _attempt(level: str, random: Random) -> Grid | None:
    """Dig as far as one solution allows, then give back digits for as long as the puzzle is too hard."""
    solution = _full_grid(random)
    puzzle = _dug(solution, EASY_GIVENS if level == "easy" else 0, random)
    rating = _rating(puzzle, CEILINGS[level])
    if rating is not None:
        return puzzle if level_of(rating) == level else None
    for cell in _shuffled((cell for cell in CELLS[:41] if not puzzle[cell]), random):
        eased = puzzle.with_digit(cell, solution[cell]).with_digit(80 - cell, solution[80 - cell])
        rating = _rating(eased, CEILINGS[level])
        if rating is None:
            puzzle = eased
        elif level_of(rating) == level:
            return eased
    return None


def _full_grid(random: Random) -> Grid:
    """Add random digits until one solution is left, so that no choice is the solver's."""
    # The boxes of a diagonal share no line, so any filling of them will do.
    start = {
        cell: digit for box in BOXES[::4] for cell, digit in zip(box.cells, _shuffled(DIGITS, random), strict=True)
    }
    result = solve(Grid(start.get(cell, 0) for cell in CELLS))
    while result.solution is None or result.status is Status.MULTIPLE:
        grid = result.puzzle
        cell = grid.cells.index(0)
        trials = (solve(grid.with_digit(cell, digit)) for digit in _shuffled(DIGITS, random))
        result = next(trial for trial in trials if trial.solution)
    return result.solution


def _dug(puzzle: Grid, fewest_givens: int, random: Random) -> Grid:
    """Empty opposite cells, a pair at a time, wherever that leaves one solution."""
    for cell in _shuffled(CELLS[:41], random):
        sparser = puzzle.with_digit(cell, 0).with_digit(80 - cell, 0)
        if 81 - sparser.blanks >= fewest_givens and solve(sparser).status is Status.UNIQUE:
            puzzle = sparser
    return puzzle


def _rating(puzzle: Grid, ceiling: float) -> float | None:
    """The puzzle's rating, or None as soon as it proves too hard."""
    rating, blanks = 0.0, puzzle.blanks
    for step in steps(puzzle):
        if step.rating > ceiling:
            return None
        rating, blanks = max(rating, step.rating), blanks - len(step.placements)
    return None if blanks else rating


def _shuffled(items: Iterable[_Item], random: Random) -> list[_Item]:
    """Of all of `Random`, only `random()` is promised to give the same results in every version of Python."""
    return sorted(items, key=lambda _: random.random())
