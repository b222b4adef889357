"""Ratings worked out in the background, one at a time, for panes that show one when it is ready."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sudoku_tui.core.grid import Grid
from sudoku_tui.ui.roles import Ink
from sudoku_tui.ui.widgets.scrolling import Paragraph

if TYPE_CHECKING:
    from sudoku_tui.logic.grading import Grade
    from sudoku_tui.ui.app import App


def rate(grid: Grid) -> Grade:
    from sudoku_tui.logic.grading import grade

    return grade(grid)


class Ratings:
    def __init__(self, app: App) -> None:
        self._app = app
        self._latest: Grade | None = None
        self._busy = False

    def line_for(self, grid: Grid) -> Paragraph:
        """The rating in words, if it is ready. Each finished job redraws the screen, which asks again."""
        if (grade := self._latest) and grade.puzzle == grid:
            return f"Rating: {grade.summary}" if grade.rating else grade.summary, Ink.TEXT
        if not self._busy:
            self._busy = True
            self._app.in_background(lambda _: rate(grid), self._keep)
        return "Rating…", Ink.MUTED

    def _keep(self, grade: Grade) -> None:
        self._latest, self._busy = grade, False
