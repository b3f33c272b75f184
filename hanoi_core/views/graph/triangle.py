"""The graph of the classic game, laid out as a Sierpiński triangle.

A position's address gives the peg of each disc, from the largest: `3/2,1/` is ABB.
"""

from collections.abc import Iterable
from functools import cache
from itertools import product
from math import dist, sqrt
from typing import NamedTuple, TypedDict

from hanoi_core.errors import UnreadableError
from hanoi_core.french import count, quote
from hanoi_core.puzzle.position import (
    PEG_NAMES,
    Position,
    disc_count,
    from_pegs,
    peg_of_each_disc,
    tower,
)
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.puzzle.search import Neighbours
from hanoi_core.puzzle.solver import minimum

MAX_DISCS = 6
MAX_LABELLED_DISCS = 3  # beyond, the points are too close to hold their addresses
SIDE = 100
HEIGHT = SIDE * sqrt(3) / 2
PEGS = range(CLASSIC.pegs)


class Point(NamedTuple):
    x: float
    y: float  # downwards, as on a screen

    def __str__(self) -> str:
        return f"{self.x:g} {self.y:g}"


Edge = tuple[Position, Position]

# In the order of the board: A on the left, B in the middle, C on the right.
CORNERS = (Point(0, HEIGHT), Point(SIDE / 2, 0), Point(SIDE, HEIGHT))


class TriangleView(TypedDict):
    discs: int
    labelled: bool
    edges: str  # this and `dots` are SVG paths
    dots: str
    labels: list[tuple[str, Point]]
    size: str


def address(position: Position) -> str:
    return "".join(PEG_NAMES[peg] for peg in reversed(peg_of_each_disc(position)))


def parse_address(text: str, discs: int) -> Position:
    """
    >>> parse_address("a b b", 3)
    ((3,), (2, 1), ())
    """
    letters = "".join(text.upper().replace(",", " ").split())
    if len(letters) != discs or not set(letters) <= set("ABC"):
        found = f"et non {quote(text)}" if text.strip() else "mais rien n'a été saisi"
        raise UnreadableError(
            f"Avec {count(discs, 'disque')}, une adresse compte {count(discs, 'lettre')}"
            f" parmi A, B et C, {found}."
        )
    return from_pegs([PEG_NAMES.index(letter) for letter in reversed(letters)])


@cache
def point(position: Position) -> Point:
    """From the largest, each disc chooses one of three triangles inside the last one chosen."""
    discs, places = disc_count(position), peg_of_each_disc(position)
    corners = list(CORNERS)
    x = y = 0.0
    for disc in range(discs, 0, -1):
        peg, weight = places[disc - 1], 2 ** (disc - 1)
        x, y = x + weight * corners[peg].x, y + weight * corners[peg].y
        # To let this disc leave for one peg, the smaller ones gather on the other.
        one, other = (each for each in PEGS if each != peg)
        corners[one], corners[other] = corners[other], corners[one]
    side = minimum(discs)
    return Point(round(x / side, 2), round(y / side, 2))


@cache
def graph(discs: int) -> dict[Position, list[Position]]:
    """Each position, and those one move away."""
    neighbours = Neighbours(CLASSIC)
    positions = (from_pegs(list(places)) for places in product(PEGS, repeat=discs))
    return {position: [reached for _, reached in neighbours(position)] for position in positions}


def edges(discs: int) -> list[Edge]:
    return [(one, other) for one, near in graph(discs).items() for other in near if one < other]


def nearest(discs: int, target: Point) -> Position:
    return min(graph(discs), key=lambda position: dist(point(position), target))


def strokes(drawn: Iterable[Edge]) -> str:
    """These edges as an SVG path."""
    return "".join(f"M{point(one)}L{point(other)}" for one, other in drawn)


@cache
def triangle_view(discs: int) -> TriangleView:
    labelled = discs <= MAX_LABELLED_DISCS
    named = graph(discs) if labelled else [tower(discs, peg) for peg in PEGS]
    return {
        "discs": discs,
        "labelled": labelled,
        "edges": strokes(edges(discs)),
        "dots": "".join(f"M{point(position)}h0" for position in graph(discs)),
        "labels": [(address(position), point(position)) for position in named],
        "size": f"{count(len(graph(discs)), 'sommet')}, {count(len(edges(discs)), 'arête')}",
    }
