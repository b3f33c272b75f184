"""The puzzles of a day, drawn from its date alone.

Readers share them by date, so no number in this file may change, nor the order of the draws.
"""

from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import NamedTuple

from hanoi_core.puzzle import solver
from hanoi_core.puzzle.level import Level
from hanoi_core.puzzle.position import from_pegs
from hanoi_core.puzzle.rules import CLASSIC

MOST_PER_DAY = 999


class Difficulty(NamedTuple):
    discs: int
    shortest: int  # the bounds of the minimum
    longest: int
    may_trap: bool  # where traps are too rare, finding one would take too many draws


WEEK = (
    Difficulty(4, 8, 10, may_trap=False),
    Difficulty(4, 11, 12, may_trap=False),
    Difficulty(4, 13, 14, may_trap=True),
    Difficulty(5, 15, 17, may_trap=False),
    Difficulty(5, 18, 20, may_trap=False),
    Difficulty(5, 21, 23, may_trap=True),
    Difficulty(5, 24, 25, may_trap=True),
)


class DailyPuzzle(NamedTuple):
    level: Level
    is_trap: bool  # every shortest solution moves the largest disc twice


def daily_puzzle(day: date, number: int = 1) -> DailyPuzzle:
    """The day's own puzzle is number 1."""
    discs, shortest, longest, may_trap = WEEK[day.weekday()]
    digits = _digits_in_base_3(day.toordinal() * (MOST_PER_DAY + 1) + number)
    is_trap = next(digits) == 0 and may_trap
    while True:
        start, goal = list(islice(digits, discs)), list(islice(digits, discs))
        if start[-1] == goal[-1]:
            continue
        minimum = solver.distance(start, goal)
        if shortest <= minimum <= longest and is_trap == (minimum < _direct_length(start, goal)):
            level = Level(CLASSIC, from_pegs(start), from_pegs(goal), "after-win")
            return DailyPuzzle(level, is_trap)


def _direct_length(start: list[int], goal: list[int]) -> int:
    """The fewest moves if the largest disc moves once."""
    spare = solver.third_peg(start[-1], goal[-1])
    return 1 + sum(solver.gathering_length(end[:-1], spare) for end in (start, goal))


def _digits_in_base_3(seed: int) -> Iterator[int]:
    """From SplitMix64. `random` does not promise the same choices in every version of Python."""
    while True:
        seed = (seed + 0x9E3779B97F4A7C15) % 2**64
        mixed = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
        yield (mixed ^ mixed >> 31) % 3
