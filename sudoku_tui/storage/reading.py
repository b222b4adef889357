"""Puzzles from files."""

import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from sudoku_tui.core.grid import Grid
from sudoku_tui.formats.errors import ReadError
from sudoku_tui.formats.reader import read_text
from sudoku_tui.formats.record import Record


def read_records(
    path: str | os.PathLike[str], progress: Callable[[int], None] | None = None
) -> Iterator[Record | ReadError]:
    try:
        data = sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
    except OSError as error:
        raise ReadError(str(error.strerror).lower(), os.fspath(path)) from None
    if progress:
        progress(len(data))
    yield from read_text(data.decode(errors="replace"), os.fspath(path))


def read_puzzles(path: str | os.PathLike[str]) -> Iterator[Grid]:
    for item in read_records(path):
        if isinstance(item, ReadError):
            raise item
        yield item.grid
