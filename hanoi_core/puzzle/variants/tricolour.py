"""Discs of three materials, none of which may rest on its own."""

from hanoi_core.puzzle.position import Disc
from hanoi_core.puzzle.rules import Rules
from hanoi_core.puzzle.variants import register

MATERIALS = ("bois", "or", "verre")


class Tricolour(Rules):
    name = "tricolore"
    title = "Tricolore"
    summary = "Or uni, verre rayé, bois à pois : jamais deux disques de même matière en contact."
    depth_examined = 1
    pegs_are_alike = True

    def look(self, disc: Disc) -> str:
        return MATERIALS[disc % len(MATERIALS)]

    def stacking_refusal(self, disc: Disc, below: Disc) -> str | None:
        if disc < below and self.look(disc) == self.look(below):
            return (
                f"Les disques {disc} et {below} sont tous deux en {self.look(disc)} :"
                " deux disques de même matière ne se touchent pas."
            )
        return super().stacking_refusal(disc, below)


register(Tricolour())
