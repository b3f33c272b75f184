"""Positions and moves as plain data. Nothing here knows what is allowed."""

from typing import NamedTuple

PEG_NAMES = "ABCDEF"

# A disc is its size, 1 being the smallest. It is negative while it lies upside down.
Disc = int
Stack = tuple[Disc, ...]
Position = tuple[Stack, ...]


class Move(NamedTuple):
    """The top disc of peg `source` goes to peg `target`. Pegs count from 0, which is A."""

    source: int
    target: int

    def __str__(self) -> str:
        return f"{PEG_NAMES[self.source]}→{PEG_NAMES[self.target]}"


Turn = tuple[Move, ...]


def tower(discs: int, peg: int = 0, pegs: int = 3) -> Position:
    """All the discs on one peg.

    >>> tower(3)
    ((3, 2, 1), (), ())
    """
    return tuple(tuple(range(discs, 0, -1)) if index == peg else () for index in range(pegs))


def disc_count(position: Position) -> int:
    return sum(map(len, position))


def top_size(position: Position, peg: int) -> int:
    return abs(position[peg][-1])


def peg_of_each_disc(position: Position) -> list[int]:
    """Where each disc stands, from the smallest.

    >>> peg_of_each_disc(((3,), (), (2, 1)))
    [2, 2, 0]
    """
    places = [0] * disc_count(position)
    for peg, stack in enumerate(position):
        for disc in stack:
            places[abs(disc) - 1] = peg
    return places


def from_pegs(places: list[int]) -> Position:
    """The three-peg position whose discs, from the smallest, stand on these pegs."""
    largest_first = range(len(places), 0, -1)
    return tuple(tuple(d for d in largest_first if places[d - 1] == peg) for peg in range(3))
