"""Distance to the goal and best turns: by formula in the classic game, by search otherwise."""

from collections import deque
from collections.abc import Iterator
from functools import cache
from typing import Protocol

from hanoi_core.errors import HanoiError
from hanoi_core.puzzle import solver
from hanoi_core.puzzle.level import Level, usual_level
from hanoi_core.puzzle.position import Position, Turn, from_pegs, peg_of_each_disc
from hanoi_core.puzzle.rules import CLASSIC, Rules
from hanoi_core.puzzle.search import (
    Neighbours,
    OnProgress,
    canonical_form,
    distances_to_win,
    ignore_progress,
)


class Guide(Protocol):
    def distance(self, position: Position) -> int:
        """The fewest turns that win from here."""

    def solution(self, position: Position) -> Iterator[Turn]:
        """The turns of a shortest solution, computed one at a time."""

    def any_position(self, seed: int) -> Position:
        """A position of this game. Consecutive seeds go through them all."""


class FormulaGuide:
    def __init__(self, goal: Position) -> None:
        self._goal = goal
        self._goal_pegs = peg_of_each_disc(goal)

    def distance(self, position: Position) -> int:
        return solver.distance(peg_of_each_disc(position), self._goal_pegs)

    def solution(self, position: Position) -> Iterator[Turn]:
        return ((move,) for move in solver.solve(position, self._goal))

    def any_position(self, seed: int) -> Position:
        return from_pegs([seed // 3**index % 3 for index in range(len(self._goal_pegs))])


class SearchGuide:
    def __init__(self, level: Level, on_progress: OnProgress) -> None:
        self._level = level
        self._neighbours = Neighbours(level.rules)
        self._canonical = canonical_form(level)
        self._distances = distances_to_win(level, on_progress)

    def covers(self, level: Level) -> bool:
        same_game = (level.rules, level.goal) == (self._level.rules, self._level.goal)
        return same_game and self._lookup(level.start) is not None

    def _lookup(self, position: Position) -> int | None:
        return self._distances.get(self._canonical(position))

    def distance(self, position: Position) -> int:
        distance = self._lookup(position)
        if distance is None:
            raise HanoiError("Avec ces règles, aucune suite de coups ne mène de ce départ au but.")
        return distance

    def solution(self, position: Position) -> Iterator[Turn]:
        for left in reversed(range(self.distance(position))):
            turn, position = next(
                step for step in self._neighbours(position) if self._lookup(step[1]) == left
            )
            yield turn

    def any_position(self, seed: int) -> Position:
        return list(self._distances)[seed % len(self._distances)]


# Enough for every board of a page, few enough to bound the memory.
_recent_searches: deque[SearchGuide] = deque(maxlen=8)


def guide_for(level: Level, on_progress: OnProgress = ignore_progress) -> Guide:
    """A guide for every position that can be reached from the level's start."""
    level.check()
    if level.rules is CLASSIC:
        return FormulaGuide(level.goal)
    for guide in _recent_searches:
        if guide.covers(level):
            return guide
    _recent_searches.append(SearchGuide(level, on_progress))
    return _recent_searches[-1]


@cache
def usual_minimum(rules: Rules, discs: int) -> int:
    """The fewest turns that carry the whole tower from the first peg to the last."""
    level = usual_level(rules, discs)
    return guide_for(level).distance(level.start)
