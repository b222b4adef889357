"""The entry point: which command was asked for, and how it ends."""

import argparse
import errno
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress

from sudoku_tui import __version__
from sudoku_tui.cli import convert, explain, generate, grade, play, printing, solve, validate
from sudoku_tui.cli.status import BUG, BY_SIGNAL, WRONG_CALL, UsageError, tell
from sudoku_tui.formats.errors import ReadError
from sudoku_tui.storage.crashes import record_crash
from sudoku_tui.storage.writing import WriteError

COMMANDS = {
    "play": play,
    "validate": validate,
    "solve": solve,
    "convert": convert,
    "generate": generate,
    "grade": grade,
    "explain": explain,
    "print": printing,
}
SIGPIPE = 13
OUTPUT_ERRORS = (errno.EPIPE, errno.EINVAL, errno.ENOSPC, errno.EFBIG, errno.EIO, errno.EBADF)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sudoku-tui",
        description="Play, check and solve Sudoku. With no command, the menu opens.",
        epilog="example: sudoku-tui validate sudoku1.dat",
    )
    parser.add_argument("--version", action="version", version=f"sudoku-tui {__version__}")
    parser.set_defaults(run=play.open_menu)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, module in COMMANDS.items():
        command = commands.add_parser(
            name,
            help=module.SUMMARY,
            description=f"{module.SUMMARY.capitalize()}.",
            epilog=f"example:\n  sudoku-tui {name} {module.EXAMPLE}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    _prepare_process()
    try:
        try:
            return int(arguments.run(arguments))
        finally:
            sys.stdout.flush()
    except (ReadError, WriteError, UsageError) as error:
        tell(f"sudoku-tui: {error}")
        return WRONG_CALL
    except KeyboardInterrupt:
        return BY_SIGNAL + signal.SIGINT
    except Exception as error:
        if isinstance(error, OSError) and error.errno in OUTPUT_ERRORS and not error.filename:
            return _after_lost_output(error)
        tell(f"sudoku-tui: an unexpected error occurred. Any game in progress was kept. {record_crash(error)}")
        return BUG


def _prepare_process() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):
                errors = "surrogateescape" if stream is sys.stdin else "replace"
                stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors=errors)
    # Ending by an exception lets temporary files and workers be cleared away.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(BY_SIGNAL + number))


def _after_lost_output(error: OSError) -> int:
    # Python would try the same write again as it exits, and complain.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if error.errno in (errno.EPIPE, errno.EINVAL):  # the second is how Windows reports a closed pipe
        return BY_SIGNAL + SIGPIPE
    tell(f"sudoku-tui: cannot write the output: {str(error.strerror).lower()}")
    return WRONG_CALL
