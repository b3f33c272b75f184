"""The engine's games and calls, in the shapes that worksheets print."""

from typing import NamedTuple

from hanoi_core.puzzle.notation import parse_position, parse_turn
from hanoi_core.puzzle.position import Position, top_size
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.puzzle.solver import solve
from hanoi_core.views.trace import recursion
from hanoi_core.views.trace.calls import NO_CALL


class Step(NamedTuple):
    disc: int
    move: str
    position: Position  # after the move


class Call(NamedTuple):
    label: str
    move: str  # the one that this call plays itself
    rank: int  # of that move in the game, from 1
    stack: list[str]  # the calls under way at that move, outermost first
    callees: list["Call"]


def steps(discs: int) -> list[Step]:
    position, found = CLASSIC.start(discs), []
    for move in solve(discs):
        disc = top_size(position, move.source)
        position = CLASSIC.play(position, (move,))
        found.append(Step(disc, str(move), position))
    return found


def refusal(position: str, turn: str) -> str | None:
    return CLASSIC.refusal(parse_position(position), parse_turn(turn))


def calls(discs: int) -> list[Call]:
    """The calls of `hanoi` that move a disc, as they begin: the first is the root of the tree."""
    trace, game = recursion.answer({"discs": discs})["trace"], steps(discs)
    ranks = {step.call: step.moves for step in trace["steps"] if step.line == recursion.MOVE}
    found: dict[int, Call] = {}
    for index, rank in sorted(ranks.items()):
        label, caller = trace["calls"][index]["label"], trace["calls"][index]["caller"]
        stack = [] if caller == NO_CALL else found[caller].stack
        found[index] = Call(label, game[rank - 1].move, rank, [*stack, label], [])
        if stack:
            found[caller].callees.append(found[index])
    return list(found.values())
