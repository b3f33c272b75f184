"""Discs are magnets that turn over as they move."""

from hanoi_core.puzzle.position import Disc
from hanoi_core.puzzle.rules import Rules
from hanoi_core.puzzle.variants import register


def upper_face(disc: Disc) -> str:
    return "rouge" if disc > 0 else "bleue"


class Magnetic(Rules):
    name = "magnetique"
    title = "Magnétique"
    summary = "Un disque déplacé se retourne, et deux faces de même couleur se repoussent."
    depth_examined = 1
    pegs_are_alike = True

    def carried(self, disc: Disc) -> Disc:
        return -disc

    def look(self, disc: Disc) -> str:
        return f"face {upper_face(disc)} dessus"

    def stacking_refusal(self, disc: Disc, below: Disc) -> str | None:
        if abs(disc) < abs(below) and upper_face(-disc) == upper_face(below):
            return (
                f"La face {upper_face(below)} du disque {abs(disc)} toucherait la face"
                f" {upper_face(below)} du disque {abs(below)} : elles se repoussent."
            )
        return super().stacking_refusal(disc, below)


register(Magnetic())
