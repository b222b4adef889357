"""The installed wheel, in a Windows console under Wine. `.ci/wine/run` sets up what these need."""

import os
import subprocess

import pytest

from sudoku_tui import read_puzzles
from tests.drivers import KEY_BYTES, InTerminal, environment
from tests.grids import PUZZLE, SOLVED, UNSOLVABLE

PROGRAM = [os.environ["WINE"], os.environ["WINDOWS_EXE"], "-m", "sudoku_tui"]
WINE_KEYS = KEY_BYTES | {"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D"}


class InConsole(InTerminal):
    def __init__(self, folder, *arguments):
        self.folder = folder
        variables = {"SUDOKU_TUI_HOME": "data", "PYTHONPATH": None, "RIG_CLICKS": "click"}
        super().__init__(*arguments, program=PROGRAM, cwd=folder, **variables)

    def press(self, *keys):
        for key in keys:
            self.write(WINE_KEYS.get(key, key))

    def click(self, y, x):
        (self.folder / "draft").write_text(f"{y} {x}")
        (self.folder / "draft").rename(self.folder / "click")


@pytest.fixture
def start(tmp_path):
    opened = []

    def open_console(*arguments):
        opened.append(InConsole(tmp_path, *arguments))
        opened[-1].expect("quit")
        return opened[-1]

    yield open_console
    for console in opened:
        console.close()


def test_playing_to_the_win(start):
    console = start()
    console.press("1", "b", "1")
    console.expect("2 cells left", "┏━━━━━┯")
    console.press("left", "left", "left", "5")
    console.expect("Failed!! 5 is already in row 1")
    console.press("2", "backspace", "2", "up", *["right"] * 5, "7")
    console.expect("Congratulations!! You have won")
    console.press("q")
    console.expect("Goodbye!")
    assert console.exit_status() == 0


def test_resuming_after_a_kill(start):
    console = start()
    console.press("1", "b", "1", "tab", "2")
    console.expect("1 cell left")
    console.close()
    console = start()
    console.press("2")
    console.expect("1 cell left", "r1c7 your 2")
    console.press("ctrl-c")
    console.expect("Goodbye!")


def test_validating_a_file(start):
    console = start()
    console.press("v", *"sudoku3.dat", "enter")
    console.expect("Failed on column 6", "Failed on column 7", "Sudoku Failed tests.")
    console.press("esc")
    console.expect("Continue")


def test_solving_and_saving(start, tmp_path):
    (tmp_path / "my folder").mkdir()
    (tmp_path / "my folder" / "Zoë.dat").write_text(str(PUZZLE), encoding="utf-16")
    console = start()
    console.press("s", *"my", "tab", "tab", "enter")
    console.expect("Press s to solve")
    console.press("s")
    console.expect("Save as: Zoë-solution.dat")
    console.press(*"ăé.dat", "enter")
    console.expect("Saved to")
    assert list(read_puzzles(tmp_path / "ăé.dat")) == [SOLVED]


def test_the_mouse(start):
    console = start()
    console.click_on("New game")
    console.click_on("Bundled puzzles")
    console.click_on("Warm-up")
    console.expect("2 cells left")
    console.click(3, 41)
    console.expect("r1c7")


def test_pasting_a_drawn_grid(start):
    console = start()
    console.press("1", "t")
    console.expect("Type the puzzle")
    console.write("".join(f"| {' '.join(map(str, row))} |\r" for row in PUZZLE.to_list()))
    console.expect("30 givens", "Rating: 1.2")


def test_a_collection_with_two_jobs(tmp_path):
    (tmp_path / "many.sdm").write_text(f"{PUZZLE}\n{PUZZLE}\n{UNSOLVABLE}\n" * 20_000)
    arguments = [*PROGRAM, "solve", "many.sdm", "-o", "out.sdm", "--jobs", "2"]
    variables = environment(PYTHONPATH=None, PYTHONPROFILEIMPORTTIME=1)
    done = subprocess.run(arguments, cwd=tmp_path, env=variables, input=b"", capture_output=True, check=False)
    assert done.returncode == 1
    assert done.stderr.count(b" sudoku_tui.core.solver") == 3, "the program and two workers each import the solver"
    assert list(read_puzzles(tmp_path / "out.sdm")) == [SOLVED, SOLVED, UNSOLVABLE] * 20_000
