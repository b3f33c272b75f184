"""Drawings of the board: still, side by side, or to step through."""

from typing import Any

from pymdownx.blocks.block import type_any, type_boolean, type_ranged_integer, type_string

from hanoi_core.french import typeset
from hanoi_core.puzzle.notation import describe_turn, parse_position
from hanoi_core.puzzle.position import Position, top_size
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.puzzle.solver import solve
from hanoi_core.puzzle.variants import rules_named
from hanoi_core.views.board import board_view
from site_hooks.blocks.widget import Widget


class Boards(Widget):
    """`/// boards | caption`, where `positions` maps each position to its own caption."""

    NAME = "boards"
    ARGUMENT = None
    OPTIONS = {"positions": ({}, type_any), "variant": (CLASSIC.name, type_string)}

    def context(self) -> dict[str, Any]:
        rules = rules_named(self.options["variant"])
        frames = []
        for text, caption in self.options["positions"].items():
            position = parse_position(text)
            rules.check_position(position)
            frames.append({"board": board_view(position, rules), "caption": caption})
        return {"frames": frames}


class Walkthrough(Widget):
    """`/// walkthrough`: the solution one move at a time, with its table if asked."""

    NAME = "walkthrough"
    OPTIONS = {"discs": (3, type_ranged_integer(1, 4)), "table": (False, type_boolean)}

    def context(self) -> dict[str, Any]:
        position = CLASSIC.start(self.options["discs"])
        frames = [_frame(position, "Position de départ.", "—", "départ")]
        for number, move in enumerate(solve(position), 1):
            caption = f"Déplacement {number} : {describe_turn(position, (move,))}."
            disc = str(top_size(position, move.source))
            position = CLASSIC.play(position, (move,))
            frames.append(_frame(position, caption, disc, str(move)))
        return {"frames": frames}


def _frame(position: Position, caption: str, disc: str, transfer: str) -> dict[str, Any]:
    return {
        "board": board_view(position),
        "caption": typeset(caption),
        "disc": disc,
        "transfer": transfer,
        "stacks": [str(list(stack)) for stack in position],
    }
