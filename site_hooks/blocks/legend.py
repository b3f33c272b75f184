"""The widgets of the 64 discs."""

from typing import Any

from hanoi_core.french import count, duration, number
from hanoi_core.puzzle.solver import minimum
from hanoi_core.views.legend import growth, time_machine
from site_hooks.blocks.widget import Widget


class Growth(Widget):
    """`/// growth`: every answer is written into the page, which so needs no Python."""

    NAME = "growth"
    FIRST_DISCS = 10

    def context(self) -> dict[str, Any]:
        levels = [
            {
                "discs": count(discs, "disque"),
                "moves": count(minimum(discs), "déplacement"),
                "timings": [growth.timing(discs, pace) for pace in growth.PACES],
            }
            for discs in range(1, growth.LEGEND_DISCS + 1)
        ]
        return {
            "levels": levels,
            "first": self.FIRST_DISCS,
            "paces": growth.PACES.values(),
            "spans": [
                {"name": name, "duration": duration(seconds), "reach": growth.reach(seconds)}
                for name, seconds in growth.SPANS.items()
            ],
            "marks": (growth.LONGEST - growth.SHORTEST) // 3,
        }


class TimeMachine(Widget):
    """`/// time-machine`: the 64 discs at any move."""

    NAME = "time-machine"

    def context(self) -> dict[str, Any]:
        return {
            "view": time_machine.moment_view(0),
            "last_notch": time_machine.LAST_NOTCH,
            "stops": {
                "first": number(0),
                "middle": number(minimum(growth.LEGEND_DISCS - 1) + 1),
                "last": number(time_machine.LAST_MOVE),
            },
        }
