"""Locked candidates: all of a unit's places for a digit lie where it crosses another unit."""

from collections.abc import Iterator
from functools import lru_cache

from sudoku_tui.core.geometry import BOXES, COLUMNS, DIGITS, ROWS, UNITS, Unit
from sudoku_tui.logic.bits import UNIT_MASKS, members
from sudoku_tui.logic.candidates import Candidates
from sudoku_tui.logic.phrases import only_places
from sudoku_tui.logic.step import Step
from sudoku_tui.logic.techniques.patterns import Pattern

# The name, the rating, and the rating when direct.
_FROM_BOX, _FROM_LINE = ("Pointing", 2.6, 1.7), ("Claiming", 2.8, 1.9)
_CROSSING = {
    unit: [other for other in (ROWS + COLUMNS if unit in BOXES else BOXES) if UNIT_MASKS[unit] & UNIT_MASKS[other]]
    for unit in UNITS
}
_MASKS = [
    (unit, UNIT_MASKS[unit], [(other, UNIT_MASKS[other]) for other in others]) for unit, others in _CROSSING.items()
]


def intersections(candidates: Candidates) -> Iterator[Step]:
    for digit, home, crossing in _all_locked(candidates):
        _, rating, _ = _kind(home)
        yield _pattern(candidates, digit, home, crossing).elimination(candidates, rating)


def direct_intersections(candidates: Candidates) -> Iterator[Step]:
    for digit, home, crossing in _all_locked(candidates):
        _, _, rating = _kind(home)
        neighbours = [unit for unit in _CROSSING[crossing] if unit.kind == home.kind]
        yield from _pattern(candidates, digit, home, crossing).direct_placements(candidates, rating, neighbours)


def _kind(home: Unit) -> tuple[str, float, float]:
    return _FROM_BOX if home.kind == "box" else _FROM_LINE


def _all_locked(candidates: Candidates) -> list[tuple[int, Unit, Unit]]:
    found = [(digit, *units) for digit in DIGITS for units in _locked(candidates.places[digit])]
    return sorted(found, key=lambda each: each[1].kind != "box")


@lru_cache(maxsize=256)  # a step leaves most digits as they were
def _locked(places: int) -> tuple[tuple[Unit, Unit], ...]:
    """Each unit whose places all lie in a crossing unit that has more, with that unit."""
    return tuple(
        (home, crossing)
        for home, home_mask, crossings in _MASKS
        if 2 <= (inside := places & home_mask).bit_count() <= 3
        for crossing, mask in crossings
        if inside & mask == inside != places & mask
    )


def _pattern(candidates: Candidates, digit: int, home: Unit, crossing: Unit) -> Pattern:
    cells = candidates.places[digit] & UNIT_MASKS[home]
    return Pattern(
        technique=_kind(home)[0],
        look=f"Look at {home}. Its places for {digit} all lie in one {crossing.kind}.",
        units=[home],
        argument=(
            f"{only_places(1 << digit, home, members(cells))} They also lie in {crossing}, "
            f"so the {digit} of that {crossing.kind} must be in one of them."
        ),
        marks=candidates.among(cells, 1 << digit),
        cleared_cells=UNIT_MASKS[crossing] & ~UNIT_MASKS[home],
        cleared_digits=1 << digit,
    )
