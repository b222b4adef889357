"""The ways out of a deadly pattern: cells that, left with two digits each, would allow a second solution.

A puzzle with one solution must use one of the other candidates of those cells, their extras.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from sudoku_tui.core.geometry import Unit, cell_name
from sudoku_tui.core.wording import cell_names, listed
from sudoku_tui.logic.bits import UNIT_MASKS, mask_of, members, seeing_all, union
from sudoku_tui.logic.candidates import Candidates
from sudoku_tui.logic.phrases import digit_names, remove_from_onlookers, shared_units
from sudoku_tui.logic.step import Candidate, removals


class Escape(NamedTuple):
    """What follows from the extras. Players know the four arguments by their type numbers."""

    type: int
    eliminations: tuple[Candidate, ...]
    argument: str
    marks: tuple[Candidate, ...] = ()  # evidence outside the pattern
    subset_size: int = 1


def escapes(candidates: Candidates, extras: dict[int, int]) -> Iterator[Escape]:
    """`extras` has the extra digits of each cell of the pattern that has any."""
    if len(extras) == 1:
        yield _one_cell(candidates, extras)
    elif union(extras.values()).bit_count() == 1:
        yield from _one_digit(candidates, extras)
    if len(extras) > 1:
        for unit in shared_units(extras):
            yield from _locked_digit(candidates, extras, unit)
            yield from _naked_subset(candidates, extras, unit)


def _one_of(extras: dict[int, int]) -> str:
    cases = (f"{cell_name(cell)} is {digit_names(digits, 'or')}" for cell, digits in sorted(extras.items()))
    return f"So {', or '.join(cases)}."


def _one_cell(candidates: Candidates, extras: dict[int, int]) -> Escape:
    ((cell, digits),) = extras.items()
    pair = candidates.options[cell] ^ digits
    argument = (
        f"Only {cell_name(cell)} has a way out, {digit_names(digits, 'or')}, so remove {digit_names(pair)} from it."
    )
    return Escape(1, candidates.among(1 << cell, pair), argument)


def _one_digit(candidates: Candidates, extras: dict[int, int]) -> Iterator[Escape]:
    digit = union(extras.values())
    if eliminations := candidates.among(seeing_all(extras), digit):
        argument = f"So {cell_names(sorted(extras), 'or')} must be {digit_names(digit)}."
        yield Escape(2, eliminations, f"{argument} {remove_from_onlookers(eliminations, len(extras))}")


def _naked_subset(candidates: Candidates, extras: dict[int, int], unit: Unit) -> Iterator[Escape]:
    """The cells with extras count as one cell that holds them all, and that joins a naked subset."""
    options, spare = candidates.options, union(extras.values())
    others = [cell for cell in unit.cells if options[cell] and cell not in extras]
    for size in range(max(2, spare.bit_count()), len(others) + 1):
        for partners in combinations(
            [cell for cell in others if (options[cell] | spare).bit_count() <= size], size - 1
        ):
            digits = spare | union(options[cell] for cell in partners)
            rest = mask_of(others) ^ mask_of(partners)
            if digits.bit_count() == size and (eliminations := candidates.among(rest, digits)):
                argument = (
                    f"{_one_of(extras)} Whichever it is, that cell and {listed(map(cell_name, partners))} use up "
                    f"{digit_names(digits)} in {unit}. Remove {removals(eliminations)}."
                )
                yield Escape(3, eliminations, argument, candidates.among(mask_of(partners), digits), size)


def _locked_digit(candidates: Candidates, extras: dict[int, int], unit: Unit) -> Iterator[Escape]:
    """One of two cells takes an extra, and the other a digit that has no third place in their unit."""
    if len(extras) != 2:
        return
    pairs = {cell: candidates.options[cell] ^ digits for cell, digits in extras.items()}
    one, other = pairs.values()
    for digit in members(one & other):
        if candidates.places[digit] & UNIT_MASKS[unit] == mask_of(extras):
            eliminations = tuple(Candidate(cell, members(pair ^ 1 << digit)[0]) for cell, pair in sorted(pairs.items()))
            argument = (
                f"{_one_of(extras)} The other of those two cells must be {digit}, "
                f"which has no third place in {unit}. Remove {removals(eliminations)}."
            )
            yield Escape(4, eliminations, argument)
