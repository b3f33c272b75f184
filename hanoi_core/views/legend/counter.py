"""The solution as a binary counter: all that the number of a move says about it."""

from typing import NamedTuple

from hanoi_core.puzzle.position import Move, peg_of_each_disc
from hanoi_core.puzzle.solver import position_after


class CounterDigits(NamedTuple):
    binary: str
    gray: str
    disc: int  # the one that has just moved; 0 at the start
    move: Move | None


def read_counter(discs: int, moves: int) -> CounterDigits:
    """
    >>> read_counter(3, 6)
    CounterDigits(binary='110', gray='101', disc=2, move=Move(source=1, target=2))
    """
    after = peg_of_each_disc(position_after(discs, moves))
    binary, gray = f"{moves:0{discs}b}", f"{moves ^ (moves >> 1):0{discs}b}"
    if not moves:
        return CounterDigits(binary, gray, 0, None)
    disc = discs - binary.rindex("1")
    before = peg_of_each_disc(position_after(discs, moves - 1))
    return CounterDigits(binary, gray, disc, Move(before[disc - 1], after[disc - 1]))
