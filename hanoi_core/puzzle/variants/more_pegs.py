"""Four, five or six pegs, and the Frame-Stewart count that goes beyond the search."""

from functools import cache

from hanoi_core.puzzle.rules import Rules
from hanoi_core.puzzle.variants import register

PROVED_PEGS = 4  # Bousch, 2014


class MorePegs(Rules):
    depth_examined = 1
    pegs_are_alike = True

    def __init__(self, pegs: int, max_discs: int) -> None:
        self.name = f"{pegs}-piquets"
        self.title = f"{pegs} piquets"
        self.summary = f"Les règles sont les mêmes, avec {pegs} piquets."
        self.pegs = pegs
        self.max_discs = max_discs


@cache
def frame_stewart(pegs: int, discs: int) -> int:
    """The best count known: a proved minimum on three and four pegs, a conjecture beyond."""
    if pegs == 3 or discs <= 1:
        return (1 << discs) - 1
    return min(
        2 * frame_stewart(pegs, parked) + frame_stewart(pegs - 1, discs - parked)
        for parked in range(1, discs)
    )


register(MorePegs(4, max_discs=8))
register(MorePegs(5, max_discs=7))
register(MorePegs(6, max_discs=6))
