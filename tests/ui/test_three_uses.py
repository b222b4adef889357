"""The three uses, each both in memory and through the real program in a pseudo-terminal."""

import pytest

from sudoku_tui import read_puzzles, validate
from tests.grids import PUZZLE, SOLVED


def test_filling_cells_with_the_arrow_keys(start):
    ui = start()
    ui.press("1", "b", "1")
    ui.expect("2 cells left", "r1c1")
    ui.press("4")
    ui.expect("Box already filled !!")
    ui.press("left", "left", "left", "5")
    ui.expect("Failed!! 5 is already in row 1, at r1c1.", "2 cells left")
    ui.press("2")
    ui.expect("Bravo !!", "1 cell left")
    ui.press("up", *["right"] * 5, "7")
    ui.expect("Congratulations!! You have won", "Hints used")
    ui.press("1")
    ui.expect("The grid is full")


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("sudoku1.dat", ["Sudoku Passes tests!"]),
        ("sudoku2.dat", ["Failed on row 3", "Failed on row 4", "Sudoku Failed tests.", "52!", "38!"]),
    ],
)
def test_validating_a_file(start, name, lines):
    ui = start()
    ui.press("v", *name, "enter")
    ui.expect(*lines)


def test_solving_a_file_and_saving_the_solution(start, folder):
    (folder / "my puzzle é.txt").write_text(" ".join(str(PUZZLE)))
    ui = start()
    ui.press("s", *"my p", "tab", "enter")
    ui.expect("Press s to solve")
    ui.press("s")
    ui.expect("exactly one solution", "5  3  4 ┃ 6  7  8", "Save as: my puzzle é-solution.dat")
    ui.press(*"答え.dat", "enter")
    ui.expect("Saved to 答え.dat")
    (saved,) = read_puzzles(folder / "答え.dat")
    assert saved == SOLVED
    assert validate(saved).valid
    ui.press("f3", *"答え.dat", "enter")
    ui.expect("Sudoku Passes tests!")
