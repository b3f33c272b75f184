"""The graph of positions: still, following a lab, or with two points to pick."""

from typing import Any

from pymdownx.blocks.block import type_ranged_integer, type_string

from hanoi_core.play.game import Game
from hanoi_core.puzzle.level import usual_level
from hanoi_core.puzzle.position import tower
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.puzzle.solver import GOAL_PEG, minimum
from hanoi_core.views.graph import triangle
from hanoi_core.views.graph.route import route_view
from hanoi_core.views.graph.trail import trail_view
from hanoi_core.views.lab.links import DEFAULT_DISCS
from site_hooks.directives.widget import Widget


class Triangles(Widget):
    """`/// triangles | caption`: the graphs from `smallest` to `largest` discs, side by side."""

    NAME = "triangles"
    ARGUMENT = True
    OPTIONS = {
        "smallest": (1, type_ranged_integer(1, triangle.MAX_DISCS)),
        "largest": (triangle.MAX_DISCS, type_ranged_integer(1, triangle.MAX_DISCS)),
    }

    def context(self) -> dict[str, Any]:
        sizes = range(self.options["smallest"], self.options["largest"] + 1)
        return {"views": [triangle.triangle_view(discs) for discs in sizes]}


class Waves(Widget):
    """`/// waves | caption`: each point bears its distance from the address `origin`."""

    NAME = "waves"
    ARGUMENT = True
    OPTIONS = {"origin": ("AAA", type_string)}

    def context(self) -> dict[str, Any]:
        discs = len(self.options["origin"])
        origin = triangle.parse_address(self.options["origin"], discs)
        distances = {position: minimum(origin, position) for position in triangle.graph(discs)}
        labels = [(distance, triangle.point(position)) for position, distance in distances.items()]
        return {
            "view": {**triangle.triangle_view(discs), "labels": labels},
            "here": triangle.point(origin),
            "waves": [
                [triangle.address(position) for position in distances if distances[position] == n]
                for n in range(max(distances.values()) + 1)
            ],
        }


class Trail(Widget):
    """`/// trail | name`: follows the game of the lab of that name, which it sits beside."""

    NAME = "trail"
    ARGUMENT = True

    def context(self) -> dict[str, Any]:
        # The lab plays its first level before Python has loaded, so the trail must too.
        view = trail_view(Game(usual_level(CLASSIC, DEFAULT_DISCS)))
        return {"view": view, "start": view["places"][view["walk"][0]["position"]]}


class Route(Widget):
    """`/// route`: pick two points, see a shortest path."""

    NAME = "route"

    def context(self) -> dict[str, Any]:
        view = route_view(tower(DEFAULT_DISCS), tower(DEFAULT_DISCS, GOAL_PEG))
        return {"view": view, "max_discs": triangle.MAX_DISCS}
