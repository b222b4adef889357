"""The first screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sudoku_tui.ui.canvas import Area
from sudoku_tui.ui.panes.list_pane import ListPane
from sudoku_tui.ui.panes.saved_games import SavedGames
from sudoku_tui.ui.panes.settings import Settings
from sudoku_tui.ui.panes.statistics import Statistics
from sudoku_tui.ui.roles import Ink
from sudoku_tui.ui.widgets.scrolling import Choice

if TYPE_CHECKING:
    from sudoku_tui.ui.app import App

BANNER = ("┏━━━┯━━━┯━━━┳━━━┯━━━┯━━━┓", "┃   │   │   ┃   │   │   ┃", "┗━━━┷━━━┷━━━┻━━━┷━━━┷━━━┛")


class Menu(ListPane):
    name = "Menu"
    escape_hint = ""

    def __init__(self, app: App) -> None:
        choices = [
            Choice("New game", app.new_game, "1"),
            Choice("Continue", app.continue_game, "2"),
            Choice("Quit", app.quit, "3"),
            Choice("Validate a file", app.open_validate, "v"),
            Choice("Solve a file", app.open_solve, "s"),
            Choice("Saved games", lambda: app.push(SavedGames(app)), "g"),
            Choice("Statistics", lambda: app.push(Statistics(app)), "t"),
            Choice("Settings", lambda: app.push(Settings(app)), "o"),
        ]
        super().__init__(app, "", choices)

    def draw(self, area: Area) -> None:
        rows = len(self.list.choices)
        banner_rows = len(BANNER) + 1 if area.height >= rows + len(BANNER) + 1 else 0
        area = area.centred(banner_rows + rows, len(BANNER[0]))
        if banner_rows:
            for y, line in enumerate(BANNER):
                area.put(y, 0, line, Ink.LINE)
            for index, letter in enumerate("SUDOKU"):
                area.put(1, 2 + 4 * index, letter, Ink.ENTRY if index % 2 else Ink.GIVEN)
        self.list.draw(area.part(banner_rows, 0))
