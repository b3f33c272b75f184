"""`/// minima`: the minima of some variants against the classic game, as a table and a chart."""

from math import ceil, log10
from typing import Any, NamedTuple

from pymdownx.blocks.block import type_ranged_integer, type_string_delimiter

from hanoi_core.play.guide import usual_minimum
from hanoi_core.puzzle.rules import CLASSIC, Rules
from hanoi_core.puzzle.variants import rules_named
from hanoi_core.puzzle.variants.more_pegs import PROVED_PEGS, MorePegs, frame_stewart
from site_hooks.directives.widget import Widget

LEFT, RIGHT, TOP, BOTTOM = 48, 335, 10, 190  # the plot, within a drawing 350 wide


class Minimum(NamedTuple):
    value: int
    proved: bool


def minimum_of(rules: Rules, discs: int) -> Minimum:
    if discs > rules.max_discs and isinstance(rules, MorePegs):
        return Minimum(frame_stewart(rules.pegs, discs), rules.pegs <= PROVED_PEGS)
    return Minimum(usual_minimum(rules, discs), True)


class Minima(Widget):
    NAME = "minima"
    OPTIONS = {
        "variants": ([], type_string_delimiter(",")),
        "up_to": (8, type_ranged_integer(2, 12)),
    }

    def context(self) -> dict[str, Any]:
        sizes = range(1, self.options["up_to"] + 1)
        columns = {
            rules.title: [minimum_of(rules, discs) for discs in sizes]
            for rules in (CLASSIC, *map(rules_named, self.options["variants"]))
        }
        decades = ceil(log10(max(column[-1].value for column in columns.values())))

        def height(value: int) -> float:
            return round(BOTTOM - (BOTTOM - TOP) * log10(value) / decades, 1)

        across = {n: round(LEFT + (RIGHT - LEFT) * (n - 1) / (len(sizes) - 1), 1) for n in sizes}
        return {
            "columns": columns,
            "across": across,
            "grid": {10**power: height(10**power) for power in range(decades + 1)},
            "lines": [
                [(across[n], height(minimum.value)) for n, minimum in enumerate(column, 1)]
                for column in columns.values()
            ],
            "has_guesses": not all(m.proved for column in columns.values() for m in column),
        }
