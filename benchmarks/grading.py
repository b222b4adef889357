"""CPU time to grade a list, beside dedoku where it is installed, and to generate a puzzle of each level.

python -m benchmarks.grading LIST [--every N]
"""

import argparse
import time
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from statistics import mean

from sudoku_tui import generate, grade, read_puzzles
from sudoku_tui.logic.levels import LEVELS

GENERATED = 200


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return (time.process_time() - start) * 1e3


def report(name: str, times: list[float]) -> None:
    print(f"{name:16} {len(times):5} puzzles, mean {mean(times):6.1f} ms, worst {max(times):5.0f} ms", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take only every Nth puzzle")
    arguments = parser.parse_args()
    graders = {"grade": grade}
    if find_spec("dedoku"):
        import dedoku

        graders["dedoku"] = lambda grid: dedoku.solve(str(grid))
    puzzles = list(read_puzzles(arguments.list))[:: arguments.every]
    times = [[milliseconds(grader, puzzle) for grader in graders.values()] for puzzle in puzzles]
    for name, column in zip(graders, zip(*times, strict=True), strict=True):
        report(name, list(column))
    for level in LEVELS:
        report(f"generate {level}", [milliseconds(generate, level, seed) for seed in range(GENERATED)])


if __name__ == "__main__":
    main()
