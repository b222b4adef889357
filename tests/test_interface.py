"""The public Python interface, which is kept for good."""

import doctest
import subprocess
import sys

import sudoku_tui
from tests.drivers import ROOT, environment

MANUAL = ROOT / "docs" / "python.md"


def test_it_never_imports_curses():
    program = "import sys; from sudoku_tui import *; sys.exit('curses' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], env=environment(), check=False).returncode == 0


def test_the_manual_names_all_of_it():
    assert [name for name in sudoku_tui.__all__ if f"`{name}" not in MANUAL.read_text(encoding="utf-8")] == []


def test_the_examples_in_the_manual(monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, tried = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert (failed, tried > 5) == (0, True)
