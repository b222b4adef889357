"""Choosing what to play."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from sudoku_tui.game.game import Game
from sudoku_tui.logic.levels import DESCRIPTIONS, LEVELS
from sudoku_tui.storage.places import bundled_folder
from sudoku_tui.ui.open_file import OpenFile
from sudoku_tui.ui.panes.editor import Editor
from sudoku_tui.ui.panes.list_pane import ListPane
from sudoku_tui.ui.panes.preview import Preview
from sudoku_tui.ui.widgets.scrolling import Choice

if TYPE_CHECKING:
    from datetime import date

    from sudoku_tui.ui.app import App


class NewGame(ListPane):
    name = "New game"
    tab = "Play"

    def __init__(self, app: App) -> None:
        choices = [
            *(
                Choice(level.capitalize(), partial(start_level, app, level), str(number), DESCRIPTIONS[level])
                for number, level in enumerate(LEVELS, 1)
            ),
            Choice("Daily puzzle", self._start_daily, "d", "the same for everyone today"),
            Choice("Bundled puzzles", self._list_bundled, "b", "a warm-up, and one of each level"),
            Choice("From a file", lambda: app.push(Preview.picker(app)), "f"),
            Choice("Type in a puzzle", lambda: app.push(Editor(app)), "t", "or paste one"),
        ]
        if game := app.session.game:
            choices.append(Choice("Restart this puzzle", partial(app.restart, game), "r"))
        super().__init__(app, "New game", choices)

    def _start_daily(self) -> None:
        today = self.app.session.today
        if begun := self.app.session.latest(daily=today.isoformat()):
            self.app.play(begun)
        else:
            self.app.wait_for("Making today's puzzle", lambda _: _daily_game(today), self.app.play)

    def _list_bundled(self) -> None:
        notes = {"warm-up": "two blanks", **DESCRIPTIONS}
        choices = [
            Choice(name.capitalize(), partial(self._start_bundled, name), str(number), note)
            for number, (name, note) in enumerate(notes.items(), 1)
        ]
        self.app.push(ListPane(self.app, "Bundled puzzles", choices))

    def _start_bundled(self, name: str) -> None:
        path = bundled_folder() / f"{name}.dat"
        self.app.wait_for("Reading", lambda _: OpenFile.read(path), partial(Preview.open, self.app))


def start_level(app: App, level: str) -> None:
    app.wait_for("Making a puzzle", lambda _: _generated_game(level), app.play)


def _generated_game(level: str) -> Game:
    from sudoku_tui.logic.generator import generate

    return Game(generate(level), level=level)


def _daily_game(day: date) -> Game:
    from sudoku_tui.logic.generator import DAILY_LEVEL, daily

    return Game(daily(day), f"Daily {day}", DAILY_LEVEL, day.isoformat())
