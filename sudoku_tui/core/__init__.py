"""The rules of Sudoku: geometry, grids, sums, validation and the solver. Nothing here prints."""
