"""Chains in words: every link is stated with its reason."""

from collections.abc import Iterable, Sequence

from sudoku_tui.core.geometry import cell_name
from sudoku_tui.core.wording import listed
from sudoku_tui.logic.phrases import shared_units
from sudoku_tui.logic.techniques.links import NODES, Link


def claim(node: int) -> str:
    """`r1c2 is 5`."""
    cell, digit = NODES[node]
    return f"{cell_name(cell)} is {digit}"


def denials(losses: Sequence[tuple[int, int | None]]) -> str:
    """`r4c7 is not 5 (same column as r1c7) and r4c8 is not 5 (it is 3)`."""
    cells = [NODES[node].cell for node, _ in losses]
    digits = [f"{NODES[node].digit}{_cause(node, cause)}" for node, cause in losses]
    if len(set(cells)) == 1:
        return f"{cell_name(cells[0])} is not {listed(digits, 'or')}"
    return listed(f"{cell_name(cell)} is not {digit}" for cell, digit in zip(cells, digits, strict=True))


def narrate(links: Iterable[Link]) -> list[str]:
    """A sentence for each link."""
    return [_sentence(link) for link in links]


def _sentence(link: Link) -> str:
    if link.unit:
        result = f"{claim(link.node)} (the last place in {link.unit})"
    else:
        result = f"it is {NODES[link.node].digit} (its last candidate)"
    assumed = link.losses[0][1] is None
    return f"If {denials(link.losses)}, {result}." if assumed else f"Then {denials(link.losses)}, so {result}."


def _cause(node: int, cause: int | None) -> str:
    if cause is None:
        return ""
    cell, (other, digit) = NODES[node].cell, NODES[cause]
    if cell == other:
        return f" (it is {digit})"
    return f" (same {shared_units([cell, other])[0].kind} as {cell_name(other)})"
