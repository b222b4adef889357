"""Every way of writing one grid gives that grid."""

import pytest

from sudoku_tui.core.grid import Grid
from tests.formats.samples import BOXED, ENTRY, FRAME, cells, drawn, nine, read, record, rows, text, wrapped
from tests.grids import CLASHING, PUZZLE, SOLVED

CELL_RULE = "+---" * 9 + "+"
CELL_BARS = "| " + nine(" | ") + " |"
CSV = rows(sep=",", blank="")
FULL_WIDTH = str.maketrans("0123456789 ", "０１２３４５６７８９\u3000")

PLAIN = {
    **{f"blank {blank}": text(rows(blank=blank)) for blank in "0.xX_*-?·oO#e"},
    **{f"spaced blank {blank}": text(rows(sep=" ", blank=blank)) for blank in [*"0.x_*-?□–o#", "-1", "None", "__"]},
    **{f"{width} integers a line": text(wrapped(width)) for width in (1, 2, 3, 5, 8, 10, 16, 20, 27, 40, 80, 81)},
    **{f"{width} digits a line": text(wrapped(width, sep="")) for width in (3, 27, 41, 72, 80)},
    "integers with commas": ",\n".join(wrapped(20, sep=", ")),
    "ragged integers": text(str(PUZZLE)[0], " ".join(str(PUZZLE)[1:30]), " ".join(str(PUZZLE)[30:])),
    "one a line, rows apart": "\n\n".join(rows(sep="\n")),
    "a row broken in two": text(rows(sep=" ")).replace("5 3 0 0 ", "5 3 0 0\n"),
    "two rows joined": text(rows(sep=" ")).replace("\n", " ", 1),
    "nine groups": " ".join(rows()),
    "nine groups with slashes": "/".join(rows()),
    "nine groups with commas": ",".join(rows(blank=".")),
    "nine rows with semicolons": ";".join(rows(sep=",")),
    "nine rows with bars": "|".join(rows(sep=",")),
    "rows that end in semicolons": text(drawn(nine(",") + ";", blank="*")),
    "rows that end in backslashes": text(drawn(nine(" ") + "\\")),
    "dashes between cells": text(rows(sep="-")),
    "bulleted rows": text(drawn("- " + nine(" "))),
    "letters as blanks on a line": "".join(rows(blank="o")) + " Monday",
    "hashes as blanks on a line": "".join(rows(blank="#")),
    "a word before 81 integers": "Monday: " + wrapped(81)[0],
    "a word after 81 fields": ",".join([*CSV, "easy"]),
    "three bands": " ".join(wrapped(27, sep="")),
    "no final newline": "\n".join(rows()),
    "indented": text(drawn("\t" + nine(" ") + " \t")),
    "wide spacing": text(rows(sep="   ")),
    "zero padded": text(drawn(nine(" ", "0{}"), blank="0")),
    "groups": text(drawn("{}{}{} {}{}{} {}{}{}", rule="")),
    "stray blank line": text(rows()[:8], "", rows()[8:]),
    "line of spaces": text(" " * 12, rows(), " " * 17),
    "size line": text("9", rows(sep=" ")),
    "box size line": text("3 3", "", rows(sep=" ")),
    "side and box size": text("9 3 3", rows(sep=" ")),
    "size line and end mark": text("3 3", rows(sep=" "), "0 0"),
    "seconds below": text(rows(), "0.00123"),
    "nanoseconds below": text(rows(), "1234567 ns"),
    "banner of hashes": text("#" * 9, rows(), "#" * 9),
    "count and size": text("1", "9x9", rows()),
    "date above": text("2024-03-01", rows()),
    "title with digits": text("Puzzle 123456789 of 1 2 3", rows()),
    "underlined title": text("Sudoku", "---------", rows()),
    "short title": text("P1", rows()),
    "comments": text("/* old:", rows(SOLVED), "*/", "// 1 2 3", rows()[:4], "# half", rows()[4:]),
    "comments before rows": text(drawn("/* {n} */ " + nine(" "))),
    "comments after rows": text(drawn(nine(" ") + "  # row {n}")),
    "full-width digits": text(rows(sep=" ")).translate(FULL_WIDTH),
    "no-break spaces": text(rows(sep="\xa0")),
    "zero-width spaces": text(rows(sep="\u200b")),
    "Ctrl-Z": text(rows()) + "\x1a",
    "colour codes": text(drawn(nine(" ", "\x1b[1;32m{}\x1b[0m"))),
    "quoted in a mail": text(drawn("> " + nine(" "))),
    "code fence": text("Try this:", "```text", rows(), "```", "Good luck!"),
    "spaces as blanks": text(rows(blank=" ")),
    "spaces as blanks, trimmed": text(row.rstrip() for row in rows(blank=" ")),
    "spaces as blanks, spaced": text(rows(sep=" ", blank=" ")),
    "spaces as blanks, one line": "".join(rows(blank=" ")),
    "numpy.savetxt": text(drawn(nine(" ", "{}.000000000000000000e+00"), blank="0")),
    "floats with a bare point": text(drawn(nine(" ", "{}."), blank="0")),
}
DRAWN = {
    "framed": text(FRAME, drawn(BOXED, rule=FRAME), FRAME),
    "framed, spaces": text(FRAME, drawn(BOXED, blank=" ", rule=FRAME), FRAME),
    "every cell": text(CELL_RULE, *([row, CELL_RULE] for row in drawn(CELL_BARS, blank=" "))),
    "tall cells": text(*([CELL_RULE, "|   " * 9 + "|", row, "|   " * 9 + "|"] for row in drawn(CELL_BARS, blank=" "))),
    "double bars": text(drawn("||" + "| {} | {} | {} |" * 3 + "|", blank=" ", rule="=" * 41)),
    "bars only between": text(rows(sep="|", blank=" ")),
    "bracketed cells": text(drawn(nine("", "[{}]"), blank=" ")),
    "simple sudoku": text("*-----------*", drawn("|{}{}{}|{}{}{}|{}{}{}|", rule="|---+---+---|"), "*-----------*"),
    "rules like rows": text(drawn("|{}{}{}|{}{}{}|{}{}{}|", rule="|---|---|---|")),
    "dashes for both": text(drawn(nine(""), blank="-", rule="---------")),
    "spaced rule": text(drawn("{} {} {} | {} {} {} | {} {} {}", rule="- - - + - - - + - - -")),
    "stars as walls": text("*" * 25, drawn(BOXED.replace("|", "*"), rule="*" * 25), "*" * 25),
    "letters as corners": text(drawn(BOXED, rule=FRAME.replace("+", "o"))),
    "slanted corners": text("/" + "-" * 23 + "\\", drawn(BOXED), "\\" + "-" * 23 + "/"),
    "exclamation marks": text(drawn("{}{}{}!{}{}{}!{}{}{}", rule="---!---!---")),
    "unicode": text("┌───────┬───────┐", drawn(BOXED.replace("|", "│"), rule="├───────┼───────┤"), "└───────┴───────┘"),
    "letters and numbers": text("    1 2 3   4 5 6   7 8 9", "  " + FRAME, drawn("{a} " + BOXED, rule=FRAME), FRAME),
    "labels, spaces": text("    1 2 3   4 5 6   7 8 9", "  " + FRAME, drawn("{a} " + BOXED, blank=" ", rule=FRAME)),
    "numbers and letters": text("    A B C   D E F   G H I", drawn("{n} " + BOXED + " {n}", rule=FRAME)),
    "labels above and below": text("  1 2 3 4 5 6 7 8 9", drawn("{a} " + nine(" ")), "  1 2 3 4 5 6 7 8 9"),
    "column numbers only": text("  1 2 3   4 5 6   7 8 9", FRAME, drawn(BOXED, rule=FRAME), FRAME),
    "AMPL": text("param given:", "  1 2 3 4 5 6 7 8 9 :=", drawn("{n} " + nine(" "))).rstrip() + " ;",
    "r and c": text("   c1 c2 c3 c4 c5 c6 c7 c8 c9", drawn("r{n} " + nine("  "))),
    "row words": text(drawn("Row {n}: " + nine(""))),
    "rows as assignments": text(drawn("row{n} = " + nine(" "))),
    "numbered list": text(drawn("{n}. " + nine(" "))),
    "numbered with colons": text(drawn("{n}: " + nine(""))),
    "markdown": text("|   " * 9 + "|", "|:-:" * 9 + "|", drawn(CELL_BARS, blank=" ")),
    "markdown, header": text(CELL_BARS.format(*"123456789"), "|---" * 9 + "|", drawn(CELL_BARS, blank=" ")),
    "markdown, labels": text(
        "|  " + CELL_BARS.format(*"ABCDEFGHI"), "|---" * 10 + "|", drawn("| **{n}** " + CELL_BARS)
    ),
}
SHEETS = {
    **{f"empty fields {sep!r}": text(rows(sep=sep, blank="")) for sep in (",", ";", "\t", ", ")},
    "quoted": text(drawn(nine(",", '"{}"'), blank="")),
    "each row in one field": text(f'"{row}"' for row in CSV),
    "separator hint": text("sep=;", rows(sep=";", blank="")),
    "trailing separator": text(f"{row}," for row in CSV),
    "trailing separator but last": ",\n".join(rows(sep=",")),
    "one trailing tab": text(rows(sep="\t")).replace("\n", "\t\n", 1),
    "data frame": text(",0,1,2,3,4,5,6,7,8", drawn("{i}," + nine(","), blank="")),
    "data frame, no index": text("0,1,2,3,4,5,6,7,8", CSV),
    "data frame, no header": text(drawn("{i}," + nine(","), blank="")),
    "data frame, printed": text("   0  1  2  3  4  5  6  7  8", drawn("{i}  " + nine("  "), blank="NaN")),
    "named index": text("row,1,2,3,4,5,6,7,8,9", drawn("{n}," + nine(","), blank="")),
    "header that would clash": text("1,2,3,4,5,6,7,8,9", CSV),
    "floats": text(",".join(cell and f"{cell}.0" for cell in row) for row in cells(blank="")),
    "decimal commas": text(";".join(cell and f"{cell},0" for cell in row) for row in cells(blank="")),
    "R": text('"",' + ",".join(f'"V{n}"' for n in range(1, 10)), drawn('"{n}",' + nine(","), blank="NA")),
    "letter labels": text(",A,B,C,D,E,F,G,H,I", drawn("{a}," + nine(","), blank="")),
    "title and margins": text("Monday,,,,,,,,,,", "," * 10, (f",{row}," for row in CSV), "," * 10, "," * 10),
    "gaps between boxes": text(drawn("{},{},{},,{},{},{},,{},{},{}", blank="", rule="," * 10)),
    "81 fields": text(",".join(f"c{n}" for n in range(81)), ",".join(CSV)),
    "81 numbered fields": text(",".join(map(str, range(81))), ",".join(CSV)),
}
LAYOUTS = PLAIN | DRAWN | SHEETS


@pytest.mark.parametrize("name", LAYOUTS)
def test_layout(name):
    assert read(LAYOUTS[name]) == [PUZZLE]


@pytest.mark.parametrize(
    "blank, sep", [("0", ""), (".", ""), ("-", ""), ("_", " "), ("", ","), (" ", ""), (" ", "|"), ("o", ""), ("#", " ")]
)
@pytest.mark.parametrize("row", [0, 4, 8])
def test_an_empty_row_is_a_row(blank, sep, row):
    grid = Grid(0 if cell // 9 == row else digit for cell, digit in enumerate(PUZZLE))
    assert read(text(rows(grid, sep, blank))) == [grid]


@pytest.mark.parametrize(
    "template, blank", [(nine(","), ""), ("{i}," + nine(","), ""), (BOXED, " "), (BOXED[2:-2], " "), (nine(""), " ")]
)
@pytest.mark.parametrize("column", [0, 4, 8])
def test_an_empty_column_is_a_column(template, blank, column):
    grid = Grid(0 if cell % 9 == column else digit for cell, digit in enumerate(PUZZLE))
    assert read(text(drawn(template, grid, blank))) == [grid]


@pytest.mark.parametrize("digits", ["123456789" * 9, "".join(digit * 9 for digit in "123456789"), str(CLASHING)])
@pytest.mark.parametrize("sep", ["", " ", ","])
def test_clashing_digits_are_not_a_reading_error(digits, sep):
    grid = Grid.parse(digits)
    assert read(text(rows(grid, sep))) == [grid]


def test_a_first_row_of_0_to_8_that_fits_is_a_row():
    grid = Grid.parse("012345678" + "0" * 71 + "1")
    assert read(text(rows(grid, ","))) == [grid]


def marked(template):
    words = [str(digit or "".join(sorted({"1", "9", str(SOLVED[cell])}))) for cell, digit in enumerate(PUZZLE)]
    return [template.format(*words[start : start + 9]) for start in range(0, 81, 9)]


def test_pencil_marks():
    lines = marked("| {:4} {:4} {:4}" * 3 + "|")
    found = record(text(".------.------.", lines[:3], ":------+------:", lines[3:], "'------'------'"))
    assert (found.grid, found.entries) == (PUZZLE, None)
    assert found.marks[:3] == (set(), set(), {1, 4, 9})


def test_sdx_keeps_entries_apart():
    found = record(text(marked(nine(" "))).replace("149", "u4", 1))
    assert (found.grid, found.entries, found.marks[3]) == (PUZZLE, ENTRY, {1, 6, 9})


def test_givens_then_progress_then_marks_are_one_puzzle():
    marks = text(marked(nine(" "))).replace("149", "4", 1)
    found = record(text(rows(), "", rows(PUZZLE.with_digit(2, 4)), "") + marks)
    assert (found.grid, found.entries, found.marks[3]) == (PUZZLE, ENTRY, {1, 6, 9})


def test_sdk_state_is_progress():
    state = rows(PUZZLE.with_digit(2, 4), blank=".")
    found = record(text("#ASomeone", "#DMonday", "[Puzzle]", rows(), "[State]", state, "[Colours]", rows(Grid())))
    assert (found.grid, found.title, found.entries) == (PUZZLE, "Monday", ENTRY)


def test_hodoku_plus_signs_are_entries():
    found = record(f":0000:x:53+4{str(PUZZLE)[3:].replace('0', '.')}:112 212::")
    assert (found.grid, found.title, found.entries) == (PUZZLE, "", ENTRY)
