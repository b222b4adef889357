"""Where things are kept: the user's data folder, and the puzzles that ship with the program."""

import os
from pathlib import Path

from sudoku_tui.storage.paths import typed_path

_PACKAGE = Path(__file__).resolve().parent.parent


def data_folder() -> Path:
    if home := os.environ.get("SUDOKU_TUI_HOME"):
        return typed_path(home)
    from platformdirs import user_data_path

    return user_data_path("sudoku-tui", appauthor=False)


def bundled_folder() -> Path:
    """Inside the package when installed from a wheel, and beside it in a checkout."""
    installed = _PACKAGE / "puzzles"
    return installed if installed.is_dir() else _PACKAGE.parent / "puzzles"


def bundled_files() -> list[Path]:
    return sorted(bundled_folder().iterdir())


def bundled_stand_in(name: str) -> Path | None:
    """The bundled file of that bare name, unless the current folder has its own."""
    return None if os.path.lexists(name) else next((path for path in bundled_files() if path.name == name), None)
