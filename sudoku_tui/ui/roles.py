"""What drawn things are. A theme decides how each looks."""

from enum import IntEnum, auto


class Ink(IntEnum):
    TEXT = auto()
    STRONG = auto()
    MUTED = auto()
    ACCENT = auto()
    GOOD = auto()
    BAD = auto()
    WARNING = auto()
    LINE = auto()
    GIVEN = auto()
    ENTRY = auto()
    MARK = auto()


class Ground(IntEnum):
    PLAIN = auto()
    PEER = auto()  # shares a unit with the cursor
    MATCH = auto()  # the digit being looked for
    HINT = auto()
    CLASH = auto()
    CURSOR = auto()  # also a list's selection and the open tab
    PENCIL = auto()  # the cursor, in pencil mode


Style = tuple[Ink, Ground]
PLAIN: Style = (Ink.TEXT, Ground.PLAIN)
