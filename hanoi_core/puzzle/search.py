"""Breadth-first search, for rules that no formula solves from every position."""

from collections import deque
from collections.abc import Callable, Iterator

from hanoi_core.errors import HanoiError
from hanoi_core.puzzle.level import Level
from hanoi_core.puzzle.position import Position, Turn
from hanoi_core.puzzle.rules import Rules

# Called with the number of positions explored so far.
OnProgress = Callable[[int], None]

REPORT_EVERY = 1000


def ignore_progress(explored: int) -> None:
    """A progress callback that does nothing."""


class Neighbours:
    """The positions one turn away, asking the rules once for positions with the same top discs."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._turns: dict[Position, list[Turn]] = {}

    def __call__(self, position: Position) -> Iterator[tuple[Turn, Position]]:
        rules, depth = self._rules, self._rules.depth_examined
        seen = tuple([stack[-depth:] for stack in position]) if depth else position
        if seen not in self._turns:
            self._turns[seen] = list(rules.legal_turns(position))
        for turn in self._turns[seen]:
            yield turn, rules.after(position, turn)


def canonical_form(level: Level) -> Callable[[Position], Position]:
    """A function that gives one result for all positions that differ by swapping spare pegs."""
    spare = [peg for peg, stack in enumerate(level.goal) if not stack]

    def canonical(position: Position) -> Position:
        stacks = list(position)
        for peg, stack in zip(spare, sorted([position[peg] for peg in spare]), strict=True):
            stacks[peg] = stack
        return tuple(stacks)

    if not level.rules.pegs_are_alike:
        return lambda position: position
    if spare == list(range(count := len(spare))):  # the usual goal: slicing is quicker
        return lambda position: (*sorted(position[:count]), *position[count:])
    return canonical


def distances_to_win(level: Level, on_progress: OnProgress) -> dict[Position, int]:
    """The turns still needed, for each canonical position between the start and a win."""
    # Roads may be one-way, so explore forwards, then count backwards from the wins.
    neighbours, canonical = Neighbours(level.rules), canonical_form(level)
    found = [canonical(level.start)]
    leads_here: dict[Position, list[Position]] = {found[0]: []}
    for explored, position in enumerate(found):
        if explored % REPORT_EVERY == 0:
            on_progress(explored)
        for _, reached in neighbours(position):
            reached = canonical(reached)
            if (sources := leads_here.get(reached)) is None:
                leads_here[reached] = [position]
                found.append(reached)
            else:
                sources.append(position)

    distances = dict.fromkeys(filter(level.is_won, found), 0)
    frontier = deque(distances)
    while frontier:
        position = frontier.popleft()
        for earlier in leads_here[position]:
            if earlier not in distances:
                distances[earlier] = distances[position] + 1
                frontier.append(earlier)
    return distances


def shortest_path(rules: Rules, start: Position, goal: Position) -> list[Turn]:
    neighbours = Neighbours(rules)
    paths: dict[Position, tuple[Position, Turn]] = {start: (start, ())}
    frontier = deque([start])
    while goal not in paths:
        if not frontier:
            raise HanoiError("Avec ces règles, aucun chemin ne mène à la position demandée.")
        position = frontier.popleft()
        for turn, reached in neighbours(position):
            if reached not in paths:
                paths[reached] = (position, turn)
                frontier.append(reached)
    turns = []
    while goal != start:
        goal, turn = paths[goal]
        turns.append(turn)
    return turns[::-1]
