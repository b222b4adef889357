"""`sudoku-tui validate`."""

import argparse

from sudoku_tui.cli import options
from sudoku_tui.cli.batch import Batch
from sudoku_tui.cli.prompts import ask_for_input_file
from sudoku_tui.cli.status import WRONG_CALL, tell
from sudoku_tui.formats.errors import ReadError
from sudoku_tui.formats.solutions import validate_answer
from sudoku_tui.formats.text import printable

SUMMARY = "check solutions"
EXAMPLE = "answer.dat --details"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="files to check; - is standard input (default: ask)")
    parser.add_argument("--details", action="store_true", help="list every repeat, even where sums already fail")
    parser.add_argument("--sums-only", action="store_true", help="judge only whether rows and columns add up to 45")
    options.add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    names = arguments.files or [ask_for_input_file("Enter name of test file: ", aside=arguments.json)]
    statuses = []
    for name in names:
        try:
            statuses.append(_check_file(name, arguments, name_it=len(names) > 1))
        except ReadError as error:
            tell(f"sudoku-tui: {error}")
            statuses.append(WRONG_CALL)
    return max(statuses)


def _check_file(name: str, arguments: argparse.Namespace, *, name_it: bool) -> int:
    with Batch(name, json_subject="grid" if arguments.json else None) as batch:
        if name_it and not arguments.json:
            batch.write(f"{printable(name)}:\n")
        for record in batch.records():
            report = validate_answer(record, details=arguments.details, sums_only=arguments.sums_only)
            batch.conclude("passed" if report.valid else "failed", failed=not report.valid)
            if arguments.json:
                batch.write_json(
                    grid=str(report.grid),
                    valid=report.valid,
                    failed_rows=report.failed_rows,
                    failed_columns=report.failed_columns,
                    problems=report.problems,
                    file=printable(name),
                )
            else:
                batch.write_lines([*report.problems, report.verdict], about=record)
    return batch.status
