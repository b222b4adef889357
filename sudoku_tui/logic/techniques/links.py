"""What all chains are made of. Here a candidate is a node, numbered so that any set of them fits in one integer."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sudoku_tui.core.geometry import CELLS, DIGITS, Unit
from sudoku_tui.logic.bits import PEER_MASKS, UNIT_MASKS, mask_of, members, union
from sudoku_tui.logic.candidates import Candidates
from sudoku_tui.logic.step import Candidate

NODES = tuple(Candidate(cell, digit) for digit in DIGITS for cell in CELLS)
_LENGTH_THRESHOLDS = (4, 6, 8, 12, 16, 24, 32, 48, 64, 96)


def nodes_of(cells: int, digit: int) -> int:
    return cells << 81 * (digit - 1)


def live_nodes(candidates: Candidates) -> int:
    return union(nodes_of(candidates.places[digit], digit) for digit in DIGITS)


def as_candidates(nodes: int) -> tuple[Candidate, ...]:
    return tuple(NODES[node] for node in members(nodes))


class Choice(NamedTuple):
    """Nodes of which exactly one is true: the places of a digit in a unit, or with no unit the digits of a cell."""

    nodes: int
    unit: Unit | None


CELL_CHOICES = tuple(Choice(mask_of(range(cell, len(NODES), 81)), None) for cell in CELLS)
UNIT_CHOICES = tuple(Choice(nodes_of(cells, digit), unit) for digit in DIGITS for unit, cells in UNIT_MASKS.items())
CHOICES = CELL_CHOICES + UNIT_CHOICES

# For each node, those that are false if it is true: the same digit in other cells, and those with the cell's others.
DIGIT_RIVALS = tuple(nodes_of(PEER_MASKS[cell], digit) for cell, digit in NODES)
RIVALS = tuple(DIGIT_RIVALS[node] | CELL_CHOICES[cell].nodes ^ 1 << node for node, (cell, _) in enumerate(NODES))


class Loss(NamedTuple):
    """A node that is false, because a rival is true or, with no cause, by assumption."""

    node: int
    cause: int | None


class Link(NamedTuple):
    """A node that must be true, because the others of a choice are false."""

    node: int
    unit: Unit | None  # the choice's
    losses: Sequence[Loss]


def nodes_in(links: Iterable[Link]) -> list[int]:
    """Every node that the links speak of, in order: for each link the false ones, then the true one."""
    return [node for link in links for node in (*(lost for lost, _ in link.losses), link.node)]


def chain_rating(base: float, nodes: int) -> float:
    """The scale adds a tenth for each threshold that a chain's nodes, less two, exceed."""
    return round(base + sum(nodes - 2 > threshold for threshold in _LENGTH_THRESHOLDS) / 10, 1)
