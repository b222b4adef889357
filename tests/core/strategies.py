from hypothesis import strategies as st

from sudoku_tui import Grid
from tests.grids import SOLVED

cells = st.integers(0, 80)
digits = st.integers(1, 9)
any_grids = st.lists(st.integers(0, 9), min_size=81, max_size=81).map(Grid)


@st.composite
def disguised(draw, grid):
    """The same puzzle, relabelled and with its lines reordered."""
    rows, columns = (
        [band * 3 + line for band in draw(st.permutations(range(3))) for line in draw(st.permutations(range(3)))]
        for _ in "rc"
    )
    labels = [0, *draw(st.permutations(range(1, 10)))]
    down, across = draw(st.sampled_from([(9, 1), (1, 9)]))
    return Grid(labels[grid[row * down + column * across]] for row in rows for column in columns)


@st.composite
def puzzles(draw):
    """A full grid with up to 54 cells emptied, and up to two of those filled at random."""
    grid = draw(disguised(SOLVED))
    emptied = draw(st.permutations(range(81)))[: draw(st.sampled_from([0, 5, 30, 40, 45, 50, 54]))]
    guesses = dict(zip(emptied, draw(st.lists(digits, max_size=2)), strict=False))
    return Grid(guesses.get(cell, 0) if cell in emptied else digit for cell, digit in enumerate(grid))
