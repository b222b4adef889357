"""The SQLite file: opening it, its schema, and carrying on when it is damaged, too new or cannot be written."""

import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

FILE_NAME = "games.sqlite3"

# Item n takes a database from version n to n + 1. Released items never change.
MIGRATIONS = (
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            puzzle TEXT NOT NULL,
            title TEXT NOT NULL,
            level TEXT,
            daily TEXT,
            state TEXT NOT NULL,
            revealed INTEGER NOT NULL,
            played INTEGER NOT NULL,
            checkpoint INTEGER,
            cursor INTEGER NOT NULL,
            blanks INTEGER NOT NULL,
            seconds REAL NOT NULL,
            hints INTEGER NOT NULL,
            touched REAL NOT NULL,
            moves TEXT NOT NULL
        )""",
        "CREATE INDEX games_by_state ON games (state, touched)",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
)
VERSION = len(MIGRATIONS)

Values = Sequence[object] | dict[str, Any]


class Answer(NamedTuple):
    rows: list[Any]
    changed: int
    new_id: int | None


class _TooNewError(Exception):
    pass


class Database:
    """No failure leaves this class: a statement that cannot run answers None, and `trouble` says why."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.trouble = ""
        self.notices: list[str] = []  # for the player, to be shown once each
        self._connection: sqlite3.Connection | None = None
        self._inode = 0
        self._read_only_because: Exception | None = None
        self._warned = False

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        answer = self._run(query, values)
        return answer.rows if answer else []

    def change(self, statement: str, values: Values = ()) -> Answer | None:
        """Run one statement as a transaction of its own. When this returns, the change is on the disk."""
        answer = self._run(statement, values)
        if not (answer or self._warned):
            self._warned = True
            self.notices.append(f"The game is not being saved: {self.trouble}")
        return answer

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = self._read_only_because = None

    def _run(self, statement: str, values: Values) -> Answer | None:
        self.trouble = ""
        try:
            try:
                return self._execute(statement, values)
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    raise
                self._set_aside()
                return self._execute(statement, values)
        except (sqlite3.Error, OSError, _TooNewError) as error:
            cause = self._read_only_because or error
            self.trouble = f"{str(getattr(cause, 'strerror', cause)).lower()} ({self.path})"
            return None
        finally:
            if self.trouble or self._read_only_because:
                self.close()  # the next statement starts afresh, in case the trouble has passed

    def _execute(self, statement: str, values: Values) -> Answer:
        cursor = (self._connection or self._open()).execute(statement, values)
        return Answer(cursor.fetchall(), cursor.rowcount, cursor.lastrowid)

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            connection = self._connect(self.path)
            connection.execute("PRAGMA synchronous = FULL")
            _migrate(connection)
        except sqlite3.OperationalError as error:
            if "locked" in str(error) or not self.path.exists():
                raise
            # Even a reader of a write-ahead log needs to write beside it. This way, stored games can still be opened.
            self.close()
            self._read_only_because = error
            connection = self._connect(f"{self.path.absolute().as_uri()}?immutable=1")
            if _version(connection) != VERSION:
                raise
        return connection

    def _connect(self, name: Path | str) -> sqlite3.Connection:
        self._connection = sqlite3.connect(name, uri=isinstance(name, str), timeout=1, isolation_level=None)
        self._connection.row_factory = sqlite3.Row
        self._inode = self.path.stat().st_ino
        if _version(self._connection) > VERSION:
            raise _TooNewError("it was written by a newer version of sudoku-tui")
        return self._connection

    def _set_aside(self) -> None:
        self.close()
        if self.path.stat().st_ino != self._inode:
            return  # another copy of the program has done it already
        stem = f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{time.time_ns() % 10**6:06}.sqlite3"
        for suffix in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                self.path.with_name(FILE_NAME + suffix).rename(self.path.with_name(stem + suffix))
        self.notices.append(f"The saved games were damaged. They are set aside in {self.path.with_name(stem)}")


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _migrate(connection: sqlite3.Connection) -> None:
    if _version(connection) < VERSION:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            # Asked again under the lock, since another copy may have started at the same moment.
            for version in range(_version(connection), VERSION):
                for statement in MIGRATIONS[version]:
                    connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {version + 1}")
    # One flush to the disk a move, where the default journal takes three. If another copy holds the file, that will do.
    with suppress(sqlite3.OperationalError):
        connection.execute("PRAGMA journal_mode = WAL")


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    """Python raises the base class itself for a corrupt file, and subclasses for locks, full disks and the rest."""
    return type(error) is sqlite3.DatabaseError or str(error).startswith(("no such", "Could not decode"))
