"""Discs travel only between neighbouring pegs."""

from hanoi_core.puzzle.position import Move
from hanoi_core.puzzle.rules import Rules
from hanoi_core.puzzle.variants import register


class Linear(Rules):
    name = "lineaire"
    title = "Linéaire"
    summary = "Un disque ne va que sur un piquet voisin : entre A et C, il faut passer par B."
    depth_examined = 1

    def road_refusal(self, move: Move) -> str | None:
        if abs(move.source - move.target) > 1:
            return "En linéaire, un disque ne va que sur un piquet voisin : passez par B."
        return None


register(Linear())
