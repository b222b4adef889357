"""What the application asks of a pane."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from sudoku_tui.ui.canvas import Area
from sudoku_tui.ui.keymap import dispatch

if TYPE_CHECKING:
    from sudoku_tui.ui.app import App


class Pane(ABC):
    name = ""  # heads its keys in the help
    tab = ""  # the tab that is lit while it is open
    about = ""  # a paragraph for the help
    escape_hint = "back"
    takes_text = False  # letters are text here, so `q` and `?` are not commands
    takes_paste = False  # a rush of typed characters is a paste, on terminals that do not mark one

    def __init__(self, app: App) -> None:
        self.app = app

    @abstractmethod
    def draw(self, area: Area) -> None: ...

    def press(self, key: str) -> bool:
        """Act on a key, or answer False to leave it to the application."""
        return dispatch(self, key)

    def is_timed(self) -> bool:
        """Whether the game's clock runs while this pane is in view."""
        return False

    def offers(self, key: str) -> bool:
        """Whether the footer should show the binding that starts with this key just now."""
        return True

    def paste(self, text: str) -> None:
        self.app.type_in(text)

    def closed(self) -> None:  # noqa: B027 (most panes have nothing to stop)
        """Stop any work that was only for this pane."""


class Dialog(Pane):
    """A pane of a line or two above the footer. The pane below it stays in view."""

    escape_hint = "cancel"

    def rows(self, width: int) -> int:
        return 1

    def paste(self, text: str) -> None:
        """Pasted text is never an answer to a question."""
