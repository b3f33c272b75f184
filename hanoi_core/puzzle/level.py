"""A level: the rules, the start, the goal, and when the reader may see the minima."""

from typing import Literal, NamedTuple

from hanoi_core.puzzle.position import Position, disc_count
from hanoi_core.puzzle.rules import Rules

# "never" also withholds hints and the solver, which would give the minima away.
MinimaShown = Literal["always", "after-win", "never"]


class Level(NamedTuple):
    rules: Rules
    start: Position
    goal: Position
    minima_shown: MinimaShown = "always"

    @property
    def discs(self) -> int:
        return disc_count(self.start)

    @property
    def goal_peg(self) -> int | None:
        """The peg that holds every disc at the goal, if one does."""
        return next((peg for peg, stack in enumerate(self.goal) if len(stack) == self.discs), None)

    @property
    def is_plain_tower(self) -> bool:
        """Whether the goal is every disc on one peg, whatever their faces."""
        return self.goal_peg is not None and min(self.goal[self.goal_peg]) > 0

    @property
    def is_usual(self) -> bool:
        """Whether the whole tower goes from the first peg to the last."""
        usual = usual_level(self.rules, self.discs)
        return (self.start, self.goal) == (usual.start, usual.goal)

    def is_won(self, position: Position) -> bool:
        """Whether this is the goal. Faces count only if the goal has a disc upside down."""
        return position == self.goal or (
            tuple(map(len, position)) == tuple(map(len, self.goal))
            and tuple(tuple(map(abs, stack)) for stack in position) == self.goal
        )

    def check(self) -> None:
        """Raise HanoiError unless the start and the goal are positions of the same game."""
        self.rules.check_position(self.start)
        self.rules.check_goal(self.start, self.goal)


def usual_level(rules: Rules, discs: int) -> Level:
    return level_from(rules, rules.start(discs))


def level_from(rules: Rules, start: Position) -> Level:
    """The level that goes from `start` to the usual goal."""
    return Level(rules, start, rules.goal(disc_count(start)))
