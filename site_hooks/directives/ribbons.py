"""The lesson's figures that draw a game as a ribbon. The build writes all that they can show."""

from typing import Any

from pymdownx.blocks.block import type_boolean, type_ranged_integer

from hanoi_core.french import NO_BREAK, count, typeset
from hanoi_core.play.game import Game
from hanoi_core.puzzle.level import usual_level
from hanoi_core.puzzle.notation import describe_turn
from hanoi_core.puzzle.position import PEG_NAMES, peg_of_each_disc
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.puzzle.solver import minimum, solve
from hanoi_core.views.board import board_view
from hanoi_core.views.proof import proof_view
from hanoi_core.views.ribbon import NO_DISC, Span, moved_discs, ribbon_view
from site_hooks.directives.widget import Widget
from site_hooks.macros import played


class Walkthrough(Widget):
    """`/// walkthrough`: the solution one move at a time, with its table or its three stages."""

    NAME = "walkthrough"
    OPTIONS = {
        "discs": (3, type_ranged_integer(2, 5)),
        "table": (False, type_boolean),
        "stages": (False, type_boolean),
    }

    def context(self) -> dict[str, Any]:
        game = _solved(self.options["discs"])
        moved = moved_discs(game)
        return {
            "frames": [
                {"board": board_view(step.position), "caption": _caption(game, move)}
                for move, step in enumerate(game.steps)
            ],
            "steps": game.steps,
            "moved": moved,
            "view": ribbon_view(moved, game.discs, _stages(game) if self.options["stages"] else ()),
        }


class Proof(Widget):
    """`/// proof | name`: the last game won in the lab of that name, and until then `example`."""

    NAME = "proof"
    ARGUMENT = True
    OPTIONS = {"discs": (3, type_ranged_integer(2, 5)), "example": ("", str)}

    def context(self) -> dict[str, Any]:
        return {"view": proof_view(played(self.options["discs"], self.options["example"]))}


class Doubling(Widget):
    """`/// doubling`: the ribbons for n - 1 and n discs, each with one mark added."""

    NAME = "doubling"
    SIZES = range(2, 7)
    FIRST_SIZE = 3

    def context(self) -> dict[str, Any]:
        sizes = {discs: self._size(discs) for discs in self.SIZES}
        return {"sizes": sizes, "first": self.FIRST_SIZE}

    def _size(self, discs: int) -> dict[str, Any]:
        half = Span(minimum(discs - 1), count(minimum(discs - 1), "coup"))
        spans = [half, Span(1, "1"), half, Span(1, "+1")]
        return {
            "smaller": self._row(discs - 1, discs, []),
            "larger": self._row(discs, discs, spans),
        }

    def _row(self, discs: int, colours: int, spans: list[Span]) -> dict[str, Any]:
        marks = [*moved_discs(_solved(discs)), NO_DISC]
        return {
            "ribbon": ribbon_view(marks, colours, spans),
            "title": count(discs, "disque"),
            "sum": f"{minimum(discs)} + 1 = {len(marks)} = 2",
            "power": str(discs),
        }


def _solved(discs: int) -> Game:
    game = Game(usual_level(CLASSIC, discs))
    for move in solve(discs):
        game.play((move,))
    return game


def _caption(game: Game, move: int) -> str:
    if not move:
        return "Position de départ."
    turn = describe_turn(game.steps[move - 1].position, game.steps[move].turn)
    return typeset(f"Coup {move} : {turn}.")


def _stages(game: Game) -> list[Span]:
    half = minimum(game.discs - 1)

    def trip(disc: int, *moves: int) -> str:
        pegs = (peg_of_each_disc(game.steps[move].position)[disc - 1] for move in moves)
        return "de {} à {}".format(*(PEG_NAMES[peg] for peg in pegs)).replace(" ", NO_BREAK)

    small = count(game.discs - 1, "disque")
    return [
        Span(half, "Dégager", f"{small} {trip(1, 0, half)}"),
        Span(1, "Traverser", f"le disque {game.discs} {trip(game.discs, half, half + 1)}"),
        Span(half, "Recouvrir", f"{small} {trip(1, half + 1, game.cursor)}"),
    ]
