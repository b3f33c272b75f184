"""Discs travel one way round the pegs."""

from hanoi_core.puzzle.position import Move
from hanoi_core.puzzle.rules import Rules
from hanoi_core.puzzle.variants import register


class Cyclic(Rules):
    name = "cyclique"
    title = "Cyclique"
    summary = "Sens unique : un disque va de A à B, de B à C, ou de C à A."
    depth_examined = 1

    def road_refusal(self, move: Move) -> str | None:
        if move.target != (move.source + 1) % self.pegs:
            return "Sens interdit ! En cyclique, un disque va de A à B, de B à C, ou de C à A."
        return None


register(Cyclic())
