"""Games and settings in the database. A game is one row, rewritten whole, so it is never half saved."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from sudoku_tui.core.geometry import CELLS
from sudoku_tui.core.grid import Grid
from sudoku_tui.game.game import Game
from sudoku_tui.game.statistics import LevelRecord
from sudoku_tui.storage.database import Answer, Database
from sudoku_tui.storage.notation import read_moves, write_moves

Row = dict[str, Any]

# What a player would lose if it were overwritten. The clock and the cursor are not worth a second copy.
HISTORY = ("puzzle", "moves", "played", "state")
NEVER_FALLING = ("seconds", "hints", "revealed")


class SavedGame(NamedTuple):
    id: int
    title: str
    level: str | None
    blanks: int
    seconds: float
    touched: float


class Saves:
    def __init__(self, folder: Path, wall_clock: Callable[[], float]) -> None:
        self.database = Database(folder)
        self._wall_clock = wall_clock
        self._stored: WeakKeyDictionary[Game, Row] = WeakKeyDictionary()

    def save(self, game: Game) -> None:
        """Store the game. If another copy of the program has moved in it meanwhile, both versions are kept."""
        row, old = _as_row(game) | {"touched": self._wall_clock()}, self._stored.get(game)
        if old:
            answer = self._update(row, old)
            if not answer:
                return
            if answer.changed:
                self._stored[game] = old | row
                return
            if self.database.rows("SELECT 1 FROM games WHERE id = ? AND puzzle = ?", (old["id"], old["puzzle"])):
                if all(row[name] == old[name] for name in HISTORY):
                    return
                self.database.notices.append("This game has moved on in another window. Both versions are kept.")
        if answer := self.database.run(f"INSERT INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})", row):
            self._stored[game] = row | {"id": answer.new_id}

    def _update(self, row: Row, old: Row) -> Answer | None:
        """Rewrite a game, provided that its stored history is still the one that this copy last saw."""
        assignments = ", ".join(f"{n} = max({n}, :{n})" if n in NEVER_FALLING else f"{n} = :{n}" for n in row)
        unchanged = " AND ".join(f"{name} = :old_{name}" for name in ("id", *HISTORY))
        values = row | {f"old_{name}": value for name, value in old.items()}
        return self.database.run(f"UPDATE games SET {assignments} WHERE {unchanged}", values)

    def load(self, game_id: int) -> Game | None:
        for row in self.database.rows("SELECT * FROM games WHERE id = ?", (game_id,)):
            try:
                game = _as_game(row)
            except (ValueError, TypeError, AttributeError) as error:
                self.database.notices.append(f"That saved game is damaged, and is left as it is: {error}")
            else:
                self._stored[game] = dict(row)
                return game
        return None

    def id_of(self, game: Game) -> int | None:
        return self._stored.get(game, {}).get("id")

    def latest(self, daily: str | None = None) -> Game | None:
        """The unfinished game touched last; with a date, only that day's puzzle."""
        query = "SELECT id FROM games WHERE state = 'open' AND (? IS NULL OR daily = ?) ORDER BY touched DESC LIMIT 1"
        return next((self.load(row["id"]) for row in self.database.rows(query, (daily, daily))), None)

    def unfinished(self) -> list[SavedGame]:
        query = f"SELECT {', '.join(SavedGame._fields)} FROM games WHERE state = 'open' ORDER BY touched DESC"
        return [SavedGame(*row) for row in self.database.rows(query)]

    def delete(self, game_id: int) -> None:
        self.database.run("DELETE FROM games WHERE id = ?", (game_id,))

    def records(self) -> dict[str | None, LevelRecord]:
        rows = self.database.rows(
            """SELECT level, count(*), count(winning), count(CASE hints WHEN 0 THEN winning END),
                      min(winning), avg(winning)
               FROM (SELECT level, hints, CASE state WHEN 'won' THEN seconds END AS winning FROM games)
               GROUP BY level"""
        )
        return {level: LevelRecord(*figures) for level, *figures in rows}

    def best_before(self, game: Game) -> float | None:
        """The best time at this game's level, leaving this game out."""
        query = "SELECT min(seconds) FROM games WHERE state = 'won' AND level IS ? AND id IS NOT ?"
        return next((row[0] for row in self.database.rows(query, (game.level, self.id_of(game)))), None)

    def days_won(self) -> set[date]:
        rows = self.database.rows("SELECT DISTINCT daily FROM games WHERE state = 'won' AND daily = date(daily)")
        return {date.fromisoformat(row["daily"]) for row in rows}

    def settings(self) -> dict[str, str]:
        return dict(self.database.rows("SELECT name, value FROM settings"))

    def save_setting(self, name: str, value: str) -> None:
        self.database.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, value))


def _as_row(game: Game) -> Row:
    return {
        "puzzle": str(game.puzzle),
        "title": game.title,
        "level": game.level,
        "daily": game.daily,
        "state": "won" if game.won else "solved" if game.finished else "open",
        "revealed": game.revealed,
        "played": game.played,
        "checkpoint": game.checkpoint,
        "cursor": game.cursor,
        "blanks": game.grid.blanks,
        "seconds": game.seconds,
        "hints": game.hints,
        "moves": write_moves(game.moves),
    }


def _as_game(row: Row) -> Game:
    game = Game(Grid.parse(row["puzzle"]), row["title"], row["level"], row["daily"])
    game.replay(read_moves(row["moves"]), row["played"])
    game.revealed = bool(row["revealed"])
    game.checkpoint = row["checkpoint"]
    game.cursor = CELLS.index(row["cursor"])
    game.seconds = float(row["seconds"])
    game.hints = int(row["hints"])
    return game
