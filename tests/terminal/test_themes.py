import pytest

from sudoku_tui.terminal.themes import DEFAULT, THEMES, Shades, appearance
from sudoku_tui.ui.roles import PLAIN, Ground, Ink


@pytest.mark.parametrize("column", Shades._fields)
@pytest.mark.parametrize("theme", [*THEMES, "monochrome"])
def test_every_theme_keeps_the_background_and_tells_the_roles_apart(theme, column):
    def look(ink, ground=Ground.PLAIN):
        return appearance((ink, ground), theme, column)

    assert appearance(PLAIN, theme, column) == (DEFAULT, DEFAULT, False, False, False)
    assert all(look(ink).background == DEFAULT for ink in Ink)
    for ground in Ground:
        assert look(Ink.GIVEN, ground) != look(Ink.ENTRY, ground)
        assert (
            ground is Ground.PLAIN
            or (ground, theme) == (Ground.PEER, "monochrome")
            or look(Ink.GIVEN, ground) != look(Ink.GIVEN)
        )
        assert column != "basic" or all(max(look(ink, ground)[:2]) < 8 for ink in Ink)
