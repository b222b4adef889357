"""How each role looks. No theme paints the page: the terminal keeps its own background."""

from typing import NamedTuple

from sudoku_tui.ui.roles import Ground, Ink, Style

DEFAULT = -1  # the terminal's own colour
# The basic colours in ANSI order. Windows numbers them otherwise, so the painter looks them up by name.
BASIC_NAMES = ("BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE")
BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)


class Shades(NamedTuple):
    """One role's colour: of the 256 for a dark, a light or an unknown background, and of the basic eight."""

    dark: int = DEFAULT
    light: int = DEFAULT
    unknown: int = DEFAULT
    basic: int = DEFAULT


class Appearance(NamedTuple):
    foreground: int = DEFAULT
    background: int = DEFAULT
    bold: bool = False
    underline: bool = False
    reverse: bool = False


_INKS = {
    Ink.MUTED: Shades(246, 242, 244),
    Ink.ACCENT: Shades(75, 25, 32, CYAN),
    Ink.GOOD: Shades(114, 28, 28, GREEN),
    Ink.BAD: Shades(210, 160, 167, RED),
    Ink.WARNING: Shades(221, 130, 166, MAGENTA),
    Ink.LINE: Shades(242, 246, 244, BLUE),
    Ink.ENTRY: Shades(81, 26, 32, CYAN),
    Ink.MARK: Shades(249, 240, DEFAULT),
}
# On an unknown background a faint tint could be a glaring one, so only the strong grounds are used, under black ink.
_GROUNDS = {
    Ground.PEER: Shades(236, 254),
    Ground.MATCH: Shades(23, 158, 152, GREEN),
    Ground.HINT: Shades(58, 229, 229, YELLOW),
    Ground.CLASH: Shades(52, 224, 217, RED),
    Ground.CURSOR: Shades(25, 153, 117, CYAN),
    Ground.PENCIL: Shades(54, 183, 183, MAGENTA),
}
_PEER_INK = Shades(unknown=136, basic=GREEN)  # in place of the faint tint
_BOLD_INKS = {Ink.STRONG, Ink.GIVEN, Ink.GOOD, Ink.BAD, Ink.WARNING}


class Theme(NamedTuple):
    inks: dict[Ink, Shades]
    grounds: dict[Ground, Shades]
    solid: bool = False  # strong grounds under black ink, even where the background is known


THEMES = {
    "default": Theme(_INKS, _GROUNDS),
    "high-contrast": Theme(
        {
            Ink.ACCENT: Shades(51, 19, DEFAULT, CYAN),
            Ink.ENTRY: Shades(51, 19, 33, CYAN),
            Ink.GOOD: Shades(46, 22, DEFAULT, GREEN),
            Ink.BAD: Shades(210, 124, 196, RED),
            Ink.WARNING: Shades(226, 90, DEFAULT, MAGENTA),
        },
        _GROUNDS | {Ground.CURSOR: Shades(unknown=51, basic=CYAN), Ground.HINT: Shades(unknown=226, basic=YELLOW)},
        solid=True,
    ),
    # Blue against orange, in place of green against red.
    "colour-blind": Theme(
        _INKS
        | {
            Ink.GOOD: Shades(117, 25, 32, CYAN),
            Ink.BAD: Shades(214, 130, 166, YELLOW),
            Ink.WARNING: Shades(229, 238, DEFAULT),
        },
        _GROUNDS
        | {
            Ground.MATCH: Shades(240, 250, 250, WHITE),
            Ground.HINT: Shades(17, 230, 230, WHITE),
            Ground.CLASH: Shades(94, 222, 214, YELLOW),
            Ground.PENCIL: Shades(96, 182, 175, MAGENTA),
        },
    ),
}


def appearance(style: Style, theme: str, column: str) -> Appearance:
    """`column` names a field of `Shades`. A theme that is not in `THEMES` has no colour."""
    ink, ground = style
    bold = ink in _BOLD_INKS
    if theme not in THEMES:
        underline = ground in (Ground.MATCH, Ground.HINT)
        return Appearance(bold=bold, underline=underline, reverse=ground >= Ground.CLASH)
    inks, grounds, solid = THEMES[theme]
    foreground = getattr(inks.get(ink, Shades()), column)
    shades = grounds.get(ground, Shades())
    if column in ("dark", "light") and not (solid and ground > Ground.PEER):
        # Grey ink would sink into a strong ground.
        faint = ink in (Ink.MUTED, Ink.MARK, Ink.ACCENT) and ground >= Ground.CURSOR
        return Appearance(DEFAULT if faint else foreground, getattr(shades, column), bold)
    if (background := shades.basic if column == "basic" else shades.unknown) == DEFAULT:
        is_recoloured = ground is Ground.PEER and ink is not Ink.ENTRY
        return Appearance(getattr(_PEER_INK, column) if is_recoloured else foreground, bold=bold)
    if column == "basic":
        # Bold would turn black to grey here, so an underline tells an entry from a given.
        return Appearance(BLACK, background, underline=ink is Ink.ENTRY)
    return Appearance(19 if ink is Ink.ENTRY else 16, background, bold)
