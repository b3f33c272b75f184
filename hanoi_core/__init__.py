"""The Towers of Hanoi: the one engine behind the lesson, the lab and the `hanoi` command.

Glossary
    disc      its size, from 1 for the smallest
    peg       0, 1, 2 in code; A, B, C for readers
    stack     the discs on one peg, bottom first
    position  a tuple of stacks, written `3,2/1/`
    move      a source peg and a target peg
    turn      the moves made at once: just one, unless robots play
    refusal   the French sentence that says why a turn is illegal
    minimum   the fewest turns that reach the goal, by default the tower on the last peg

Only the names below are public.
"""

from hanoi_core.errors import HanoiError, IllegalMoveError, UnreadableError
from hanoi_core.puzzle.notation import format_position, parse_position
from hanoi_core.puzzle.position import Move, Position
from hanoi_core.puzzle.solver import best_move, minimum, solve
from hanoi_core.puzzle.tour import TourDeHanoi

__all__ = [
    "HanoiError",
    "IllegalMoveError",
    "Move",
    "Position",
    "TourDeHanoi",
    "UnreadableError",
    "best_move",
    "format_position",
    "minimum",
    "parse_position",
    "solve",
]
