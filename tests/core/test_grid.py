import pickle

import pytest
from hypothesis import given

from sudoku_tui import Grid
from tests.core.strategies import any_grids
from tests.grids import PUZZLE


@given(any_grids)
def test_round_trips(grid):
    assert Grid.from_list(grid.to_list()) == grid
    assert Grid.parse(str(grid)) == grid
    assert pickle.loads(pickle.dumps(grid)) == grid


def test_dots_and_white_space():
    assert Grid.parse(" \n".join(str(PUZZLE).replace("0", "."))) == PUZZLE
    assert PUZZLE.to_list()[0] == [5, 3, 0, 0, 7, 0, 0, 0, 0]


def test_a_grid_cannot_be_changed():
    grid = Grid(PUZZLE)
    grid.to_list()[0][0] = 9
    assert grid.with_digit(2, 4)[2] == 4
    with pytest.raises(TypeError):
        grid.cells[0] = 9
    assert {grid} == {PUZZLE}


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Grid.parse("1" * 80), "81 cells, not 80"),
        (lambda: Grid.parse("1" * 90), "81 cells, not 90"),
        (lambda: Grid.parse("1" * 80 + "é"), "'é' is not a digit"),
        (lambda: Grid([10] * 81), "0 to 9"),
        (lambda: Grid([-1] * 81), "0 to 9"),
        (lambda: Grid(["1"] * 81), "0 to 9"),
        (lambda: Grid.from_list([[0] * 8, [0] * 10, *[[0] * 9] * 7]), "nine rows of nine"),
    ],
)
def test_what_is_not_a_grid(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()
