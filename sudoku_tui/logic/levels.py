"""The five levels, as bands of the rating scale."""

from math import inf

CEILINGS = {"easy": 1.5, "medium": 2.5, "hard": 4.0, "expert": 6.2, "master": inf}
LEVELS = tuple(CEILINGS)
DESCRIPTIONS = {
    "easy": "hidden singles",
    "medium": "naked singles, direct patterns",
    "hard": "locked candidates, subsets, fish",
    "expert": "wings, uniqueness",
    "master": "chains",
}


def level_of(rating: float) -> str:
    return next(level for level, ceiling in CEILINGS.items() if rating <= ceiling)
