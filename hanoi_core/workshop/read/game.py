"""Plays a program's claims on a tower. Legality is for `rules` to say."""

from collections.abc import Sequence
from typing import NamedTuple

from hanoi_core.play.guide import usual_minimum
from hanoi_core.puzzle.position import Move, Position, tower
from hanoi_core.puzzle.rules import CLASSIC, Rules
from hanoi_core.workshop.run.recording import Claim


class PlayedGame(NamedTuple):
    rules: Rules
    claims: tuple[Claim, ...]
    names: tuple[str, ...]  # of pegs A, B and C
    discs: int
    start: int
    goal: int | None  # None when either other peg will do
    positions: tuple[Position, ...]  # the start, then one for each legal move
    buried: int = 0  # the disc that the next move takes from under another

    def move(self, index: int) -> Move:
        claim = self.claims[index]
        return Move(self.names.index(claim.source), self.names.index(claim.target))

    @property
    def played(self) -> int:
        return len(self.positions) - 1

    @property
    def is_legal(self) -> bool:
        return self.played == len(self.claims)

    @property
    def refusal(self) -> str | None:
        """Why the rules refuse the first move that was not played."""
        if self.buried:
            return f"Le disque {self.buried} n’est pas au sommet de son piquet."
        return self.rules.refusal(self.positions[-1], (self.move(self.played),))

    @property
    def reached(self) -> Sequence[Claim]:
        """The claims played, and the one refused."""
        return self.claims[: self.played + 1]

    @property
    def tower_peg(self) -> int | None:
        """Where the whole tower stands at the end, if it is whole."""
        sizes = [len(stack) for stack in self.positions[-1]]
        return sizes.index(self.discs) if self.discs in sizes else None

    @property
    def is_finished(self) -> bool:
        if not self.is_legal or self.tower_peg is None:
            return False
        return self.discs == 0 or (
            self.tower_peg != self.start and self.goal in (None, self.tower_peg)
        )

    @property
    def minimum(self) -> int:
        """The fewest moves that carry the tower from A to C under these rules."""
        return usual_minimum(self.rules, self.discs)

    @property
    def is_optimal(self) -> bool:
        return self.is_finished and self.played == self.minimum


def play(
    claims: Sequence[Claim],
    names: Sequence[str],
    discs: int,
    start: int,
    goal: int | None = None,
    rules: Rules = CLASSIC,
) -> PlayedGame:
    positions = [tower(discs, start)]
    for claim in claims:
        turn = (Move(names.index(claim.source), names.index(claim.target)),)
        if rules.refusal(positions[-1], turn):
            break
        positions.append(rules.after(positions[-1], turn))
    return PlayedGame(rules, tuple(claims), tuple(names), discs, start, goal, tuple(positions))


def discs_needed(claims: Sequence[Claim], start: str) -> int:
    """The most discs that are ever away from the starting peg."""
    taken = deepest = 0
    for claim in claims:
        taken += (claim.source == start) - (claim.target == start)
        deepest = max(deepest, taken)
    return max(deepest, 1)
