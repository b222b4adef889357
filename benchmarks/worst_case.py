"""Hunt for the grid that costs the solver most, by shuffling awkward grids and by hill climbing from them.

python -m benchmarks.worst_case AWKWARD YARDSTICK [--seconds N] [--seed N]
"""

import argparse
import time
from pathlib import Path
from random import Random
from statistics import mean

from benchmarks.measure import shuffled
from sudoku_tui import Grid, read_puzzles, solve
from sudoku_tui.core.rules import place

SHUFFLES = 100
CLIMB = 2000


def cost(grid: Grid, runs: int = 1) -> float:
    def once() -> float:
        start = time.process_time()
        solve(grid)
        return time.process_time() - start

    return min(once() for _ in range(runs))


def neighbour(grid: Grid, random: Random) -> Grid:
    """A given taken away, or one added, or both."""
    if random.random() < 0.6:
        grid = grid.with_digit(random.choice([cell for cell in range(81) if grid[cell]] or [0]), 0)
    return (random.random() < 0.7 and place(grid, random.randrange(81), random.randint(1, 9))) or grid


def climb(grid: Grid, random: Random) -> Grid:
    highest = cost(grid, 3)
    for _ in range(CLIMB):
        other = neighbour(grid, random)
        # Timed again before it is believed, or the climb would find only the noise of the machine.
        if cost(other) >= highest * 0.97 and (again := cost(other, 2)) >= highest * 0.97:
            grid, highest = other, again
    return grid


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("awkward", type=Path)
    parser.add_argument("yardstick", type=Path)
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    random, awkward = Random(arguments.seed), list(read_puzzles(arguments.awkward))
    yardstick = mean(cost(grid, 3) for grid in read_puzzles(arguments.yardstick))
    print(f"yardstick mean {yardstick * 1e3:.2f} ms")

    def report(name: str, grids: list[Grid]) -> None:
        seconds, worst = max((cost(grid, 3), str(grid)) for grid in grids)
        print(
            f"{name}, {len(grids)} grids: worst {seconds * 1e3:.1f} ms, {seconds / yardstick:.1f}x, {worst}", flush=True
        )

    report("as given", awkward)
    report("shuffled", [shuffled(grid, random) for grid in awkward for _ in range(SHUFFLES)])
    deadline, summits = time.process_time() + arguments.seconds, []
    while time.process_time() < deadline:
        summits.append(climb(random.choice(awkward), random))
    report("climbed", summits)


if __name__ == "__main__":
    main()
