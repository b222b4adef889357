"""Unique rectangles and longer loops: cells in which two digits could change places unnoticed."""

from collections.abc import Iterator

from sudoku_tui.core.geometry import UNITS, UNITS_OF
from sudoku_tui.core.wording import cell_names
from sudoku_tui.logic.bits import UNIT_MASKS, mask_of, members, union
from sudoku_tui.logic.candidates import Candidates
from sudoku_tui.logic.phrases import box_around, digit_names, unit_names
from sudoku_tui.logic.step import Step
from sudoku_tui.logic.techniques.deadly import Escape, escapes

_RATINGS = {4: 4.5, 6: 4.6, 8: 4.7}
_LONG_LOOP_RATING = 5.0
_CELLS_OF_UNIT = [UNIT_MASKS[unit] for unit in UNITS]
_UNITS_OF_CELL = [mask_of(map(UNITS.index, units)) for units in UNITS_OF]


def unique_loops(candidates: Candidates) -> Iterator[Step]:
    found = []
    for pair, loop in _loops(candidates):
        extras = {cell: digits for cell in members(loop) if (digits := candidates.options[cell] ^ pair)}
        found += [(_rating(loop, escape), escape, pair, loop) for escape in escapes(candidates, extras)]
    for rating, escape, pair, loop in sorted(found, key=lambda each: (each[0], each[1].type)):
        cells = members(loop)
        boxes = sorted({box_around(cell) for cell in cells})
        yield Step(
            technique="Unique rectangle" if len(cells) == 4 else "Unique loop",
            rating=rating,
            eliminations=escape.eliminations,
            look=f"Look at {digit_names(pair)} in {unit_names(boxes)}. The puzzle has only one solution.",
            region=frozenset(cell for box in boxes for cell in box.cells),
            reason=(
                f"If {cell_names(cells)} held only {digit_names(pair)}, the two digits could change places, "
                f"and the puzzle would have two solutions. {escape.argument}"
            ),
            cells=frozenset(cells).union(cell for cell, _ in escape.marks),
            marks=frozenset(candidates.among(loop, union(candidates.options[cell] for cell in cells)) + escape.marks)
            - set(escape.eliminations),
        )


def _rating(loop: int, escape: Escape) -> float:
    return round(_RATINGS.get(loop.bit_count(), _LONG_LOOP_RATING) + min(escape.subset_size - 1, 3) / 10, 1)


def _loops(candidates: Candidates) -> Iterator[tuple[int, int]]:
    """Each pair of digits with each of its loops. A loop is found from the first cell that has only the pair."""
    pools: dict[int, int] = {}
    for start in members(candidates.bivalue):
        pair = candidates.options[start]
        one, other = members(pair)
        pools[pair] = pools.get(pair, candidates.places[one] & candidates.places[other]) ^ 1 << start
        if pools[pair].bit_count() >= 3:
            for loop in _closed(candidates, pair, pools[pair], 1 << start, _UNITS_OF_CELL[start], 0, 0):
                yield pair, loop


def _closed(
    candidates: Candidates, pair: int, pool: int, loop: int, with_one: int, with_other: int, extras: int
) -> Iterator[int]:
    """Deal the two digits out over cells of the pool, until every unit that has one of them has the other too."""
    if with_one == with_other:
        yield loop
        return
    if not with_one & ~with_other:
        with_one, with_other = with_other, with_one
    lacking = (with_one & ~with_other).bit_length() - 1
    for cell in members(pool & _CELLS_OF_UNIT[lacking]):
        longer, more = loop | 1 << cell, extras | candidates.options[cell] ^ pair
        # Nothing follows from extras in three or more cells, unless they are all one digit.
        usable = more.bit_count() <= 1 or (longer & ~candidates.bivalue).bit_count() <= 2
        if usable and not _UNITS_OF_CELL[cell] & with_other:
            yield from _closed(
                candidates, pair, pool ^ 1 << cell, longer, with_one, with_other | _UNITS_OF_CELL[cell], more
            )
