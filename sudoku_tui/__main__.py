import sys

from sudoku_tui.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
